// What players saved with each released format must open, whole, in every later version. Never edit tests/frozen.
import { readFileSync } from 'node:fs';
import { expect, linkSays, test } from './support/live';
import { restoreFrom } from './support/saves';
import { frozenNumbers } from './support/shapes';

const FORMATS = frozenNumbers('format');
const frozen = (format, name) => readFileSync(`tests/frozen/format-${format}/${name}`, 'utf8').trim();
const orderOf = ({ page }) => page.getByRole('list', { name: 'Turn order' });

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

/** Format 2's saves were played on from format 1's. */
async function expectAdditions(player) {
  const main = player.page.getByRole('main');
  await player.open('table');
  await expect(player.button('Poison, Pat')).toHaveAttribute('aria-pressed', 'true');
  await expect(player.button('Reveal, Mimic 1')).toBeVisible();
  await expect(main).toContainText('The Dry Vestry');
  await player.open('adventures');
  await expect(player.find('link', 'The Drowned Bell')).toBeVisible();
  await player.open('gear');
  await expect(main).toContainText('Torch');
  await player.open('heroes');
  await player.find('button', 'Bryn', main).click();
  await player.open('sheet');
  await expect(main).toContainText('Human Thief · evil');
  await expect(player.page.locator('html')).toHaveAttribute('data-colour', 'rose');
}

/** Format 3's added a written adventure and a made one, each with its map. */
async function expectDungeons(player) {
  for (const name of ['The Goblin Post', 'The Admiral Wants a Crew']) {
    await player.open('adventures');
    await player.find('link', name).click();
    await expect(player.page.getByRole('img', { name: /^Map of/ }).first()).toBeVisible();
  }
}

async function expectEverything(player, format) {
  const main = player.page.getByRole('main');
  await expectZoe(player);
  await player.open('table');
  await expect(orderOf(player)).toContainText(/Pat.*Troll 1\s+HP 2\/3/);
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
  if (format >= 2) await expectAdditions(player);
  if (format >= 3) await expectDungeons(player);
}

for (const format of FORMATS) {
  test(`a format ${format} backup restores`, async ({ player }) => {
    await restoreFrom(player, frozen(format, 'backup.json'));
    await player.says('Restored');
    await expectEverything(player, format);
  });

  test(`a format ${format} link opens, with its homebrew`, async ({ player }) => {
    await player.open(`receive/${frozen(format, 'code.txt')}`);
    await player.tap('Accept');
    await player.says('Received');
    await expectZoe(player);
  });
}

// Formats 1 and 2 were frozen with more in their databases, and have tests of their own below.
for (const format of FORMATS.filter((each) => each > 2)) {
  test(`a format ${format} database opens, and its last action can be undone`, async ({ player }) => {
    await install(player, JSON.parse(frozen(format, 'database.json')));
    await player.open('play');
    await player.act('Undo');
    await expectEverything(player, format);
  });
}

test('a format 2 adventure and table code open', async ({ player }) => {
  await player.open(`receive/${frozen(2, 'adventure-code.txt')}`);
  await player.act('Accept');
  await player.open('table');
  await player.act('Open room, The Reed Landing');
  await expect(orderOf(player)).toContainText('Snaggle');
  await player.open(`join/${frozen(2, 'table-code.txt')}`);
  await expect(player.button('Join the table')).toBeVisible();
});

/** Lays a frozen database down before the app has run. A table with no key path lists its `keys`. */
async function install({ page, url }, database) {
  await page.goto(`${url}icon.svg`);
  await page.evaluate(async ({ name, version, stores }) => {
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => {
      for (const { store, keyPath, rows, keys } of stores) {
        const made = opening.result.createObjectStore(store, { keyPath });
        for (const [at, row] of rows.entries()) made.put(row, keys?.[at]);
      }
    };
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    opening.result.close();
  }, database);
}

