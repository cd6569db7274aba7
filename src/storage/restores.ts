// Restores, and the one safety copy that takes them back. Each is a single transaction: all of it, or none.
import { type Database, inTransaction, LONG_WORK, withDatabase } from './database';
import { clearedHead, type Entry } from './history';
import type { Plan } from './restore-plan';
import { headIn, putHead, writeChanges } from './saves';

export interface SafetyNote {
  at: number;
  /** The change counter just after it was made. */
  counter: number;
  /** The safety copy has been brought back, and now holds the data that it replaced. */
  swapped: boolean;
}

interface SafetyCopy {
  rows: unknown[];
  /** What bringing it back does to the log. */
  dropEntries: string[];
  addEntries: Entry[];
}

async function keepSafe(
  database: Database,
  note: Omit<SafetyNote, 'counter'>,
  log: Omit<SafetyCopy, 'rows'>,
): Promise<void> {
  await database.safety.put({ rows: await database.records.toArray(), ...log } satisfies SafetyCopy, 'copy');
  await database.safety.put({ ...note, counter: (await headIn(database)).counter + 1 }, 'note');
}

async function close(database: Database, entry: Entry): Promise<void> {
  await database.entries.put(entry);
  await database.steps.clear();
  await putHead(database, clearedHead(await headIn(database), entry));
}

/** Does nothing, and says so, if another tab has moved the counter since the plan was made. */
export const writeRestore = (
  counter: number,
  plan: Plan,
  log: readonly Entry[],
  entry: Entry,
): Promise<'saved' | 'stale'> =>
  inTransaction(
    'rw',
    async (database) => {
      const head = await headIn(database);
      if (head.last?.id === entry.id) return 'saved';
      if (head.counter !== counter) return 'stale';
      const present = new Set(await database.entries.toCollection().primaryKeys());
      const fresh = log.filter(({ id }) => !present.has(id));
      await keepSafe(
        database,
        { at: entry.at, swapped: false },
        { dropEntries: fresh.map(({ id }) => id), addEntries: [] },
      );
      await writeChanges(database, plan.changes);
      await database.records.bulkPut(plan.raw);
      await database.entries.bulkPut(fresh);
      await close(database, entry);
      return 'saved';
    },
    LONG_WORK,
  );

export const readSafetyNote = (): Promise<SafetyNote | undefined> =>
  withDatabase((database) => database.safety.get('note') as Promise<SafetyNote | undefined>);

/** The current data and the safety copy change places, so this loses nothing and can itself be taken back. */
export const swapWithSafetyCopy = (entry: Entry): Promise<void> =>
  inTransaction(
    'rw',
    async (database) => {
      const [copy, note] = (await database.safety.bulkGet(['copy', 'note'])) as [SafetyCopy?, SafetyNote?];
      if (!copy || !note || (await headIn(database)).last?.id === entry.id) return;
      const dropped = (await database.entries.bulkGet(copy.dropEntries)).filter((each) => each !== undefined);
      const log = { addEntries: dropped, dropEntries: copy.addEntries.map(({ id }) => id) };
      await keepSafe(database, { at: entry.at, swapped: !note.swapped }, log);
      await database.records.clear();
      await database.records.bulkPut(copy.rows);
      await database.entries.bulkDelete(copy.dropEntries);
      await database.entries.bulkPut(copy.addEntries);
      await close(database, entry);
    },
    LONG_WORK,
  );
