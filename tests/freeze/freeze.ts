// Freezes the current format and protocol for a release. What is already frozen is never touched.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { test } from '../support/player';
import { backUp, restoreFrom } from '../support/saves';
import { VERSIONS } from '../support/shapes';

const [format, protocol] = VERSIONS;

function freeze({ folder, shapes }, files = {}) {
  const all = { ...files, 'shapes.txt': shapes() };
  mkdirSync(folder);
  for (const [name, text] of Object.entries(all)) writeFileSync(`${folder}/${name}`, text);
}

/** Every store's rows, as `install` in frozen.spec.ts reads them. */
async function readDatabase() {
  const resultOf = (request) =>
    new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
  const database = await resultOf(indexedDB.open('crypt-companion'));
  const stores = [...database.objectStoreNames].map(async (store) => {
    const table = database.transaction(store).objectStore(store);
    const [rows, keys] = await Promise.all([resultOf(table.getAll()), resultOf(table.getAllKeys())]);
    return { store, keyPath: table.keyPath, rows, keys: table.keyPath ? undefined : keys };
  });
  return JSON.stringify({ name: database.name, version: database.version, stores: await Promise.all(stores) });
}

test(`freeze format ${format.number}`, async ({ player, page }) => {
  test.skip(existsSync(format.folder), 'It is already frozen.');
  const start = process.env.BACKUP ?? `tests/frozen/format-${format.number - 1}/backup.json`;
  await restoreFrom(player, readFileSync(start, 'utf8'));
  await player.says('Restored');
  await player.open('heroes');
  await player.find('button', 'Zoë 🗡', page.getByRole('main')).click();
  // A check changes no hero, and leaves a command with its dice in the Undo history.
  await player.act('INT');
  const database = await page.evaluate(readDatabase);
  const backup = await backUp(player);
  await player.open('heroes');
  await player.tap('More for Zoë 🗡');
  await player.pick('Hand over');
  const [, code] = (await player.field('Link').inputValue()).split('#/receive/');
  freeze(format, { 'backup.json': backup, 'code.txt': `${code}\n`, 'database.json': `${database}\n` });
});

test(`freeze protocol ${protocol.number}`, () => {
  test.skip(existsSync(protocol.folder), 'It is already frozen.');
  freeze(protocol);
});
