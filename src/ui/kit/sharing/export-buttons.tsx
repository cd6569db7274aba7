import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { backUpEverything, type Exported, type Way, waysOut } from '../../../app/backups/backups';
import { accepted, type Reading } from '../../../rules/basics';
import { phone } from '../../phone';
import { Button } from '../controls';

export const Problem = ({ text }: { text: string | undefined }): VNode | null =>
  text ? (
    <p role="alert" class="card problem">
      {text}
    </p>
  ) : null;

/** What came of an export or a restore. A failure is an alert. */
export const Outcome = ({ of }: { of: Reading<string> | undefined }): VNode => (
  <>
    <p role="status" class={of?.ok ? 'card' : 'unseen'}>
      {of?.ok && of.value}
    </p>
    {of && !of.ok && <Problem text={of.reason} />}
  </>
);

export const dateText = (at: number): string =>
  new Date(at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

interface Props {
  label: ComponentChildren;
  primary?: boolean;
  /** Without it, they back up everything. */
  send?: (way: Way) => Promise<Reading<Exported>>;
}

/** Every way that this browser has to put out a file, and what came of it. */
export function ExportButtons({ label, primary, send = (way) => backUpEverything(phone, way) }: Props): VNode {
  const [outcome, setOutcome] = useState<Reading<Exported>>();
  const confirm = outcome?.ok && outcome.value.confirm;
  return (
    <div class="stack tight">
      <div class="tiles">
        {waysOut().map((way, index) => (
          <Button
            key={way}
            text={index === 0 ? label : 'Download instead'}
            class={primary && index === 0 ? 'primary' : ''}
            onClick={() => send(way).then(setOutcome)}
          />
        ))}
      </div>
      <Outcome of={outcome?.ok ? accepted(outcome.value.text) : outcome} />
      {confirm && (
        <Button
          text="I have the file"
          class="lit"
          onClick={() => confirm().then(() => setOutcome(accepted({ text: 'Counted as a backup.' })))}
        />
      )}
    </div>
  );
}
