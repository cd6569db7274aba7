import { useState } from 'preact/hooks';
import { crowdedOut, type LastRestore, MOST_COPIES } from '../../../app/backups/earlier-copies';
import type { Backup, Carrier, Conflict, Verdict, Verdicts } from '../../../app/backups/restores';
import { namesText, planFor, readBackupFile, restore, takeBackRestore } from '../../../app/backups/restores';
import { titleOf } from '../../../app/phone';
import { accepted, counted, listed, type Reading, rejected } from '../../../rules/basics';
import { Button, dismiss, present, Sheet, Switch } from '../../kit/controls';
import { dateText, ExportButtons, Outcome } from '../../kit/sharing/export-buttons';
import { kinshipText, SideBySide } from '../../kit/versions/side-by-side';
import { head, phone, preferences, records } from '../../phone';
import { useSafety } from './earlier-copies';

function remarksOn({ mine, theirs, remark }: Conflict, source: Carrier): string[] {
  return [
    remark,
    mine.hidden && !theirs.hidden && 'This phone’s copy is a deleted one. Whichever you keep comes back into play.',
    theirs.hidden && !mine.hidden && `The ${source}’s copy is a deleted one. Whichever you keep stays in play.`,
    mine.kind === 'fight' &&
      `A phone runs one fight. Keeping both saves the ${source}’s foes as a room under Adventures, unhurt.`,
    mine.kind === 'house-rules' && 'A phone has one set of house rules.',
  ].filter((each) => typeof each === 'string');
}

interface Props {
  backup: Backup;
  conflicts: readonly Conflict[];
  source: Carrier;
  onChosen: (verdicts: Verdicts) => void;
}

/** Asks about one hero at a time. Nothing changes until the last is answered. */
export function Conflicts({ backup, conflicts, source, onChosen }: Props): VNode | null {
  const [made, setMade] = useState<readonly Verdict[]>([]);
  const [forAll, setForAll] = useState(false);
  const copies = useSafety()?.copies;
  const left = conflicts.slice(made.length);
  const [conflict] = left;
  if (!conflict || !copies) return null;
  const covered = forAll ? left : [conflict];
  const choose = (verdict: Verdict): void => {
    const all = [...made, ...covered.map(() => verdict)];
    if (all.length < conflicts.length) setMade(all);
    else onChosen(new Map(conflicts.map(({ mine }, index) => [mine.id, all[index] ?? 'both'])));
  };
  const { mine, relation } = conflict;
  const single = mine.kind === 'house-rules';
  const advised = relation === 'newer' || single ? 'theirs' : 'both';
  const option = (verdict: Verdict, label: string): VNode => (
    <Button text={label} class={verdict === advised ? 'primary' : ''} onClick={() => choose(verdict)} />
  );
  const dropped = covered.flatMap(({ mine, theirs }) => crowdedOut(copies, mine, theirs));
  return (
    <>
      <p aria-live="polite">
        {conflicts.length > 1 && (
          <small>
            {made.length + 1} of {conflicts.length}.{' '}
          </small>
        )}
        <b>{titleOf(mine)}</b>: {kinshipText(conflict, source)}
      </p>
      <SideBySide conflict={conflict} backup={backup} source={source} />
      <small>
        {[...remarksOn(conflict, source), 'A copy that is replaced is kept under Earlier copies.'].join(' ')}
      </small>
      {dropped.length > 0 && (
        <p class="card warning">
          A phone keeps {MOST_COPIES} earlier copies of each hero. Using the {source}’s drops the oldest:{' '}
          {listed(dropped.map(({ record, at }) => `${titleOf(record)} of ${dateText(at)}`))}.
        </p>
      )}
      {left.length > 1 && (
        <Switch text={`The same for the other ${left.length - 1}`} on={forAll} onChange={setForAll} />
      )}
      <div class="stack tight">
        {!single && option('both', 'Keep both')}
        {option('theirs', `Use the ${source}’s`)}
        {option('mine', 'Keep this phone’s')}
        {made.length > 0 && <Button text="Back" class="quiet" onClick={() => setMade(made.slice(0, -1))} />}
      </div>
    </>
  );
}

function exportText(): string {
  const { exportedAt, exportedCounter } = preferences.value;
  if (!exportedAt) return 'Nothing has been exported as a full backup yet. Your heroes are in this browser only.';
  return `Last export: ${dateText(exportedAt)}, ${counted(Math.max(0, head.value.counter - exportedCounter), 'action')} ago.`;
}

function wayBackText({ at, versions }: LastRestore): string {
  const names = versions.flatMap(({ id }) => records.value.get(id) ?? []).map((record) => titleOf(record));
  const kept = names.length > 0 ? ` It moves ${namesText(names)}, as they are now, to Earlier copies.` : '';
  return `Undoes what changed on ${dateText(at)}, and nothing else.${kept}`;
}

export function Backups(): VNode {
  const [outcome, setOutcome] = useState<Reading<string>>();
  const wayBack = useSafety()?.wayBack;
  const takeBackText = wayBack?.swapped ? 'Put the restore back' : 'Take back the restore';
  const takeBack = async (): Promise<void> => {
    const done = await takeBackRestore(phone);
    setOutcome(done.ok ? undefined : done);
  };

  const fail = (reason: string): void =>
    setOutcome(rejected(`That file was not restored. ${reason} Nothing has changed.`));
  const finish = async (backup: Backup, verdicts?: Verdicts): Promise<void> => {
    dismiss();
    setOutcome(accepted('Restoring…'));
    const plan = await restore(phone, backup, 'file', verdicts);
    if (plan.ok) setOutcome(accepted(plan.value.lines.join(' ')));
    else fail(plan.reason);
  };
  const open = async (picker: HTMLInputElement): Promise<void> => {
    const file = picker.files?.[0];
    if (!file) return;
    setOutcome(undefined);
    const backup = await readBackupFile(file);
    // Cleared, because choosing the same file twice sends no event.
    picker.value = '';
    if (!backup.ok) return fail(backup.reason);
    const plan = planFor(phone, backup.value);
    if (!plan.ok) return fail(plan.reason);
    if (plan.value.conflicts.length === 0) return finish(backup.value);
    const choose = (verdicts: Verdicts): unknown => finish(backup.value, verdicts);
    present(
      <Sheet title="The file and this phone differ" closeLabel="Cancel">
        <Conflicts backup={backup.value} conflicts={plan.value.conflicts} source="file" onChosen={choose} />
      </Sheet>,
    );
  };
  return (
    <>
      <p>{exportText()}</p>
      <ExportButtons primary label="Back up everything" />
      <div class="tiles">
        <label class="button file-picker">
          Restore from file
          <input type="file" onChange={(event) => open(event.currentTarget)} />
        </label>
        <Button text="Paste a code" to="receive" />
      </div>
      <Outcome of={outcome} />
      {wayBack && <Button text={takeBackText} detail={wayBackText(wayBack)} class="quiet" onClick={takeBack} />}
    </>
  );
}
