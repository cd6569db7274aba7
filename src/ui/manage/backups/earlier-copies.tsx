import { useEffect, useState } from 'preact/hooks';
import type { EarlierCopy, Safety } from '../../../app/backups/earlier-copies';
import { bringBackCopy, discardCopy, MOST_COPIES, readSafety } from '../../../app/backups/earlier-copies';
import { showRefusal } from '../../../app/dispatch/refusals';
import { titleOf } from '../../../app/phone';
import type { Reading } from '../../../rules/basics';
import { Block, Button, closing, Sheet } from '../../kit/controls';
import { dateText } from '../../kit/sharing/export-buttons';
import { differencesText } from '../../kit/versions/comparison';
import { standingText } from '../../kit/versions/details';
import { head, phone, records } from '../../phone';

/** The earlier copies and the way back from the last restore, read again after each action. */
export function useSafety(): Safety | undefined {
  const [safety, setSafety] = useState<Safety>();
  useEffect(() => {
    readSafety(phone).then(setSafety);
  }, [head.value.last?.id]);
  return safety;
}

const explained = (outcome: Reading<unknown>): unknown => outcome.ok || showRefusal(phone, outcome.reason);

/** Undo cannot take a discard back, so it asks first. */
export function DiscardButton({ name, discard }: { name: string; discard: () => Promise<Reading<unknown>> }): VNode {
  const sure = <Button text="Discard for good" class="warning" onClick={closing(() => discard().then(explained))} />;
  const asking = (
    <Sheet title={`Discard ${name}?`} closeLabel="Cancel" actions={sure}>
      <p>Undo cannot bring this copy back.</p>
    </Sheet>
  );
  return <Button text="Discard" about={name} class="quiet" opens={asking} />;
}

function CopyRow({ copy }: { copy: EarlierCopy }): VNode {
  const { record, at, cause } = copy;
  const name = titleOf(record);
  const beside = [...records.value.values()];
  const inPlay = records.value.get(record.id);
  const differences = inPlay && differencesText({ record, beside }, { record: inPlay, beside });
  const bringBack = (): unknown => bringBackCopy(phone, copy).then(explained);
  return (
    <li class="line">
      <span class="label" style={{ flexBasis: '100%' }}>
        <b>{name}</b> <small>{standingText(record, beside)}</small>{' '}
        {differences && <small>Differs from this phone’s version in: {differences}. </small>}
        <small>
          Set aside on {dateText(at)}, by {cause}
        </small>
      </span>
      <DiscardButton name={name} discard={() => discardCopy(phone, copy)} />
      <Button text="Bring back" about={`${name}, of ${dateText(at)}`} onClick={bringBack} />
    </li>
  );
}

const PAGE = 20;

export function EarlierCopies(): VNode | null {
  const copies = useSafety()?.copies ?? [];
  const [most, setMost] = useState(PAGE);
  if (copies.length === 0) return null;
  const shown = copies.toReversed().slice(0, most);
  return (
    <Block title="Earlier copies">
      <small>
        What a restore, a hand-over, a purge or an Undo displaced: {MOST_COPIES} of each hero. Bringing one back sets
        aside the version in play.
      </small>
      <ul class="columns">
        {shown.map((copy) => (
          <CopyRow key={copy.id} copy={copy} />
        ))}
      </ul>
      {copies.length > most && <Button text="Show earlier" onClick={() => setMost(most * 2)} />}
    </Block>
  );
}
