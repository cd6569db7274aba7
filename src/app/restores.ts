// Getting heroes onto the phone, from a file or a code.
import { reportOf } from '../rules/dice/report';
import { accepted, type Reading, rejected } from '../rules/typed-input';
import type { Parcel } from '../storage/backup-file';
import { faultText } from '../storage/database';
import { actionCommit } from '../storage/history';
import { FORMAT } from '../storage/records';
import { type Plan, type Policy, planRestore } from '../storage/restore-plan';
import { swapWithSafetyCopy, writeRestore } from '../storage/restores';
import { OUTDATED } from './dispatch';
import {
  catchUp,
  commit,
  enqueue,
  head,
  newEntry,
  records,
  refresh,
  storageFault,
  tellOtherTabs,
  unreadable,
} from './phone';
import { newId } from './random';

export { type Parcel, readBackupFile } from '../storage/backup-file';
export { readCode } from '../storage/hand-over-code';
export type { Conflict, Plan, Policy } from '../storage/restore-plan';
export { readSafetyNote, type SafetyNote } from '../storage/restores';

export const planFor = (parcel: Parcel, policy: Policy): Reading<Plan> =>
  planRestore({ records: records.value, unreadable: unreadable.value }, parcel, policy, newId);

async function rewrite<T>(job: () => Promise<Reading<T>>): Promise<Reading<T>> {
  await catchUp();
  if (head.value.format > FORMAT) return rejected(OUTDATED);
  const outcome = await enqueue(job).catch((error) => rejected(faultText(error)));
  await catchUp();
  return outcome;
}

export const restore = (parcel: Parcel, policy: Policy): Promise<Reading<Plan>> =>
  rewrite(async () => {
    for (;;) {
      const plan = planFor(parcel, policy);
      // A restore that changes nothing must not replace the safety copy of one that did.
      if (!plan.ok || plan.value.changes.length + plan.value.raw.length === 0) return plan;
      const entry = newEntry(
        reportOf({ what: 'Restore', headline: 'Restored', tone: 'good', lines: plan.value.lines }),
      );
      if (storageFault.value) {
        // With nowhere to keep a safety copy, it is an ordinary action in memory, which Undo takes back.
        await commit(actionCommit(head.value, entry, plan.value.changes));
        return plan;
      }
      const outcome = await writeRestore(head.value.counter, plan.value, parcel.log, entry);
      tellOtherTabs();
      if (outcome === 'stale') await refresh();
      else return plan;
    }
  });

export const bringBackSafetyCopy = (): Promise<Reading<string>> =>
  rewrite(async () => {
    if (storageFault.value) return rejected(storageFault.value);
    const line = 'The safety copy is back. What it replaced is now the safety copy.';
    await swapWithSafetyCopy(newEntry(reportOf({ what: 'Safety copy', headline: 'Brought back', lines: [line] })));
    tellOtherTabs();
    return accepted(line);
  });
