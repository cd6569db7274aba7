import { Dexie as Shared } from 'dexie';
import { IDBKeyRange } from 'fake-indexeddb';

/** One phone's storage. While it is `full`, every write fails as it does on a full disk. */
export const disk = { indexedDB: undefined, full: false };

export class Dexie extends Shared {
  constructor(name, options) {
    super(name, { ...options, indexedDB: disk.indexedDB, IDBKeyRange });
    this.use({
      stack: 'dbcore',
      create: (core) => ({
        ...core,
        table(table) {
          const real = core.table(table);
          const refused = () => Shared.Promise.reject(new DOMException('Full', 'QuotaExceededError'));
          return { ...real, mutate: (request) => (disk.full ? refused() : real.mutate(request)) };
        },
      }),
    });
  }
}
