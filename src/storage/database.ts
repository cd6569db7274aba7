import { Dexie, type Table } from 'dexie';
import type { Entry, Step } from './history';

/** Dexie's versions cover tables and indexes only. The shapes in them are versioned by `FORMAT`. */
export type Database = Dexie & {
  records: Table<unknown, string>;
  entries: Table<Entry, string>;
  steps: Table<Step, string>;
  /** The head of the history, and one row for each preference. */
  meta: Table<{ key: string; value: unknown }, string>;
  /** The data as it was before the last restore. */
  safety: Table<unknown, string>;
};

function connect(): Database {
  // Chrome's default durability may report a write as done before it is on disk.
  const database = new Dexie('crypt-companion', { chromeTransactionDurability: 'strict', cache: 'disabled' });
  database.version(1).stores({ records: 'id', entries: 'id', steps: 'id', meta: 'key', safety: '' });
  return database as Database;
}

let connection: Database | undefined;

/** Safari's IndexedDB can stall without ever answering. */
const PATIENCE = 5000;

async function attempt<T>(work: (database: Database) => Promise<T>): Promise<T> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  try {
    connection ??= connect();
    const stalled = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(new Error('The browser’s storage does not answer.')), PATIENCE);
    });
    await Promise.race([connection.open(), stalled]);
    clearTimeout(timer);
    return await work(connection);
  } catch (error) {
    clearTimeout(timer);
    connection?.close();
    connection = undefined;
    throw error;
  }
}

/** Tries once more on a new connection, because browsers drop theirs, often on return from the background. */
export const withDatabase = <T>(work: (database: Database) => Promise<T>): Promise<T> =>
  attempt(work).catch(() => attempt(work));

export const inTransaction = <T>(mode: 'r' | 'rw', work: (database: Database) => Promise<T>): Promise<T> =>
  withDatabase((database) => database.transaction(mode, database.tables, () => work(database)));

export function faultText(error: unknown): string {
  const { name, inner } = Object(error);
  if (name === 'QuotaExceededError' || inner?.name === 'QuotaExceededError') return 'The phone’s storage is full.';
  return 'This browser’s storage cannot be reached.';
}
