import { type Commit, follows } from './commits';
import { type Database, inTransaction, LONG_WORK, type PhoneStorage, withDatabase } from './database';
import { type Change, type Head, isSameHead, type OtherWrites, readHead } from './history';
import { HEAD } from './names';
import { isReadable, type Records, type Unreadable, upgrade } from './records';

// From the database's rows to a saved game that has been checked.

/** What the database holds, apart from the log. */
export interface Saved {
  head: Head;
  records: Records;
  unreadable: readonly Unreadable[];
}

export type Contents = Omit<Saved, 'head'>;
export type Opened = Saved & { local: Record<string, unknown> };

export function sortOut(rows: readonly unknown[]): Contents {
  const all = rows.map((row) => upgrade(row));
  const records = new Map(all.filter(isReadable).map((record) => [record.id, record]));
  return { records, unreadable: all.flatMap((record) => (isReadable(record) ? [] : [record])) };
}

export const headIn = async (database: Database): Promise<Head> => readHead((await database.meta.get(HEAD))?.value);

export const putHead = (database: Database, head: Head): Promise<string> =>
  database.meta.put({ key: HEAD, value: head });

export const readStoredHead = (storage: PhoneStorage): Promise<Head> => withDatabase(storage, headIn);

/** Reads no log entry but the last, which the head carries, so launch does not slow as the log grows. */
export async function readSaved(storage: PhoneStorage): Promise<Opened> {
  const [meta, rows] = await inTransaction(storage, 'r', (database) =>
    Promise.all([database.meta.toArray(), database.records.toArray()]),
  );
  const { [HEAD]: head, ...local } = Object.fromEntries(meta.map(({ key, value }) => [key, value]));
  return { head: readHead(head), local, ...sortOut(rows) };
}

export const putLocal = (storage: PhoneStorage, key: string, value: unknown): Promise<string> =>
  withDatabase(storage, (database) => database.meta.put({ key, value }));

export const readAction = (storage: PhoneStorage, id: string): Promise<unknown> =>
  withDatabase(storage, (database) => database.steps.get(id));

export const writeChanges = (database: Database, changes: readonly Change[]): Promise<unknown> =>
  Promise.all(changes.map(({ id, after }) => (after ? database.records.put(after) : database.records.delete(id))));

export function writeOthers(database: Database, { log, unreadable, safety }: OtherWrites = {}): Promise<unknown> {
  const safetyKeys = safety?.put.map(({ id }) => id);
  return Promise.all([
    log && database.entries.bulkDelete([...log.remove]),
    log && database.entries.bulkPut(log.put),
    unreadable && database.records.bulkDelete([...unreadable.remove]),
    unreadable && database.records.bulkPut(unreadable.put.map(({ raw }) => raw)),
    safety && database.safety.bulkDelete([...safety.remove]),
    safety && database.safety.bulkPut(safety.put, safetyKeys),
  ]);
}

export const writeCommit = (database: Database, commit: Commit): Promise<unknown> =>
  Promise.all([
    writeOthers(database, commit.otherWrites),
    writeChanges(database, commit.changes),
    database.entries.put(commit.entry),
    commit.action && database.steps.put(commit.action),
    ...commit.dropped.map((id) => database.steps.delete(id)),
    putHead(database, commit.head),
  ]);

export const patienceFor = (commits: readonly Commit[]): number | undefined =>
  commits.some(({ otherWrites }) => otherWrites?.log) ? LONG_WORK : undefined;

type Outcome = 'saved' | 'stale';

/** The writes go out behind the read of the head, without waiting for it, and are rolled back if it has moved. */
async function writeIfNext(database: Database, commit: Commit): Promise<Outcome> {
  let instead: Outcome | undefined;
  const check = (row?: { value: unknown }): void => {
    // Undo's lists are most of a head, and play no part in this.
    const head = readHead({ ...Object(row?.value), undo: [], redo: [] });
    // A write can succeed and still report an error, and its retry must not count it twice.
    if (head.last?.id === commit.entry.id) instead = 'saved';
    else if (!follows(commit, head)) instead = 'stale';
    if (instead) throw new Error('The head has moved.');
  };
  const write = (): Promise<unknown> => Promise.all([database.meta.get(HEAD, check), writeCommit(database, commit)]);
  await database.transaction('rw', database.tables, write).catch((error) => instead ?? Promise.reject(error));
  return instead ?? 'saved';
}

/** Writes one commit, unless another tab has moved the counter since it was made. */
export const save = (storage: PhoneStorage, commit: Commit): Promise<Outcome> =>
  withDatabase(storage, (database) => writeIfNext(database, commit), patienceFor([commit]));

/** Writes a head whose messages alone have changed, unless another tab has saved since `before`. */
export const saveHead = (storage: PhoneStorage, before: Head, head: Head): Promise<Outcome> =>
  inTransaction(storage, 'rw', async (database) => {
    if (!isSameHead(before, await headIn(database))) return 'stale';
    await putHead(database, head);
    return 'saved';
  });
