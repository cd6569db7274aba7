import { readFileSync } from 'node:fs';
import { expect } from './player';

/** Taps Back up, and gives the text of the file that it downloads. */
export async function backUp(player) {
  await player.open('settings');
  const download = player.page.waitForEvent('download');
  await player.tap('Back up');
  return readFileSync(await (await download).path(), 'utf8');
}

export async function restoreFrom(player, text, name = 'backup.json') {
  await player.open('settings');
  await player.page
    .getByLabel('Restore from file')
    .setInputFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(text) });
}

/** Reads a table of the app's database, or first writes rows to it, behind the app's back. */
export const table = (page, name, rows = []) =>
  page.evaluate(
    ([store, puts]) =>
      new Promise((resolve, reject) => {
        const opening = indexedDB.open('crypt-companion');
        opening.onsuccess = () => {
          const transaction = opening.result.transaction(store, 'readwrite');
          for (const row of puts) transaction.objectStore(store).put(row);
          const all = transaction.objectStore(store).getAll();
          transaction.onabort = () => reject(transaction.error);
          transaction.oncomplete = () => {
            opening.result.close();
            resolve(all.result);
          };
        };
      }),
    [name, rows],
  );

/** Waits until the log holds this many entries. */
export const logged = (page, count) => expect.poll(() => table(page, 'entries')).toHaveLength(count);
