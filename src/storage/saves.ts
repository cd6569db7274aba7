import * as v from 'valibot';
import { type Database, inTransaction, withDatabase } from './database';
import {
  type Change,
  type Commit,
  clearedHead,
  type Entry,
  entrySchema,
  type Head,
  readHead,
  type Step,
} from './history';
import {
  copyOf,
  FORMAT,
  isReadable,
  isSingle,
  type Records,
  type SavedRecord,
  sameContent,
  type Unreadable,
  upgrade,
} from './records';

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

export const readCounter = async (): Promise<number> => (await withDatabase(headIn)).counter;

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

export const readStep = (id: string): Promise<Step | undefined> => withDatabase((database) => database.steps.get(id));

/** Newest first. */
export async function readEntries(most: number): Promise<Entry[]> {
  const rows = await withDatabase((database) => database.entries.toCollection().reverse().limit(most).toArray());
  return rows.filter((row) => v.is(entrySchema, row));
}

export const writeChanges = (database: Database, changes: readonly Change[]): Promise<unknown> =>
  Promise.all(changes.map(({ id, after }) => (after ? database.records.put(after) : database.records.delete(id))));

const writeCommit = (database: Database, { changes, entry, head, step, dropped }: Commit): Promise<unknown> =>
  Promise.all([
    writeChanges(database, changes),
    database.entries.put(entry),
    step && database.steps.put(step),
    ...dropped.map((id) => database.steps.delete(id)),
    putHead(database, head),
  ]);

/** Writes one commit, unless another tab has moved the counter since it was made. */
export const save = (commit: Commit): Promise<'saved' | 'stale'> =>
  inTransaction('rw', async (database) => {
    const head = await headIn(database);
    // A write can succeed and still report an error, and its retry must not count it twice.
    if (head.last?.id === commit.entry.id) return 'saved';
    if (head.counter !== commit.head.counter - 1) return 'stale';
    await writeCommit(database, commit);
    return 'saved';
  });

/** Each record's first `before` and last `after`. */
function netChanges(commits: readonly Commit[]): Change[] {
  const net = new Map<string, Change>();
  for (const change of commits.flatMap(({ changes }) => changes)) {
    net.set(change.id, { ...(net.get(change.id) ?? change), after: change.after });
  }
  return [...net.values()];
}

/** Another tab wrote while this one could not. Where both changed a record, both versions are kept. */
async function merge(database: Database, head: Head, commits: readonly Commit[], newId: () => string): Promise<void> {
  for (const { id, before, after } of netChanges(commits)) {
    const row = await database.records.get(id);
    const theirs = row === undefined ? undefined : upgrade(row);
    if (theirs && !isReadable(theirs)) {
      if (after) await database.records.put({ ...after, id: newId() });
      continue;
    }
    const contested = theirs && !isSingle(theirs) && !sameContent(theirs, before) && !sameContent(theirs, after);
    if (contested) await database.records.put(copyOf(theirs, newId(), 'other tab'));
    await writeChanges(database, [{ id, after }]);
  }
  const entries = commits.map(({ entry }) => entry);
  await database.entries.bulkPut(entries);
  await database.steps.clear();
  for (const last of entries.slice(-1))
    await putHead(database, { ...clearedHead(head, last), format: Math.max(FORMAT, head.format) });
}

/** Writes, in order, commits that the player has already seen. They are never resolved again. */
export const saveLate = (waiting: readonly Commit[], newId: () => string): Promise<void> =>
  inTransaction('rw', async (database) => {
    const head = await headIn(database);
    const commits = waiting.slice(waiting.findIndex(({ entry }) => entry.id === head.last?.id) + 1);
    const [first] = commits;
    if (first && head.counter !== first.head.counter - 1) {
      await merge(database, head, commits, newId);
      return;
    }
    await Promise.all(commits.map((commit) => writeCommit(database, commit)));
  });
