import { Dexie, type Table } from 'dexie';
import { DATABASE, PATIENCE } from './first-read';
import type { UndoStep } from './history';
import type { LogEntry } from './log-entry';

/** Dexie's versions cover tables and indexes only. The shapes in them are versioned by `FORMAT`. */
export type Database = Dexie & {
  records: Table<unknown, string>;
  entries: Table<LogEntry, string>;
  steps: Table<UndoStep, string>;
  /** The head of the history, and one row for each preference. */
  meta: Table<{ key: string; value: unknown }, string>;
  /** Earlier copies of records, and the way back from the last restore. */
  safety: Table<unknown, string>;
};

/** Hears `close` when the browser or another tab takes the database away, as erasing it does. */
export const connections = new EventTarget();

function connect(): Database {
  // Chrome's default durability may report a write as done before it is on disk.
  const database = new Dexie(DATABASE, { chromeTransactionDurability: 'strict', cache: 'disabled' });
  database.version(1).stores({ records: 'id', entries: 'id', steps: 'id', meta: 'key', safety: '' });
  const lost = (): boolean => connections.dispatchEvent(new Event('close'));
  database.on(
    'ready',
    () => {
      for (const type of ['close', 'versionchange']) database.backendDB().addEventListener(type, lost);
    },
    true,
  );
  return database as Database;
}

let connection: Database | undefined;

type Work<T> = (database: Database) => Promise<T>;

/** For writing a whole log. */
export const LONG_WORK = 600_000;

async function attempt<T>(work: Work<T>, patience: number): Promise<T> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  try {
    connection ??= connect();
    const stalled = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(new Error('The browser’s storage does not answer.')), patience);
    });
    return await Promise.race([connection.open().then((opened) => work(opened as Database)), stalled]);
  } catch (error) {
    connection?.close();
    connection = undefined;
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

/** Tries once more on a new connection, because browsers drop theirs, often on return from the background. */
export const withDatabase = <T>(work: Work<T>, patience = PATIENCE): Promise<T> =>
  attempt(work, patience).catch(() => attempt(work, patience));

export const inTransaction = <T>(mode: 'r' | 'rw', work: Work<T>, patience = PATIENCE): Promise<T> =>
  withDatabase((database) => database.transaction(mode, database.tables, () => work(database)), patience);

export function faultText(error: unknown): string {
  const { name, inner } = Object(error);
  if (name === 'QuotaExceededError' || inner?.name === 'QuotaExceededError') return 'The phone’s storage is full.';
  return 'This browser’s storage cannot be reached.';
}
