import { type Database, inTransaction, LONG_WORK, withDatabase } from './database';
import type { Besides } from './history';
import { type Change, type Commit, follows, type Head, readHead } from './history';
import type { Opened } from './opening';
import { HEAD, opened } from './opening';

export const headIn = async (database: Database): Promise<Head> => readHead((await database.meta.get(HEAD))?.value);

export const putHead = (database: Database, head: Head): Promise<string> =>
  database.meta.put({ key: HEAD, value: head });

export const readStoredHead = (): Promise<Head> => withDatabase(headIn);

/** Reads no log entry but the last, which the head carries, so launch does not slow as the log grows. */
export const readSaved = async (): Promise<Opened> =>
  opened(await inTransaction('r', (database) => Promise.all([database.meta.toArray(), database.records.toArray()])));

export const writePreference = (key: string, value: unknown): Promise<string> =>
  withDatabase((database) => database.meta.put({ key, value }));

export const readStep = (id: string): Promise<unknown> => withDatabase((database) => database.steps.get(id));

export const writeChanges = (database: Database, changes: readonly Change[]): Promise<unknown> =>
  Promise.all(changes.map(({ id, after }) => (after ? database.records.put(after) : database.records.delete(id))));

export const writeBesides = (database: Database, { log, unreadable, safety }: Besides = {}): Promise<unknown> =>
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
  { changes, entry, head, step, dropped, besides }: Commit,
): Promise<unknown> =>
  Promise.all([
    writeBesides(database, besides),
    writeChanges(database, changes),
    database.entries.put(entry),
    step && database.steps.put(step),
    ...dropped.map((id) => database.steps.delete(id)),
    putHead(database, head),
  ]);

export const patienceFor = (commits: readonly Commit[]): number | undefined =>
  commits.some(({ besides }) => besides?.log) ? LONG_WORK : undefined;

/** Writes one commit, unless another tab has moved the counter since it was made. */
export const save = (commit: Commit): Promise<'saved' | 'stale'> =>
  inTransaction(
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
