import { chromium } from '@playwright/test';
import { launching } from './support/browser';
import { expect, playerOn, test } from './support/player';
import { backUp, restoreFrom, table } from './support/saves';

const notSaved = ({ page }) => page.getByRole('alert').filter({ hasText: 'Not saved' });
const storedDamage = async ({ page }) => (await table(page, 'records')).map(({ body }) => body.damage);

const launchOnDisk = (testInfo) => chromium.launchPersistentContext(testInfo.outputPath('profile'), launching());

test('a killed browser loses nothing that was shown', async ({ site }, testInfo) => {
  const doomed = await launchOnDisk(testInfo);
  const player = playerOn(await doomed.newPage(), site.url);
  await player.create('Barbarian');
  const system = await doomed.browser().newBrowserCDPSession();
  const { processInfo } = await system.send('SystemInfo.getProcessInfo');
  await player.act('Change by any amount', 3, 'Hurt');
  const closed = doomed.waitForEvent('close');
  process.kill(processInfo.find(({ type }) => type === 'browser').id, 'SIGKILL');
  await closed;

  const revived = await launchOnDisk(testInfo);
  const again = playerOn(await revived.newPage(), site.url);
  await again.open();
  await again.meter('Hit points', 5);
  await revived.close();
});

test('with a full disk, play goes on under a warning, export works, and saving resumes', async ({ site }, testInfo) => {
  const context = await launchOnDisk(testInfo);
  const player = playerOn(await context.newPage(), site.url);
  const { page } = player;
  const device = await context.newCDPSession(page);
  const origin = new URL(site.url).origin;
  await device.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 400_000 });
  await player.create('Barbarian');
  await page.evaluate(async () => {
    const filler = await new Promise((resolve) => {
      const opening = indexedDB.open('filler');
      opening.onupgradeneeded = () => opening.result.createObjectStore('junk', { autoIncrement: true });
      opening.onsuccess = () => resolve(opening.result);
    });
    const fits = (size) =>
      new Promise((resolve) => {
        const transaction = filler.transaction('junk', 'readwrite');
        transaction.objectStore('junk').add(crypto.getRandomValues(new Uint8Array(size)));
        transaction.oncomplete = () => resolve(true);
        transaction.onabort = () => resolve(false);
      });
    for (const size of [60_000, 4000, 200]) for (let rows = 0; rows < 200 && (await fits(size)); rows++);
  });
  await player.act('Hurt 1');
  await player.act('Hurt 1');
  await expect(notSaved(player)).toContainText('storage is full');
  await player.meter('Hit points', 6);
  expect(JSON.parse(await backUp(player)).records[0].body.damage).toBe(2);

  await device.send('Storage.overrideQuotaForOrigin', { origin });
  await expect(notSaved(player)).toBeHidden({ timeout: 60_000 });
  expect(await storedDamage(player)).toEqual([2]);
  await context.close();
});

test('with no IndexedDB at all, play, Undo, export and restore go on under a warning', async ({ player, page }) => {
  await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
  await player.create('Barbarian');
  await player.act('Hurt 1');
  await player.act('Hurt 1');
  await player.act('Undo');
  await expect(notSaved(player)).toBeVisible();
  const file = await backUp(player);
  page.on('dialog', (leaving) => leaving.accept());
  await page.reload();
  await player.until(() => restoreFrom(player, file));
  await player.tab('Play');
  await player.meter('Hit points', 7);
});

/** Lets a test close the app's connections under it, and refuse new ones. */
function fragileConnections() {
  const open = indexedDB.open.bind(indexedDB);
  const connections = [];
  window.dropConnections = (down) => {
    window.down = down;
    for (const connection of connections.splice(0)) connection.close();
  };
  indexedDB.open = (...given) => {
    if (window.down) throw new DOMException('Connection to Indexed Database server lost.', 'UnknownError');
    const request = open(...given);
    request.addEventListener('success', () => connections.push(request.result));
    return request;
  };
}

test('a dropped connection is reopened, and the tap is saved', async ({ player, page }) => {
  await page.addInitScript(fragileConnections);
  await player.create('Barbarian');
  await page.evaluate(() => window.dropConnections(false));
  await player.act('Hurt 1');
  expect(await storedDamage(player)).toEqual([1]);
  await expect(notSaved(player)).toBeHidden();
});

