// What players saved with each released format must open, whole, in every later version. Never edit tests/frozen.
import { readFileSync } from 'node:fs';
import { expect, test } from './support/player';
import { restoreFrom } from './support/saves';

const frozen = (name) => readFileSync(`tests/frozen/format-1/${name}`, 'utf8');

async function expectZoe(player) {
  await player.open('heroes');
  await player.find('button', 'Zoë 🗡', player.page.getByRole('main')).click();
  await player.meter('Hit points', 2);
  await player.meter('Mana', 11);
  await expect(player.button('Poisoned')).toHaveAttribute('aria-pressed', 'true');
  for (const name of ['Minor Bless · 2', 'INT 11', 'Attack 3 Moon Knife', 'Cast Ember again'])
    await expect(player.button(name)).toBeVisible();
  await player.open('sheet');
  await expect(player.field('Notes')).toHaveValue('Owes Thuran 5 gold.\nFears frogs.');
  await expect(player.button('Gold')).toContainText('533 GP');
}

async function expectEverything(player) {
  const main = player.page.getByRole('main');
  await expectZoe(player);
  await player.open('table');
  await expect(player.page.getByRole('list', { name: 'Turn order' })).toContainText(/Pat.*Troll 1 HP 2\/3/);
  await player.tap('Add foe');
  await expect(player.button('Start Bridge')).toBeVisible();
  await player.open('adventures');
  await expect(player.button('Open room, Bridge')).toBeVisible();
  await player.open('settings');
  await expect(player.find('checkbox', 'Foes block on black')).toBeChecked();
  await player.open('log');
  await expect(main).toContainText('Tell the GM: 6 damage');
  await player.open('heroes');
  await expect(player.button('Bring back Osric')).toBeVisible();
  await player.tap('Brannoc');
  await expect(main).toContainText('To hit +15%');
}

test('a format 1 backup restores', async ({ player }) => {
  await restoreFrom(player, frozen('backup.json'));
  await player.says('Restored');
  await expectEverything(player);
});

test('a format 1 link opens, with its homebrew', async ({ player }) => {
  await player.open(`receive/${frozen('code.txt').trim()}`);
  await player.tap('Accept');
  await player.says('Received');
  await expectZoe(player);
});

/** Lays a frozen database down before the app has run, with any rows for its `safety` table by their keys. */
async function install({ page, url }, database, safety = {}) {
  await page.goto(`${url}icon.svg`);
  await page.evaluate(
    async ([{ name, version, stores }, keyed]) => {
      const opening = indexedDB.open(name, version);
      opening.onupgradeneeded = () => {
        for (const { store, keyPath, rows } of stores) {
          const made = opening.result.createObjectStore(store, { keyPath });
          for (const row of rows) made.put(row);
          if (store === 'safety') for (const [key, row] of Object.entries(keyed)) made.put(row, key);
        }
      };
      await new Promise((resolve) => opening.addEventListener('success', resolve));
      opening.result.close();
    },
    [database, safety],
  );
}

test('a hero who was only in a format 1 safety copy is an earlier copy, and its take-back still works', async ({
  player,
}) => {
  const database = JSON.parse(frozen('database.json'));
  const { rows } = database.stores.find(({ store }) => store === 'records');
  const osric = rows.find(({ body }) => body.name === 'Osric');
  const lost = { ...osric, id: 'lost', hidden: false, body: { ...osric.body, name: 'Maeve' } };
  const copy = { rows: [...rows, lost], dropEntries: [], addEntries: [] };
  await install(player, database, { copy, note: { at: 1798195231690, counter: 3, swapped: false } });
  await player.open('settings');
  await expect(player.button('Bring back Maeve')).toBeVisible();
  await player.act('Take back the restore');
  await player.open('heroes');
  await expect(player.button('More for Maeve')).toBeVisible();
});

test('a format 1 database opens, and its last action can be undone', async ({ player, page }) => {
  await install(player, JSON.parse(frozen('database.json')));
  await expectEverything(player);
  await player.tab('Table');
  await player.act('Undo Hurt 1');
  await expect(page.getByRole('list', { name: 'Turn order' })).toContainText('Troll 1 HP 3/3');
});