test('a hero who was only in a format 1 safety copy is an earlier copy, and its take-back still works', async ({
  player,
}) => {
  const database = JSON.parse(frozen(1, 'database.json'));
  const { rows } = database.stores.find(({ store }) => store === 'records');
  const osric = rows.find(({ body }) => body.name === 'Osric');
  const lost = { ...osric, id: 'lost', hidden: false, body: { ...osric.body, name: 'Maeve' } };
  const copy = { rows: [...rows, lost], dropEntries: [], addEntries: [] };
  const note = { at: 1798195231690, counter: 3, swapped: false };
  Object.assign(
    database.stores.find(({ store }) => store === 'safety'),
    { keys: ['copy', 'note'], rows: [copy, note] },
  );
  await install(player, database);
  await player.open('settings');
  await expect(player.button('Bring back Maeve')).toBeVisible();
  await player.act('Take back the restore');
  await player.open('heroes');
  await expect(player.button('More for Maeve')).toBeVisible();
});

test('a format 1 database opens, and its last action can be undone', async ({ player }) => {
  await install(player, JSON.parse(frozen(1, 'database.json')));
  await expectEverything(player, 1);
  await player.tab('Table');
  await player.act('Undo Hurt 1');
  await expect(orderOf(player)).toContainText('Troll 1 HP 3/3');
});

test('a format 2 database opens, with its earlier copy, its table, and a roll that can be corrected', async ({
  player,
}) => {
  await install(player, JSON.parse(frozen(2, 'database.json')));
  await player.open('table');
  await expect(orderOf(player)).toContainText('Ann HP 7/7');
  await player.says('Waiting for Ann, out of reach');
  await player.until(async () => {
    await player.button('Correct combat die').first().click();
    await player.pick(3);
  });
  await expect(orderOf(player)).toContainText('Not answered: defend against 3');
  await expectEverything(player, 2);
  await player.open('heroes');
  await expect(player.button('Bring back Maeve')).toBeVisible();
});

const midFight = (name) => readFileSync(`tests/frozen/fight-of-format-3/${name}`, 'utf8');

for (const [what, open] of [
  ['database', (player) => install(player, JSON.parse(midFight('database.json')))],
  ['backup', (player) => restoreFrom(player, midFight('backup.json')).then(() => player.says('Restored'))],
]) {
  test(`a format 3 ${what} opens in mid-fight, with two blows waiting`, async ({ player }) => {
    await open(player);
    await player.open('table');
    await expect(player.page.getByRole('main')).toContainText('Goblin 2 has nobody in reach. Snaggle hits Kay');
    await expect(player.button('Play the foes')).toHaveCount(0);
    await player.tableDice();
    await player.act('Defend against 2', 0);
    await player.act('Defend against 2', 1);
    await expect(orderOf(player)).toContainText(/Kay\s+HP 4\/7/);
    await expect(player.button('Defend against')).toHaveCount(0);
    await player.tableDice();
    await player.act('Next turn');
    await expect(player.button('End turn')).toBeVisible();
    // Galen had begun to serve, so this is his quest.
    await player.tap('More for the adventure');
    await player.until(() => player.pick('Turn back'));
    await player.tap('To town');
    await expect(player.find('list', 'The party')).not.toContainText('Galen');
  });
}

test('a live table from format 3 carries on once its phones are updated', async ({ player: gm, otherPhone, relay }) => {
  const ann = await otherPhone();
  const { name, version } = JSON.parse(frozen(3, 'database.json'));
  for (const [phone, file] of [
    [gm, 'gm'],
    [ann, 'player'],
  ]) {
    // It was saved with no relay, so it is given the test's.
    const saved = readFileSync(`tests/frozen/table-of-format-3/${file}.json`, 'utf8');
    const { stores } = JSON.parse(saved.replace(/"relays":\s*\[\]/, `"relays":["${relay.url}"]`));
    const { rows } = stores.find(({ store }) => store === 'meta');
    rows.push({ key: 'relays', value: relay.url }, { key: 'ice', value: '' }, { key: 'tableDice', value: true });
    await install(phone, { name, version, stores });
    await phone.open(phone === gm ? 'table' : 'play');
  }
  await linkSays(ann, 'Live');
  await ann.act('Defend against 2', 0);
  await ann.act('Defend against 1', 0);
  await expect(orderOf(gm)).toContainText(/Ann\s+HP 4\/7/);
});
