// The versions that a restore, a hand-over, a purge or an Undo has displaced, and how to take back the last restore.

import * as v from 'valibot';
import { reportOf } from '../rules/results/report';
import { type Database, inTransaction, type PhoneStorage } from './database';
import { type Change, changesFrom, type Rows } from './history';
import { type LogEntry, wholeEntrySchema } from './log-entry';
import { isReadable, moment, type Records, type SavedRecord, sameBody, sameContent, upgrade } from './records';
import { partyOf, withItsHomebrew } from './related-records';
import { sortOut, writeOthers } from './saves';

/** For each hero. Only a choice to replace that hero drops one, and it names the copy first. */
export const MOST_COPIES = 10;

export interface EarlierCopy {
  id: string;
  /** When it was set aside, and by what. */
  at: number;
  cause: string;
  record: SavedRecord;
  /** Its employer and hirelings as they were then, which come back with it. */
  party: SavedRecord[];
}
type Copies = readonly EarlierCopy[];

export const LAST_RESTORE = 'way-back';

/** What taking back the last restore, or putting it back, would do. */
export interface LastRestore {
  id: typeof LAST_RESTORE;
  at: number;
  /** The restore has been taken back. */
  swapped: boolean;
  /** Without a record, it leaves the phone. */
  versions: { id: string; record?: unknown }[];
  log: Rows<LogEntry>;
}

export interface Safety {
  /** Oldest first. */
  copies: EarlierCopy[];
  wayBack?: LastRestore;
}

const copyRow = v.looseObject({ id: v.string(), at: moment, cause: v.string() });
const lastRestoreRow = v.object({
  id: v.literal(LAST_RESTORE),
  at: moment,
  swapped: v.boolean(),
  versions: v.array(v.object({ id: v.string() })),
  log: v.object({ put: v.array(v.object({ id: v.string() })), remove: v.array(v.string()) }),
});

export function safetyIn(rows: readonly unknown[]): Safety {
  const copies = rows.flatMap((row) => {
    if (!v.is(copyRow, row)) return [];
    const record = upgrade(row.record);
    return isReadable(record) ? [{ ...row, record }] : [];
  });
  const withParty = ({ party, ...copy }: Omit<EarlierCopy, 'party'> & { party?: unknown }): EarlierCopy => {
    if (Array.isArray(party)) return { ...copy, party: party.map((each) => upgrade(each)).filter(isReadable) };
    // A copy from before format 4 names no party, so that is taken from the copies that were set aside with it.
    const along = copies.filter(({ id, at }) => at === copy.at && id !== copy.id);
    return { ...copy, party: partyOf(new Map(along.map(({ id, record }) => [id, record])), copy.record) };
  };
  return {
    copies: copies.map(withParty).sort((a, b) => (a.id < b.id ? -1 : 1)),
    wayBack: rows.find((row): row is LastRestore => v.is(lastRestoreRow, row)),
  };
}

const isCopyOf = ({ record }: EarlierCopy, other: SavedRecord | undefined): boolean =>
  record.id === other?.id && sameBody(record, other);

/** Keeps a copy of each record that `changes` replace or remove on the phone, and drops any copy that they put back. */
export function setAside(copies: Copies, changes: readonly Change[], by: LogEntry, phone: Records): Rows<EarlierCopy> {
  const displaced = changes.flatMap(({ before, after }) =>
    before && !sameBody(before, after) && !copies.some((copy) => isCopyOf(copy, before)) ? [before] : [],
  );
  return {
    put: displaced.map((record) => ({
      id: `${by.id}/${record.id}`,
      at: by.at,
      cause: by.report.what,
      record,
      party: partyOf(phone, record).filter(({ id }) => id !== record.id),
    })),
    remove: copies.filter((copy) => changes.some(({ after }) => isCopyOf(copy, after))).map(({ id }) => id),
  };
}

/** Those of a backup's copies that are not on the phone, either in play or as copies. */
export const copiesLacking = (arriving: Copies, copies: Copies, inPlay: readonly Records[]): EarlierCopy[] =>
  arriving.filter(
    (copy) =>
      !inPlay.some((records) => isCopyOf(copy, records.get(copy.record.id))) &&
      !copies.some(({ id, record }) => id === copy.id || isCopyOf(copy, record)),
  );

/** The oldest copies, which would go if `arriving` displaced `mine`. */
export function crowdedOut(copies: Copies, mine: SavedRecord, arriving: SavedRecord): EarlierCopy[] {
  const staying = copies.filter(
    ({ record }) => record.id === mine.id && !sameBody(record, arriving) && !sameBody(record, mine),
  );
  return sameBody(mine, arriving) ? [] : staying.slice(0, 1 - MOST_COPIES);
}

/** What comes back with a copy: its party, and the homebrew that the phone lacks, as it was then or else the latest. */
export function recordsNeededBy(copy: EarlierCopy, copies: Copies, phone: Records): SavedRecord[] {
  const preferredLast = [...copies, ...copies.filter(({ at }) => at === copy.at)];
  const lacking = new Map(preferredLast.flatMap(({ record }) => (phone.has(record.id) ? [] : [[record.id, record]])));
  const homebrew = [copy.record, ...copy.party].flatMap((each) => withItsHomebrew(lacking, each).slice(1));
  return [...new Set([...copy.party, ...homebrew])];
}

const formerCopy = v.object({
  rows: v.array(v.looseObject({ id: v.string() })),
  dropEntries: v.array(v.string()),
  addEntries: v.array(wholeEntrySchema),
});
const formerNote = v.object({ at: moment, swapped: v.boolean() });

/** Format 1 kept one copy of the whole phone. Each record in it that differs from today's becomes an earlier copy. */
async function unpackFormat1(database: Database): Promise<void> {
  const [copy, note] = await database.safety.bulkGet(['copy', 'note']);
  if (!v.is(formerCopy, copy) || !v.is(formerNote, note)) return;
  const { records: now } = sortOut(await database.records.toArray());
  const { records: then } = sortOut(copy.rows);
  const changes = changesFrom(then, now).filter(({ before, after }) => !sameContent(before, after));
  const wayBack: LastRestore = {
    id: LAST_RESTORE,
    at: note.at,
    swapped: note.swapped,
    versions: changes.map(({ id, before }) => ({ id, record: before })),
    log: { put: copy.addEntries, remove: copy.dropEntries },
  };
  const { put } = setAside([], changes, { id: '0', at: note.at, report: reportOf({ what: 'Restore' }) }, then);
  const superseded = (await database.safety.get(LAST_RESTORE)) !== undefined;
  await writeOthers(database, { safety: { put: superseded ? put : [...put, wayBack], remove: ['copy', 'note'] } });
}

export const readSafetyRows = (storage: PhoneStorage): Promise<unknown[]> =>
  inTransaction(storage, 'rw', async (database) => {
    await unpackFormat1(database);
    return database.safety.toArray();
  });