test.describe('two tabs', () => {
  const secondTab = async ({ page, url }, prepare = () => {}) => {
    const tab = playerOn(await page.context().newPage(), url);
    await tab.page.addInitScript(prepare);
    await tab.open();
    return tab;
  };
  const deaf = () => Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set() {} });

  test('stay in step and lose no tap', async ({ player }) => {
    await player.tableDice();
    await player.create('Paladin', { mana: [8] });
    const other = await secondTab(player);
    const five = (tab, name) => tab.button(name).evaluate((button) => Array.from({ length: 5 }, () => button.click()));
    await Promise.all([five(player, 'Hurt 1'), five(other, 'Spend 1 mana')]);
    for (const tab of [player, other]) {
      await tab.meter('Hit points', 1);
      await tab.meter('Mana', 3);
    }
  });

  test('a stale one plays on top of the other’s action, and will not undo it unseen', async ({ player }) => {
    await player.create('Barbarian');
    const stale = await secondTab(player, deaf);
    await player.act('Hurt 1');
    await stale.tap('Hurt 1');
    await stale.meter('Hit points', 6);
    await player.meter('Hit points', 6);
    await player.act('Hurt 1');
    await stale.tap('Undo');
    await stale.says('Another tab');
    expect(await storedDamage(player)).toEqual([3]);
  });

  test('if one could not save while the other changed the same hero, both versions are kept', async ({ player }) => {
    await player.create('Barbarian');
    const cutOff = await secondTab(player, fragileConnections);
    await cutOff.page.evaluate(() => window.dropConnections(true));
    await cutOff.act('Hurt 1');
    await player.act('Change by any amount', 4, 'Hurt');
    await expect(notSaved(cutOff)).toBeVisible();
    await cutOff.page.evaluate(() => window.dropConnections(false));
    await expect(notSaved(cutOff)).toBeHidden();
    expect((await storedDamage(player)).sort()).toEqual([1, 4]);
  });
});

test('storage erased under an open tab is filled again from it, with no tap', async ({ player, page }) => {
  await player.create('Barbarian');
  await player.act('Hurt 1');
  const device = await page.context().newCDPSession(page);
  await device.send('Storage.clearDataForOrigin', { origin: new URL(player.url).origin, storageTypes: 'indexeddb' });
  await player.says('Saved again');
  await player.tap('Hurt 1');
  await player.meter('Hit points', 6);
  expect(await storedDamage(player)).toEqual([2]);
});

test('while storage is unread the app is not offered as empty, and it opens by itself', async ({ player, page }) => {
  await player.create('Knight');
  await page.addInitScript(fragileConnections);
  await page.addInitScript(() => window.dropConnections(true));
  await page.reload();
  await expect(page.getByRole('main')).toContainText('cannot be read yet');
  await expect(player.button('Create hero')).toBeHidden();
  await page.evaluate(() => window.dropConnections(false));
  await player.meter('Hit points', 7);
});

test('after a launch without storage, what was on disk and what was played both survive', async ({ player, page }) => {
  await player.create('Knight');
  await player.tab('Table');
  await player.act('Add foe', 'Orc', 'Done');
  await page.addInitScript(fragileConnections);
  await page.addInitScript(() => window.dropConnections(true));
  await page.reload();
  await player.act('Add foe', 'Wolf', 'Done');
  await page.evaluate(() => window.dropConnections(false));
  await player.says('kept as Encounter (other tab)');
  expect((await table(page, 'records')).map(({ kind }) => kind).sort()).toEqual(['adventure', 'fight', 'hero']);
});

test('an old tab cannot damage newer data, and says that it is out of date', async ({ player, page }) => {
  await player.create('Barbarian');
  const [hero] = await table(page, 'records');
  const newer = await table(page, 'records', [{ ...hero, format: 99, wings: 2 }]);
  await table(page, 'meta', [{ key: 'head', value: { format: 99, counter: 50 } }]);
  await player.tap('Hurt 1');
  await expect(page.getByRole('main')).toContainText('A newer version of the app has saved your heroes');
  await expect(page.getByRole('banner')).toContainText('Out of date');
  await expect(player.button('Reload')).toBeVisible();
  await page.setViewportSize({ width: 320, height: 568 });
  expect(await page.getByText(/^Out of date/).evaluate((words) => words.scrollWidth - words.clientWidth)).toBe(0);
  await player.open('new');
  await player.tap('Create hero');
  await player.says('newer version');
  expect(await table(page, 'records')).toEqual(newer);
});

test('one unreadable hero of three blocks neither of the others, and is exported as it is', async ({
  player,
  page,
}) => {
  for (const name of ['Knight', 'Thief', 'Ranger']) await player.create(name);
  const thief = (await table(page, 'records')).find(({ body }) => body.name === 'Thief');
  const broken = { ...thief, body: { name: 'Thief', damage: 'lots' } };
  await table(page, 'records', [broken]);
  await page.reload();
  await player.act('Hurt 1');
  await player.open('heroes');
  await expect(player.button('More for')).toHaveCount(2);
  await expect(player.button('Export Thief')).toBeVisible();
  expect(JSON.parse(await backUp(player)).unreadable).toEqual([broken]);
  await player.act('Discard Thief', 'Discard for good');
  expect(await table(page, 'records')).toHaveLength(2);
});

test('a screen that throws shows a way to export and a way back', async ({ player, page }) => {
  await player.create('Knight');
  await page.evaluate(() => {
    Date.prototype.toLocaleString = () => null.broken;
  });
  await backUp(player);
  await expect(page.getByRole('alert')).toContainText('fault');
  const download = page.waitForEvent('download');
  await player.tap('Back up');
  expect((await download).suggestedFilename()).toMatch(/^crypt-companion-.*\.json$/);
  await player.tap('Back to Play');
  await player.meter('Hit points', 7);
});

test('the security policy stops inline scripts', async ({ otherPhone }) => {
  const { page, open } = await otherPhone();
  await open();
  const ran = await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }));
    return window.ran;
  });
  expect(ran).toBeUndefined();
});
