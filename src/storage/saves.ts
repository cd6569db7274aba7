import { type Commit, follows } from './commits';
import { type Database, inTransaction, LONG_WORK, type PhoneStorage, withDatabase } from './database';
import { type Change, type Head, isSameHead, type OtherWrites, readHead } from './history';
import { HEAD } from './names';
import { type Opened, opened } from './opening';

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

/** Writes one commit, unless another tab has moved the counter since it was made. */
export const save = (storage: PhoneStorage, commit: Commit): Promise<'saved' | 'stale'> =>
  inTransaction(
    storage,
    'rw',
    async (database) => {
      const head = await headIn(database);
      // A write can succeed and still report an error, and its retry must not count it twice.
      if (head.last?.id === commit.entry.id) return 'saved';
      if (!follows(commit, head)) return 'stale';
      await writeCommit(database, commit);
      return 'saved';
    },
    patienceFor([commit]),
  );

/** Writes a head whose messages alone have changed, unless another tab has saved since `before`. */
export const saveHead = (storage: PhoneStorage, before: Head, head: Head): Promise<'saved' | 'stale'> =>
  inTransaction(storage, 'rw', async (database) => {
    if (!isSameHead(before, await headIn(database))) return 'stale';
    await putHead(database, head);
    return 'saved';
  });
