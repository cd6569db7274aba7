import { Dexie } from 'dexie';
import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';

/** Storage in memory. While it is `full`, every write fails as it does on a full disk. */
export function newStorage(indexedDB = new IDBFactory()) {
  const refused = () => Dexie.Promise.reject(new DOMException('Full', 'QuotaExceededError'));
  const guarded = (table) => ({ ...table, mutate: (request) => (storage.full ? refused() : table.mutate(request)) });
  const addon = (database) =>
    database.use({ stack: 'dbcore', create: (core) => ({ ...core, table: (name) => guarded(core.table(name)) }) });
  const storage = { full: false, options: { indexedDB, IDBKeyRange, addons: [addon] } };
  return storage;
}
