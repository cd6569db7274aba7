import { Dexie, type DexieOptions, type Table } from 'dexie';
import type { SavedAction } from './history';
import type { LogEntry } from './log-entry';
import { DATABASE } from './names';

/** Dexie's versions cover tables and indexes only. The shapes in them are versioned by `FORMAT`. */
export type Database = Dexie & {
  records: Table<unknown, string>;
  entries: Table<LogEntry, string>;
  steps: Table<SavedAction, string>;
  /** The head of the history, and one row for each local value, such as a preference. */
  meta: Table<{ key: string; value: unknown }, string>;
  /** Earlier copies of records, and the way back from the last restore. */
  safety: Table<unknown, string>;
};

/** One phone's IndexedDB. */
export interface PhoneStorage {
  /** Only needed for another IndexedDB than the browser's. */
  options?: DexieOptions;
  connection?: Database;
  /** Called when the browser or another tab takes the database away, as erasing it does. */
  onLost?: () => unknown;
}

function connect(storage: PhoneStorage): Database {
  // Chrome's default durability may report a write as done before it is on disk.
  const options: DexieOptions = { chromeTransactionDurability: 'strict', cache: 'disabled', ...storage.options };
  const database = new Dexie(DATABASE, options);
  database.version(1).stores({ records: 'id', entries: 'id', steps: 'id', meta: 'key', safety: '' });
  const lost = (): unknown => storage.onLost?.();
  const watch = (): void => {
    for (const type of ['close', 'versionchange']) database.backendDB().addEventListener(type, lost);
  };
  database.on('ready', watch, true);
  return database as Database;
}

type Mode = 'r' | 'rw';
type Work<T> = (database: Database) => Promise<T>;

/** In milliseconds. Safari's IndexedDB can stall without ever answering, which must not stall the game. */
const PATIENCE = 5000;
/** For writing a whole log. */
export const LONG_WORK = 600_000;

async function attempt<T>(storage: PhoneStorage, work: Work<T>, patience: number): Promise<T> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  try {
    storage.connection ??= connect(storage);
    const stalled = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(new Error('The browser’s storage does not answer.')), patience);
    });
    return await Promise.race([storage.connection.open().then((opened) => work(opened as Database)), stalled]);
  } catch (error) {
    storage.connection?.close();
    storage.connection = undefined;
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

/** Tries once more on a new connection, because browsers drop theirs, often on return from the background. */
export const withDatabase = <T>(storage: PhoneStorage, work: Work<T>, patience = PATIENCE): Promise<T> =>
  attempt(storage, work, patience).catch(() => attempt(storage, work, patience));

export const inTransaction = <T>(storage: PhoneStorage, mode: Mode, work: Work<T>, patience = PATIENCE): Promise<T> =>
  withDatabase(storage, (database) => database.transaction(mode, database.tables, () => work(database)), patience);

export function faultText(error: unknown): string {
  const { name, inner } = Object(error);
  if (name === 'QuotaExceededError' || inner?.name === 'QuotaExceededError') return 'The phone’s storage is full.';
  return 'This browser’s storage cannot be reached.';
}
