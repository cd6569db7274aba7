// Bringing versions of records onto the phone without losing those that they displace.

import type { Report } from '../rules/dice/report';
import { reportOf } from '../rules/dice/report';
import type { Reading } from '../rules/typed-input';
import { accepted, rejected } from '../rules/typed-input';
import { isSingle } from '../storage/copies';
import { faultText } from '../storage/database';
import { inTransit } from '../storage/descent';
import type { EarlierCopy, Safety } from '../storage/earlier-copies';
import { readSafetyRows, safetyIn, setAside } from '../storage/earlier-copies';
import type { Besides, Change, RestoreChange } from '../storage/history';
import { actionCommit, changesFrom, noteCommit, withRestoreChange, withRows } from '../storage/history';
import { FORMAT, idOf, overLimit, sameBody, sameContent } from '../storage/records';
import { namesText } from '../storage/restore-plan';
import { copiesNeededBy } from '../storage/travelling';
import { currentHero, switchHero } from './heroes';
import type { LogEntry, SavedRecord, Unreadable } from './phone';
import { head, newEntry, records, recordsOf, titleOf, unreadable, unsaved } from './phone';
import { OUTDATED } from './refusals';
import { catchUp, commit, enqueue } from './saving';

export { crowdedOut, type EarlierCopy, MOST_COPIES, type Safety, type WayBack } from '../storage/earlier-copies';

/** What is stored, as far as it can be read, and what is still waiting to be. */
export async function readSafety(): Promise<Safety> {
  const waiting = unsaved.value;
  const stored = await readSafetyRows().catch(() => []);
  const idOfRow = (row: unknown): string => Object(row).id;
  return safetyIn(
    waiting.reduce<readonly unknown[]>((rows, { besides }) => withRows(rows, besides?.safety, idOfRow), stored),
  );
}

export const keepDisplaced = async (changes: readonly Change[], by: LogEntry): Promise<Besides> => ({
  safety: setAside((await readSafety()).copies, changes, by),
});

/** An action that brings versions in, or with no changes and nothing besides, only words. */
export interface Arrival extends RestoreChange {
  report: Partial<Report> & Pick<Report, 'lines'>;
  changes: Change[];
  besides?: Besides;
}

const isUndoable = ({ changes, log }: Arrival): boolean =>
  Boolean(changes.length || log?.added.length || log?.removed.length);

const isEmpty = (arrival: Arrival): boolean =>
  !isUndoable(arrival) &&
  Object.values(arrival.besides ?? {}).every((rows) => !rows?.put.length && !rows?.remove.length);

/** Makes it an ordinary action, with Undo. It is planned again if another tab acts first. */
export async function bringIn<Planned extends Arrival>(
  plan: (safety: Safety) => Promise<Reading<Planned>>,
): Promise<Reading<Planned>> {
  await catchUp();
  // Or a hero who is only first in the roster could lose that place to a newcomer.
  if (currentHero.value) await switchHero(currentHero.value.id);
  return enqueue(async () => {
    for (;;) {
      if (head.value.format > FORMAT) return rejected(OUTDATED);
      const safety = await readSafety();
      const planned = await plan(safety);
      if (!planned.ok || isEmpty(planned.value)) return planned;
      const { report, changes, log, wayBack, besides = {} } = planned.value;
      const newest = log?.added
        .map(({ id }) => id)
        .sort()
        .at(-1);
      const entry = newEntry(reportOf(report), newest);
      const { put, remove } = setAside(safety.copies, changes, entry);
      const kept = {
        put: [...put, ...(besides.safety?.put ?? [])],
        remove: [...remove, ...(besides.safety?.remove ?? [])],
      };
      const made = isUndoable(planned.value)
        ? actionCommit(head.value, entry, changes, { arrival: true, log, wayBack })
        : noteCommit(head.value, entry);
      const written = withRestoreChange({ ...besides, safety: kept }, planned.value, 'redo');
      if (await commit({ ...made, besides: written })) return planned;
    }
  }).catch((error) => rejected(faultText(error)));
}

/** The changes that put these versions in place. One with no record leaves the phone. */
export function changesTo(versions: readonly { id: string; record?: SavedRecord }[]): Reading<Change[]> {
  const next = new Map(records.value);
  for (const { id, record } of versions) {
    const single = record && isSingle(record) ? recordsOf(next, record.kind)[0] : undefined;
    const place = single?.id ?? id;
    const damaged = unreadable.value.find((each) => idOf(each) === place);
    if (damaged)
      return rejected(`${damaged.name} cannot be opened, and is in its place. Export and discard that first.`);
    if (!record) next.delete(place);
    else if (!sameContent(record, next.get(place))) next.set(place, { ...inTransit(record), id: place });
  }
  const excess = overLimit(next, recordsOf(records.value, 'hero').length);
  return excess ? rejected(excess) : accepted(changesFrom(records.value, next));
}

export const displacedText = (changes: readonly Change[]): string[] => {
  const names = changes.flatMap(({ before, after }) => (before && !sameBody(before, after) ? [titleOf(before)] : []));
  return names.length > 0 ? [`Now under Earlier copies: ${namesText(names)}.`] : [];
};

export const bringBackCopy = (copy: EarlierCopy): Promise<Reading<Arrival>> =>
  bringIn(async ({ copies }) => {
    const { id, record } = copy;
    const along = copiesNeededBy(copy, copies, records.value);
    const changes = changesTo(
      [{ ...record, hidden: undefined }, ...along].map((each) => ({ id: each.id, record: each })),
    );
    if (!changes.ok) return changes;
    const who = titleOf(record);
    const lines = displacedText(changes.value);
    if (along.length > 0) lines.unshift(`Also back: ${namesText(along.map(titleOf))}.`);
    return accepted({
      report: { who, what: 'Bring back', headline: `${who} is back`, tone: 'good', lines },
      changes: changes.value,
      besides: { safety: { put: [], remove: [id] } },
    });
  });

const discarding = (who: string, besides: Besides): Promise<Reading<Arrival>> =>
  bringIn(async () =>
    accepted({ report: { who, what: 'Discard', headline: 'Discarded', lines: [] }, changes: [], besides }),
  );

export const discardCopy = ({ id, record }: EarlierCopy): Promise<Reading<Arrival>> =>
  discarding(titleOf(record), { safety: { put: [], remove: [id] } });

export const discardUnreadable = (record: Unreadable): Promise<Reading<Arrival>> =>
  discarding(record.name, { unreadable: { put: [], remove: [idOf(record)] } });
