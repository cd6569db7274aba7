import { type Commit, follows } from './commits';
import { type Database, inTransaction, LONG_WORK, type PhoneStorage, withDatabase } from './database';
import { type Change, type Head, isSameHead, type OtherWrites, readHead } from './history';
import { HEAD } from './names';
import { isReadable, type Records, type SavedRecord, type Unreadable, upgrade } from './records';

// From the database's rows to a saved game that has been checked.

export type Rows = [meta: { key: string; value: unknown }[], records: unknown[]];

/** What the database holds, apart from the log. */
export interface Saved {
  head: Head;
  records: Records;
  unreadable: readonly Unreadable[];
}

export type Opened = Saved & { local: Record<string, unknown> };

export function sortOut(rows: readonly unknown[]): Omit<Saved, 'head'> {
  const records = new Map<string, SavedRecord>();
  const unreadable: Unreadable[] = [];
  for (const record of rows.map((row) => upgrade(row))) {
    if (isReadable(record)) records.set(record.id, record);
    else unreadable.push(record);
  }
  return { records, unreadable };
}

export function opened([meta, rows]: Rows): Opened {
  const { [HEAD]: head, ...local } = Object.fromEntries(meta.map(({ key, value }) => [key, value]));
  return { head: readHead(head), local, ...sortOut(rows) };
}

export const headIn = async (database: Database): Promise<Head> => readHead((await database.meta.get(HEAD))?.value);

export const putHead = (database: Database, head: Head): Promise<string> =>
  database.meta.put({ key: HEAD, value: head });

export const readStoredHead = (storage: PhoneStorage): Promise<Head> => withDatabase(storage, headIn);

/** Reads no log entry but the last, which the head carries, so launch does not slow as the log grows. */
export const readSaved = async (storage: PhoneStorage): Promise<Opened> =>
  opened(
    await inTransaction(storage, 'r', (database) => Promise.all([database.meta.toArray(), database.records.toArray()])),
  );

export const putLocal = (storage: PhoneStorage, key: string, value: unknown): Promise<string> =>
  withDatabase(storage, (database) => database.meta.put({ key, value }));

export const readAction = (storage: PhoneStorage, id: string): Promise<unknown> =>
  withDatabase(storage, (database) => database.steps.get(id));

export const writeChanges = (database: Database, changes: readonly Change[]): Promise<unknown> =>
  Promise.all(changes.map(({ id, after }) => (after ? database.records.put(after) : database.records.delete(id))));

export const writeOthers = (database: Database, { log, unreadable, safety }: OtherWrites = {}): Promise<unknown> =>
  Promise.all(
    [
      log && [database.entries.bulkDelete([...log.remove]), database.entries.bulkPut(log.put)],
      unreadable && [
        database.records.bulkDelete([...unreadable.remove]),
        database.records.bulkPut(unreadable.put.map(({ raw }) => raw)),
      ],
      safety && [
        database.safety.bulkDelete([...safety.remove]),
        database.safety.bulkPut(
          safety.put,
          safety.put.map(({ id }) => id),
        ),
      ],
    ].flat(),
  );

export const writeCommit = (
  database: Database,
  { changes, entry, head, action, dropped, otherWrites }: Commit,
): Promise<unknown> =>
  Promise.all([
    writeOthers(database, otherWrites),
    writeChanges(database, changes),
    database.entries.put(entry),
    action && database.steps.put(action),
    ...dropped.map((id) => database.steps.delete(id)),
    putHead(database, head),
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
  await database
    .transaction('rw', database.tables, () =>
      Promise.all([database.meta.get(HEAD, check), writeCommit(database, commit)]),
    )
    .catch((error) => instead ?? Promise.reject(error));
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
