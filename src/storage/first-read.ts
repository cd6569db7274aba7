// The read that the first screen waits for. It needs no Dexie, which takes longer to load than this takes to finish.

export const DATABASE = 'crypt-companion';

/** In milliseconds. Safari's IndexedDB can stall without ever answering, which must not stall the game. */
export const PATIENCE = 5000;

export type Rows = [meta: { key: string; value: unknown }[], records: unknown[]];

/** It writes nothing: where there is no database yet, it leaves the making of one to Dexie. */
export const readRows = (): Promise<Rows> =>
  new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE);
    const timer = setTimeout(reject, PATIENCE);
    const finish = (rows: Rows): void => {
      clearTimeout(timer);
      resolve(rows);
    };
    request.onerror = reject;
    request.onupgradeneeded = () => {
      request.onerror = (event) => event.preventDefault();
      request.transaction?.abort();
      finish([[], []]);
    };
    request.onsuccess = () => {
      try {
        const transaction = request.result.transaction(['meta', 'records']);
        const [meta, records] = [transaction.objectStore('meta').getAll(), transaction.objectStore('records').getAll()];
        records.onsuccess = () => finish([meta.result, records.result]);
        transaction.onabort = reject;
      } catch (error) {
        reject(error);
      }
      request.result.close();
    };
  });
