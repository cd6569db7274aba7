// Getting heroes onto the phone, from a file or a code, and taking a restore back.

import { accepted, counted, type Reading, rejected } from '../../rules/basics';
import type { Backup } from '../../storage/backup-file';
import { copiesLacking, LAST_RESTORE } from '../../storage/earlier-copies';
import { applied, type Change, type LogChange, type RestoreChange } from '../../storage/history';
import { isReadable, titleOf, upgrade } from '../../storage/records';
import { partyOf } from '../../storage/related-records';
import { namesText, type Plan, planRestore, type Verdicts } from '../../storage/restore-plan';
import { gearChanges } from '../dispatch/record-rules';
import type { Phone } from '../phone';
import { newId } from '../random';
import { entriesLacking, entriesWithIds } from '../saving/log';
import { changesTo, crowdedOut, displacedText, type Import, importRecords, type LastRestore } from './earlier-copies';

export { type Backup, readBackupFile, readCodes } from '../../storage/backup-file';
export { type Conflict, namesText, type Plan, type Verdict, type Verdicts } from '../../storage/restore-plan';

const NO_VERDICTS: Verdicts = new Map();

export const planFor = (phone: Phone, backup: Backup, verdicts = NO_VERDICTS): Reading<Plan> =>
  planRestore({ records: phone.records.value, unreadable: phone.unreadable.value }, backup, verdicts, newId);

/** Records how to take back `changes` and `log`, in place of the record `before`. */
const restoreChange = (
  phone: Phone,
  changes: readonly Change[],
  log: LogChange,
  swapped: boolean,
  before?: LastRestore,
): RestoreChange => {
  // An employer and its hirelings go back together, including those that did not change.
  const along = changes.flatMap(({ before, after = before }) => (after ? partyOf(phone.records.value, after) : []));
  const ids = new Set([...changes, ...along].map(({ id }) => id));
  const after: LastRestore = {
    id: LAST_RESTORE,
    at: phone.clock(),
    swapped,
    versions: [...ids].map((id) => ({ id, record: phone.records.value.get(id) })),
    log: { put: log.removed, remove: log.added.map(({ id }) => id) },
  };
  return { log, wayBack: { before, after } };
};

export type Carrier = 'file' | 'code';

export const restore = (
  phone: Phone,
  backup: Backup,
  source: Carrier,
  verdicts = NO_VERDICTS,
): Promise<Reading<Import & Plan>> =>
  importRecords(phone, async ({ copies, wayBack }) => {
    const plan = planFor(phone, backup, verdicts);
    if (!plan.ok) return plan;
    const { changes, conflicts, unreadable } = plan.value;
    const log = await entriesLacking(phone, backup.log);
    const dropped = conflicts.flatMap(({ mine, theirs }) =>
      verdicts.get(mine.id) === 'theirs' ? crowdedOut(copies, mine, theirs) : [],
    );
    const after = applied(phone.records.value, changes);
    // What is on the phone now either stays in play or is set aside by this restore.
    const arriving = copiesLacking(backup.earlierCopies ?? [], copies, [phone.records.value, after]);
    const lines = [...plan.value.lines, ...gearChanges(phone.records.value, after)];
    if (log.length > 0) lines.push(`Added to the log: ${counted(log.length, 'entry', 'entries')}.`);
    if (arriving.length > 0) lines.push(`Added to Earlier copies: ${counted(arriving.length, 'copy', 'copies')}.`);
    if (dropped.length > 0)
      lines.push(`Oldest earlier copy dropped: ${namesText(dropped.map(({ record }) => titleOf(record)))}.`);
    const logChange = { added: log, removed: [] };
    // A restore that changes no record leaves the way back from the one that did.
    const hasWayBack = source === 'file' && changes.length > 0;
    const change = hasWayBack ? restoreChange(phone, changes, logChange, false, wayBack) : { log: logChange };
    const who = namesText(backup.records.slice(0, 1).map(titleOf));
    const words =
      source === 'file' ? { what: 'Restore', headline: 'Restored' } : { who, what: 'Accept', headline: 'Received' };
    const otherWrites = { unreadable, safety: { put: arriving, remove: dropped.map(({ id }) => id) } };
    return accepted({ ...plan.value, lines, report: { ...words, tone: 'good', lines }, ...change, otherWrites });
  });

/** Puts back what the last restore changed. Doing it again puts the restore back. */
export const takeBackRestore = (phone: Phone): Promise<Reading<Import>> =>
  importRecords(phone, async ({ wayBack }) => {
    if (!wayBack) return rejected('There is no restore to take back.');
    const { versions, log, swapped } = wayBack;
    const readable = versions.flatMap(({ id, record }) => {
      const opened = record ? upgrade(record) : undefined;
      return opened && !isReadable(opened) ? [] : [{ id, record: opened }];
    });
    const changes = changesTo(phone, readable);
    if (!changes.ok) return changes;
    if (changes.value.length === 0) return rejected('Nothing would change: it has been undone already.');
    const logChange = { added: await entriesLacking(phone, log.put), removed: await entriesWithIds(phone, log.remove) };
    const [what, headline] = swapped
      ? ['Put the restore back', 'Restored again']
      : ['Take back the restore', 'Taken back'];
    return accepted({
      report: { what, headline, lines: displacedText(changes.value) },
      changes: changes.value,
      ...restoreChange(phone, changes.value, logChange, !swapped, wayBack),
    });
  });
