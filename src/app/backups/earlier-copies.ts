// Bringing versions of records onto the phone without losing those that they displace.

import { accepted, type Reading, rejected } from '../../rules/basics';
import { type Report, reportOf } from '../../rules/results/report';
import { actionCommit, noteCommit } from '../../storage/commits';
import { faultText } from '../../storage/database';
import type { EarlierCopy, Safety } from '../../storage/earlier-copies';
import { readSafetyRows, recordsNeededBy, safetyIn, setAside } from '../../storage/earlier-copies';
import type { Change, OtherWrites, RestoreChange } from '../../storage/history';
import { changesFrom, withRestoreChange, withRows } from '../../storage/history';
import { isSingle } from '../../storage/late-saves';
import type { LogEntry } from '../../storage/log-entry';
import type { SavedRecord, Unreadable } from '../../storage/records';
import { idOf, overLimit, recordsOf, sameBody, sameContent, titleOf } from '../../storage/records';
import { employerOf, partyIdOf } from '../../storage/related-records';
import { namesText } from '../../storage/restore-plan';
import { asExported } from '../../storage/versions';
import { OUTDATED } from '../dispatch/refusals';
import { switchHero } from '../hero-in-hand';
import { isOutdated, newEntry, type Phone } from '../phone';
import { catchUp, commit, enqueue } from '../saving/saving';

export { crowdedOut, type EarlierCopy, type LastRestore, MOST_COPIES, type Safety } from '../../storage/earlier-copies';

/** What is stored, as far as it can be read, and what is still waiting to be. */
export async function readSafety(phone: Phone): Promise<Safety> {
  const waiting = phone.unsaved.value;
  let rows: readonly unknown[] = await readSafetyRows(phone.storage).catch(() => []);
  for (const { otherWrites } of waiting) rows = withRows(rows, otherWrites?.safety, (row) => Object(row).id);
  return safetyIn(rows);
}

export const keepDisplaced = async (phone: Phone, changes: readonly Change[], by: LogEntry): Promise<OtherWrites> => ({
  safety: setAside((await readSafety(phone)).copies, changes, by, phone.records.value),
});

/** An action that brings records onto the phone. One that changes nothing is only reported. */
export interface Import extends RestoreChange {
  report: Partial<Report> & Pick<Report, 'lines'>;
  changes: Change[];
  otherWrites?: OtherWrites;
}

const isUndoable = ({ changes, log }: Import): boolean =>
  Boolean(changes.length || log?.added.length || log?.removed.length);

const isEmpty = (arrival: Import): boolean =>
  !isUndoable(arrival) &&
  Object.values(arrival.otherWrites ?? {}).every((rows) => !rows?.put.length && !rows?.remove.length);

/** Makes it an ordinary action, with Undo. It is planned again if another tab acts first. */
export async function importRecords<Planned extends Import>(
  phone: Phone,
  plan: (safety: Safety) => Promise<Reading<Planned>>,
): Promise<Reading<Planned>> {
  await catchUp(phone);
  // Or a hero who is only first in the roster could lose that place to a newcomer.
  if (phone.currentHero.value) await switchHero(phone, phone.currentHero.value.id);
  return enqueue(phone, async () => {
    for (;;) {
      if (isOutdated(phone)) return rejected(OUTDATED);
      const safety = await readSafety(phone);
      const planned = await plan(safety);
      if (!planned.ok || isEmpty(planned.value)) return planned;
      const { report, changes, log, wayBack, otherWrites = {} } = planned.value;
      const addedIds = log?.added.map(({ id }) => id);
      const entry = newEntry(phone, reportOf(report), addedIds?.sort().at(-1));
      const aside = setAside(safety.copies, changes, entry, phone.records.value);
      const { put = [], remove = [] } = otherWrites.safety ?? {};
      const kept = { put: [...aside.put, ...put], remove: [...aside.remove, ...remove] };
      const made = isUndoable(planned.value)
        ? actionCommit(phone.head.value, entry, changes, { arrival: true, log, wayBack })
        : noteCommit(phone.head.value, entry);
      const written = withRestoreChange({ ...otherWrites, safety: kept }, planned.value, 'redo');
      if (await commit(phone, { ...made, otherWrites: written })) return planned;
    }
  }).catch((error) => rejected(faultText(error)));
}

/** The changes that put these versions in place. One with no record leaves the phone, as do unlisted hirelings of those listed. */
export function changesTo(phone: Phone, versions: readonly { id: string; record?: SavedRecord }[]): Reading<Change[]> {
  const listed = new Set(versions.map(({ id }) => id));
  const next = new Map([...phone.records.value].filter(([id, each]) => listed.has(id) || !listed.has(partyIdOf(each))));
  for (const { id, record } of versions) {
    const single = record && isSingle(record) ? recordsOf(next, record.kind)[0] : undefined;
    const place = single?.id ?? id;
    const damaged = phone.unreadable.value.find((each) => idOf(each) === place);
    if (damaged)
      return rejected(`${damaged.name} cannot be opened, and is in its place. Export and discard that first.`);
    if (!record) next.delete(place);
    else if (!sameContent(record, next.get(place))) next.set(place, { ...asExported(record), id: place });
  }
  const excess = overLimit(next, recordsOf(phone.records.value, 'hero').length);
  return excess ? rejected(excess) : accepted(changesFrom(phone.records.value, next));
}

export const displacedText = (changes: readonly Change[]): string[] => {
  const names = changes.flatMap(({ before, after }) => (before && !sameBody(before, after) ? [titleOf(before)] : []));
  return names.length > 0 ? [`Now under Earlier copies: ${namesText(names)}.`] : [];
};

export const bringBackCopy = (phone: Phone, copy: EarlierCopy): Promise<Reading<Import>> =>
  importRecords(phone, async ({ copies }) => {
    const { id, record } = copy;
    const needed = recordsNeededBy(copy, copies, phone.records.value);
    const versions = [record, ...needed].map((each) => ({
      id: each.id,
      record: each === record || each.id === employerOf(record) ? { ...each, hidden: undefined } : each,
    }));
    const changes = changesTo(phone, versions);
    if (!changes.ok) return changes;
    const who = titleOf(record);
    const lines = displacedText(changes.value);
    const along = needed.filter((each) => changes.value.some((change) => change.id === each.id));
    if (along.length > 0) lines.unshift(`Also back: ${namesText(along.map(titleOf))}.`);
    return accepted({
      report: { who, what: 'Bring back', headline: `${who} is back`, tone: 'good', lines },
      changes: changes.value,
      otherWrites: { safety: { put: [], remove: [id] } },
    });
  });

const discarding = (phone: Phone, who: string, otherWrites: OtherWrites): Promise<Reading<Import>> =>
  importRecords(phone, async () =>
    accepted({ report: { who, what: 'Discard', headline: 'Discarded', lines: [] }, changes: [], otherWrites }),
  );

export const discardCopy = (phone: Phone, { id, record }: EarlierCopy): Promise<Reading<Import>> =>
  discarding(phone, titleOf(record), { safety: { put: [], remove: [id] } });

export const discardUnreadable = (phone: Phone, record: Unreadable): Promise<Reading<Import>> =>
  discarding(phone, record.name, { unreadable: { put: [], remove: [idOf(record)] } });
