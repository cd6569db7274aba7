import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { WayBack } from '../../app/earlier-copies';
import { head, records, titleOf } from '../../app/phone';
import { preferences } from '../../app/preferences';
import type { Verdicts } from '../../app/restores';
import { namesText, type Parcel, planFor, readBackupFile, restore, takeBackRestore } from '../../app/restores';
import { accepted, type Reading, rejected } from '../../rules/typed-input';
import { counted } from '../../rules/wording';
import { dismiss, present, Sheet } from '../controls/sheet';
import { Conflicts } from './conflicts';
import { ExportButtons } from './export-buttons';
import { dateText, Outcome } from './outcome';
import { useSafety } from './use-safety';

function exportText(): string {
  const { exportedAt, exportedCounter } = preferences.value;
  if (!exportedAt) return 'Nothing has been exported as a full backup yet. Your heroes are in this browser only.';
  return `Last export: ${dateText(exportedAt)}, ${counted(Math.max(0, head.value.counter - exportedCounter), 'action')} ago.`;
}

function wayBackText({ at, versions }: WayBack): string {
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
    const done = await takeBackRestore();
    setOutcome(done.ok ? undefined : done);
  };

  const fail = (reason: string): void =>
    setOutcome(rejected(`That file was not restored. ${reason} Nothing has changed.`));
  const finish = async (parcel: Parcel, verdicts?: Verdicts): Promise<void> => {
    dismiss();
    setOutcome(accepted('Restoring…'));
    const plan = await restore(parcel, 'file', verdicts);
    if (plan.ok) setOutcome(accepted(plan.value.lines.join(' ')));
    else fail(plan.reason);
  };
  const open = async (picker: HTMLInputElement): Promise<void> => {
    const file = picker.files?.[0];
    if (!file) return;
    setOutcome(undefined);
    const parcel = await readBackupFile(file);
    // Or choosing the same file again would do nothing.
    picker.value = '';
    if (!parcel.ok) return fail(parcel.reason);
    const plan = planFor(parcel.value);
    if (!plan.ok) return fail(plan.reason);
    if (plan.value.conflicts.length === 0) return finish(parcel.value);
    present(
      <Sheet title="The file and this phone differ" closeLabel="Cancel">
        <Conflicts
          parcel={parcel.value}
          conflicts={plan.value.conflicts}
          source="file"
          onChosen={(verdicts) => finish(parcel.value, verdicts)}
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
        <a class="button" href="#/receive">
          Paste a code
        </a>
      </div>
      <Outcome of={outcome} />
      {wayBack && (
        <button type="button" class="outline two-line" onClick={takeBack}>
          {wayBack.swapped ? 'Put the restore back' : 'Take back the restore'} <small>{wayBackText(wayBack)}</small>
        </button>
      )}
    </>
  );
}
