import { type Database, inTransaction, LONG_WORK, withDatabase } from './database';
import type { Besides } from './history';
import { type Change, type Commit, follows, type Head, readHead } from './history';
import { isReadable, type Records, type SavedRecord, type Unreadable, upgrade } from './records';

/** What the database holds, apart from the log. */
export interface Saved {
  head: Head;
  records: Records;
  unreadable: readonly Unreadable[];
}

const HEAD = 'head';

export const headIn = async (database: Database): Promise<Head> => readHead((await database.meta.get(HEAD))?.value);

export const putHead = (database: Database, head: Head): Promise<string> =>
  database.meta.put({ key: HEAD, value: head });

export const readStoredHead = (): Promise<Head> => withDatabase(headIn);

export function sortOut(rows: readonly unknown[]): Omit<Saved, 'head'> {
  const records = new Map<string, SavedRecord>();
  const unreadable: Unreadable[] = [];
  for (const record of rows.map((row) => upgrade(row))) {
    if (isReadable(record)) records.set(record.id, record);
    else unreadable.push(record);
  }
  return { records, unreadable };
}

/** Reads no log entry but the last, which the head carries, so launch does not slow as the log grows. */
export async function readSaved(): Promise<Saved & { preferences: Record<string, unknown> }> {
  const [meta, rows] = await inTransaction('r', (database) =>
    Promise.all([database.meta.toArray(), database.records.toArray()]),
  );
  const { [HEAD]: head, ...preferences } = Object.fromEntries(meta.map(({ key, value }) => [key, value]));
  return { head: readHead(head), preferences, ...sortOut(rows) };
}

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
