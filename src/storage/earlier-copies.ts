// The versions that a restore, a hand-over, a purge or an Undo has displaced, and the way back from the last restore.

import * as v from 'valibot';
import { reportOf } from '../rules/dice/report';
import type { Database, PhoneStorage } from './database';
import { inTransaction } from './database';
import type { Change, Rows } from './history';
import type { LogEntry } from './log-entry';
import { entrySchema } from './log-entry';
import { sortOut } from './opening';
import type { SavedRecord } from './records';
import { isReadable, moment, sameBody, sameContent, upgrade } from './records';
import { writeOthers } from './saves';

/** For each hero. Only a choice to replace that hero drops one, and it names the copy first. */
export const MOST_COPIES = 10;

export interface EarlierCopy {
  id: string;
  /** When it was set aside, and by what. */
  at: number;
  cause: string;
  record: SavedRecord;
}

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

const copyRow = v.object({ id: v.string(), at: moment, cause: v.string(), record: v.unknown() });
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
  return {
    copies: copies.sort((a, b) => (a.id < b.id ? -1 : 1)),
    wayBack: rows.find((row): row is LastRestore => v.is(lastRestoreRow, row)),
  };
}

const isCopyOf = ({ record }: EarlierCopy, other: SavedRecord | undefined): boolean =>
  record.id === other?.id && sameBody(record, other);

/** Keeps what these changes displace, once, and lets go of a copy that they put back in play. */
export function setAside(copies: readonly EarlierCopy[], changes: readonly Change[], by: LogEntry): Rows<EarlierCopy> {
  const displaced = changes.flatMap(({ before, after }) =>
    before && !sameBody(before, after) && !copies.some((copy) => isCopyOf(copy, before)) ? [before] : [],
  );
  return {
    put: displaced.map((record) => ({ id: `${by.id}/${record.id}`, at: by.at, cause: by.report.what, record })),
    remove: copies.filter((copy) => changes.some(({ after }) => isCopyOf(copy, after))).map(({ id }) => id),
  };
}

/** The oldest copies, which would go if `arriving` displaced `mine`. */
export function crowdedOut(copies: readonly EarlierCopy[], mine: SavedRecord, arriving: SavedRecord): EarlierCopy[] {
  const staying = copies.filter(
    ({ record }) => record.id === mine.id && !sameBody(record, arriving) && !sameBody(record, mine),
  );
  return staying.slice(0, 1 - MOST_COPIES);
}

const formerCopy = v.object({
  rows: v.array(v.looseObject({ id: v.string() })),
  dropEntries: v.array(v.string()),
  addEntries: v.array(v.custom<LogEntry>((entry) => v.is(entrySchema, entry))),
});
const formerNote = v.object({ at: moment, swapped: v.boolean() });

/** Format 1 kept one copy of the whole phone. Each record in it that differs from today's becomes an earlier copy. */
async function unpackFormat1(database: Database): Promise<void> {
  const [copy, note] = await database.safety.bulkGet(['copy', 'note']);
  if (!v.is(formerCopy, copy) || !v.is(formerNote, note)) return;
  const { records: now } = sortOut(await database.records.toArray());
  const { records: then } = sortOut(copy.rows);
  const changes = [...new Set([...then.keys(), ...now.keys()])]
    .map((id) => ({ id, before: then.get(id), after: now.get(id) }))
    .filter(({ before, after }) => !sameContent(before, after));
  const wayBack: LastRestore = {
    id: LAST_RESTORE,
    at: note.at,
    swapped: note.swapped,
    versions: changes.map(({ id, before }) => ({ id, record: before })),
    log: { put: copy.addEntries, remove: copy.dropEntries },
  };
  const { put } = setAside([], changes, { id: '0', at: note.at, report: reportOf({ what: 'Restore' }) });
  const superseded = (await database.safety.get(LAST_RESTORE)) !== undefined;
  await writeOthers(database, { safety: { put: superseded ? put : [...put, wayBack], remove: ['copy', 'note'] } });
}

export const readSafetyRows = (storage: PhoneStorage): Promise<unknown[]> =>
  inTransaction(storage, 'rw', async (database) => {
    await unpackFormat1(database);
    return database.safety.toArray();
  });
