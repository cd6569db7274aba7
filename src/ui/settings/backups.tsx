import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { backUpEverything, canShareFiles } from '../../app/backups';
import { head } from '../../app/phone';
import { preferences } from '../../app/preferences';
import {
  bringBackSafetyCopy,
  type Parcel,
  type Policy,
  planFor,
  readBackupFile,
  readSafetyNote,
  restore,
  type SafetyNote,
} from '../../app/restores';
import { accepted, type Reading, rejected } from '../../rules/typed-input';
import { counted } from '../../rules/wording';
import { dismiss, present, Sheet } from '../controls/sheet';
import { Conflicts } from './conflicts';
import { dateText, Outcome } from './outcome';

function exportText(): string {
  const { exportedAt, exportedCounter } = preferences.value;
  if (!exportedAt) return 'Nothing has been exported as a full backup yet. Your heroes are in this browser only.';
  return `Last export: ${dateText(exportedAt)}, ${counted(Math.max(0, head.value.counter - exportedCounter), 'action')} ago.`;
}

function safetyText({ at, counter }: SafetyNote): string {
  const since = head.value.counter - counter;
  const later = since > 0 ? ` It sets aside ${counted(since, 'action')} made since.` : '';
  return `Returns to the safety copy of ${dateText(at)}.${later} The next restore replaces the safety copy.`;
}

export function Backups(): VNode {
  const [outcome, setOutcome] = useState<Reading<string>>();
  const [safety, setSafety] = useState<SafetyNote>();
  useEffect(() => {
    readSafetyNote().then(setSafety, () => undefined);
  }, [head.value.counter]);

  const fail = (reason: string): void =>
    setOutcome(rejected(`That file was not restored. ${reason} Nothing has changed.`));
  const finish = async (parcel: Parcel, policy: Policy): Promise<void> => {
    dismiss();
    setOutcome(accepted('Restoring…'));
    const plan = await restore(parcel, policy);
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
    const plan = planFor(parcel.value, 'mine');
    if (!plan.ok) return fail(plan.reason);
    if (plan.value.conflicts.length === 0) return finish(parcel.value, 'both');
    present(
      <Sheet title="The file and this phone differ" closeLabel="Cancel">
        <Conflicts conflicts={plan.value.conflicts} source="file" onChoose={(policy) => finish(parcel.value, policy)} />
      </Sheet>,
    );
  };

  return (
    <>
      <p>{exportText()}</p>
      <div class="tiles">
        <button type="button" class="primary" onClick={() => backUpEverything().then(setOutcome)}>
          Back up everything
        </button>
        {canShareFiles() && (
          <button type="button" onClick={() => backUpEverything(false).then(setOutcome)}>
            Download instead
          </button>
        )}
        <label class="button file-picker">
          Restore from file
          <input type="file" onChange={(event) => open(event.currentTarget)} />
        </label>
        <a class="button" href="#/receive">
          Paste a code
        </a>
      </div>
      <Outcome of={outcome} />
      {safety && (
        <button type="button" class="outline two-line" onClick={() => bringBackSafetyCopy().then(setOutcome)}>
          {safety.swapped ? 'Put the restore back' : 'Take back the restore'} <small>{safetyText(safety)}</small>
        </button>
      )}
    </>
  );
}
