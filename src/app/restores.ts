// Getting heroes onto the phone, from a file or a code, and taking a restore back.

import type { Reading } from '../rules/typed-input';
import { accepted, rejected } from '../rules/typed-input';
import { grouped } from '../rules/wording';
import type { Parcel } from '../storage/backup-file';
import { WAY_BACK } from '../storage/earlier-copies';
import type { Change, LogChange, RestoreChange } from '../storage/history';
import { applied } from '../storage/history';
import { isReadable, upgrade } from '../storage/records';
import type { Plan, Verdicts } from '../storage/restore-plan';
import { namesText, planRestore } from '../storage/restore-plan';
import type { Arrival, WayBack } from './earlier-copies';
import { bringIn, changesTo, crowdedOut, displacedText } from './earlier-copies';
import { gearNews } from './homebrew-news';
import { entriesLacking, entriesWithIds } from './log';
import { records, titleOf, unreadable } from './phone';
import { newId } from './random';

export { type Parcel, readBackupFile } from '../storage/backup-file';
export { readCodes } from '../storage/hand-over-code';
export { type Conflict, namesText, type Plan, type Verdict, type Verdicts } from '../storage/restore-plan';

const NO_VERDICTS: Verdicts = new Map();

export const planFor = (parcel: Parcel, verdicts = NO_VERDICTS): Reading<Plan> =>
  planRestore({ records: records.value, unreadable: unreadable.value }, parcel, verdicts, newId);

/** The change to the log, and the way back from it and from `changes`, which replaces `before`. */
const restoreChange = (
  changes: readonly Change[],
  log: LogChange,
  swapped: boolean,
  before?: WayBack,
): RestoreChange => {
  const after: WayBack = {
    id: WAY_BACK,
    at: Date.now(),
    swapped,
    versions: changes.map(({ id, before: record }) => ({ id, record })),
    log: { put: log.removed, remove: log.added.map(({ id }) => id) },
  };
  return { log, wayBack: { before, after } };
};

export type Carrier = 'file' | 'code';

export const restore = (parcel: Parcel, source: Carrier, verdicts = NO_VERDICTS): Promise<Reading<Arrival & Plan>> =>
  bringIn(async ({ copies, wayBack }) => {
    const plan = planFor(parcel, verdicts);
    if (!plan.ok) return plan;
    const { changes, conflicts, unreadable } = plan.value;
    const log = await entriesLacking(parcel.log);
    const dropped = conflicts.flatMap(({ mine, theirs }) =>
      verdicts.get(mine.id) === 'theirs' ? crowdedOut(copies, mine, theirs) : [],
    );
    const lines = [...plan.value.lines, ...gearNews(records.value, applied(records.value, changes))];
    if (log.length > 0)
      lines.push(`Added to the log: ${grouped(log.length)} ${log.length === 1 ? 'entry' : 'entries'}.`);
    if (dropped.length > 0)
      lines.push(`Oldest earlier copy dropped: ${namesText(dropped.map(({ record }) => titleOf(record)))}.`);
    const logChange = { added: log, removed: [] };
    // A restore that changes no record leaves the way back from the one that did.
    const change =
      source === 'file' && changes.length > 0 ? restoreChange(changes, logChange, false, wayBack) : { log: logChange };
    const words =
      source === 'file'
        ? { what: 'Restore', headline: 'Restored' }
        : { who: namesText(parcel.records.slice(0, 1).map(titleOf)), what: 'Accept', headline: 'Received' };
    return accepted({
      ...plan.value,
      lines,
      report: { ...words, tone: 'good', lines },
      ...change,
      besides: { unreadable, safety: { put: [], remove: dropped.map(({ id }) => id) } },
    });
  });

/** Puts back what the last restore changed, and nothing else. Doing it again puts the restore back. */
export const takeBackRestore = (): Promise<Reading<Arrival>> =>
  bringIn(async ({ wayBack }) => {
    if (!wayBack) return rejected('There is no restore to take back.');
    const { versions, log, swapped } = wayBack;
    const changes = changesTo(
      versions.flatMap(({ id, record }) => {
        const opened = record ? upgrade(record) : undefined;
        return opened && !isReadable(opened) ? [] : [{ id, record: opened }];
      }),
    );
    if (!changes.ok) return changes;
    if (changes.value.length === 0) return rejected('Nothing would change: it has been undone already.');
    const logChange = { added: await entriesLacking(log.put), removed: await entriesWithIds(log.remove) };
    const [what, headline] = swapped
      ? ['Put the restore back', 'Restored again']
      : ['Take back the restore', 'Taken back'];
    return accepted({
      report: { what, headline, lines: displacedText(changes.value) },
      changes: changes.value,
      ...restoreChange(changes.value, logChange, !swapped, wayBack),
    });
  });
