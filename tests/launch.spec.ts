import { FULL } from './support/matrix';
import { expect, playerOn, test } from './support/player';

const SNAPSHOT = 'crypt-companion snapshot';

/** Opens a new tab, and keeps the app's code from it until `start`. */
async function launch(player, path = '') {
  const page = await player.page.context().newPage();
  let letIn = () => undefined;
  const held = new Promise((resolve) => (letIn = resolve));
  await page.route('**/assets/*.js', (route) => held.then(() => route.continue()));
  await page.addInitScript(() => {
    window.ready = new Promise((resolve) => addEventListener('app-ready', () => resolve(true)));
  });
  // The launch script asks for the code once it has shown whatever it is going to.
  await Promise.all([page.waitForRequest('**/assets/*.js'), page.goto(player.url + path, { waitUntil: 'commit' })]);
  const start = async () => {
    letIn();
    await page.evaluate(() => window.ready);
  };
  return Object.assign(playerOn(page, player.url), { start });
}

/** Does something on Play, and waits until that has been kept for the next launch. */
async function kept({ page }, action) {
  const snapshot = () => page.evaluate((key) => localStorage.getItem(key), SNAPSHOT);
  const before = await snapshot();
  await action();
  await expect.poll(async () => (await snapshot()) || before).not.toBe(before);
}

/** The same picture, from the same elements. */
async function expectSeamless(tab) {
  const picture = () =>
    tab.page.evaluate(() => [
      document.body.textContent,
      ...[...document.body.querySelectorAll('*')].map((each) => {
        const { x, y, width, height } = each.getBoundingClientRect();
        const { color, backgroundColor } = getComputedStyle(each);
        return [...[x, y, width, height].map(Math.round), color, backgroundColor, each.value, each.checked].join();
      }),
    ]);
  await tab.page.evaluate(() => {
    window.elements = [...document.body.querySelectorAll('*')];
  });
  const before = await picture();
  await tab.start();
  expect(
    await tab.page.evaluate(() => window.elements.filter((each) => !each.isConnected).map((each) => each.outerHTML)),
  ).toEqual([]);
  expect(await picture()).toEqual(before);
}

test('Play and New hero show before any code has run, and the app takes them over unseen', async ({ player }) => {
  const first = await launch(player);
  await expect(first.button('Create hero')).toBeVisible();
  await expectSeamless(first);
  await first.page.close();

  await player.create('Wizard', { name: '<b>Wren</b> & co' });
  await player.act('Poisoned');
  await player.act('Hurt 1');
  await kept(player, () => player.act('INT'));
  const next = await launch(player);
  await next.meter('Hit points', 3);
  await expect(next.page.getByRole('banner')).toContainText('<b>Wren</b> & co');
  await expectSeamless(next);

  // A launch that changes nothing leaves a snapshot as good as the one that it found.
  await next.page.evaluate((key) => localStorage.removeItem(key), SNAPSHOT);
  await kept(next, () => next.page.reload());
  await (await launch(player)).meter('Hit points', 3);
});

test('taps and keystrokes before the code has run count exactly once', async ({ player }) => {
  const first = await launch(player);
  await first.find('radio', 'Barbarian').check();
  await first.find('radio', 'Knight').check();
  await first.field('Name').fill('Kay');
  await first.page.keyboard.type(' the Bol');
  await first.start();
  await first.page.keyboard.type('d');
  await kept(first, () => first.tap('Create hero'));
  await expect(first.page.getByRole('banner')).toContainText('Kay the Bold');

  const next = await launch(player);
  for (const name of ['Hurt 1', 'Hurt 1', 'Raise modifier', 'STR', 'STR']) await next.tap(name);
  await next.tab('Gear');
  await next.start();
  await expect(next.button('Add loot')).toBeVisible();
  await expect(next.button('Undo')).toHaveAccessibleName(/STR \+ 1/);
  await next.act('Undo');
  await next.tab('Play');
  // A Knight has 7 hit points.
  await next.meter('Hit points', 5);
  await expect(next.button('Undo')).toHaveAccessibleName(/Hurt 1/);
});

test('a class, a race and an alignment, all chosen before the code has run, all count', async ({ player }) => {
  const tab = await launch(player);
  const choices = ['Wizard', 'Elf', 'Neutral'];
  for (const choice of choices) await tab.find('radio', choice).check();
  await tab.start();
  for (const choice of choices) await expect(tab.find('radio', choice)).toBeChecked();
  await tab.tap('Create hero');
  await expect(tab.page.getByRole('banner')).toContainText('Elf Wizard');
});

test('Create hero, tapped again and again before the code has run, makes one hero', async ({ player }) => {
  const tab = await launch(player);
  const name = await tab.field('Name').inputValue();
  for (let tap = 0; tap < 3; tap++) await tab.tap('Create hero');
  await tab.start();
  await expect(tab.page.getByRole('banner')).toContainText(name);
  await tab.act('Undo');
  await expect(tab.button('Create hero')).toBeVisible();
});

test('a snapshot is shown only while it is what is saved', FULL, async ({ player, page }) => {
  const expectOrdinary = async (path) => {
    const tab = await launch(player, path);
    await expect(tab.page.getByRole('meter')).toHaveCount(0);
    await tab.page.close();
  };
  const inStorage = (change) => page.evaluate(change, SNAPSHOT);
  await player.open();
  await kept(player, () => player.create('Knight'));
  await expectOrdinary('#/lookup');

  // A crash, or another tab, leaves the snapshot behind the database.
  const early = await inStorage((key) => localStorage.getItem(key));
  const putBack = () => page.evaluate(([key, text]) => localStorage.setItem(key, text), [SNAPSHOT, early]);
  await kept(player, () => player.act('Hurt 1'));
  await putBack();
  await expectOrdinary();
  // Undo, like a restore, brings the same figures back, but not the same result.
  await kept(player, () => player.act('Undo'));
  await putBack();
  await expectOrdinary();

  await kept(player, () => player.tableDice());
  await inStorage((key) =>
    localStorage.setItem(key, localStorage.getItem(key).replace(document.documentElement.dataset.build, 'an update')),
  );
  await expectOrdinary();

  await kept(player, () => player.act('Hurt 1'));
  await page.goto(`${player.url}icon.svg`);
  await page.evaluate(
    () => new Promise((resolve) => indexedDB.deleteDatabase('crypt-companion').addEventListener('success', resolve)),
  );
  await expectOrdinary();
  expect(await inStorage((key) => localStorage.getItem(key))).toBeNull();
});

test(
  'a snapshot that cannot be renewed is emptied, and the next launch draws Play itself',
  FULL,
  async ({ player, page }) => {
    const snapshot = () => page.evaluate((key) => localStorage.getItem(key), SNAPSHOT);
    await player.open();
    await kept(player, () => player.create('Wizard'));
    await player.tab('Spells');
    await player.act('Spend 1 mana');
    await expect.poll(snapshot).toBe('');
    const tab = await launch(player);
    await tab.start();
    await tab.meter('Hit points', 4);
  },
);

test('if the code does not arrive, the page says so', async ({ page, site }) => {
  await page.route('**/assets/*.js', (route) => route.abort());
  await page.goto(site.url);
  await expect(page.getByRole('alert')).toContainText('The app did not load');
  await page.unroute('**/assets/*.js');
  await page.getByRole('link', { name: 'reload' }).click();
  await expect(page.getByRole('button', { name: 'Create hero' })).toBeVisible();
});
