import { useState } from 'preact/hooks';
import type { LastRestore } from '../../../app/backups/earlier-copies';
import type { Backup, Verdicts } from '../../../app/backups/restores';
import { namesText, planFor, readBackupFile, restore, takeBackRestore } from '../../../app/backups/restores';
import { titleOf } from '../../../app/phone';
import { accepted, counted, type Reading, rejected } from '../../../rules/basics';
import { Button, dismiss, present, Sheet } from '../../kit/controls';
import { dateText, ExportButtons, Outcome } from '../../kit/sharing/export-buttons';
import { head, phone, preferences, records } from '../../phone';
import { Conflicts } from './conflicts';
import { useSafety } from './earlier-copies';

function exportText(): string {
  const { exportedAt, exportedCounter } = preferences.value;
  if (!exportedAt) return 'Nothing has been exported as a full backup yet. Your heroes are in this browser only.';
  return `Last export: ${dateText(exportedAt)}, ${counted(Math.max(0, head.value.counter - exportedCounter), 'action')} ago.`;
}

function wayBackText({ at, versions }: LastRestore): string {
  const names = versions.flatMap(({ id }) => {
    const record = records.value.get(id);
    return record ? [titleOf(record)] : [];
  });
  const kept = names.length > 0 ? ` It moves ${namesText(names)}, as they are now, to Earlier copies.` : '';
  return `Undoes what changed on ${dateText(at)}, and nothing else.${kept}`;
}

export function Backups(): VNode {
  const [outcome, setOutcome] = useState<Reading<string>>();
  const wayBack = useSafety()?.wayBack;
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
    present(
      <Sheet title="The file and this phone differ" closeLabel="Cancel">
        <Conflicts
          backup={backup.value}
          conflicts={plan.value.conflicts}
          source="file"
          onChosen={(verdicts) => finish(backup.value, verdicts)}
        />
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
      {wayBack && (
        <Button
          text={wayBack.swapped ? 'Put the restore back' : 'Take back the restore'}
          detail={wayBackText(wayBack)}
          class="quiet"
          onClick={takeBack}
        />
      )}
    </>
  );
}
