import { randomBytes } from 'node:crypto';
import { expect, test } from './support/player';
import { backUp, logged, restoreFrom, table } from './support/saves';

import { IPHONE } from './support/stand-ins';

const mainOf = ({ page }) => page.getByRole('main');

test('its own export restores, identical, under any name, and after a truncated try', async ({
  player,
  otherPhone,
}) => {
  await player.startAs('Wizard', { name: 'Zoë 🗡' });
  await player.act('Poisoned');
  await player.open('settings');
  await expect(mainOf(player)).toContainText('Nothing has been exported');
  const file = await backUp(player);
  await expect(mainOf(player)).toContainText('Last export');

  const other = await otherPhone();
  await restoreFrom(other, file.slice(0, file.length / 2));
  await expect(other.page.getByRole('alert')).toContainText('cut short');
  expect(await table(other.page, 'records')).toEqual([]);
  await restoreFrom(other, `\uFEFF${file.replaceAll('\n', '\r\n')}`, 'from chat.bin');
  await expect(mainOf(other)).toContainText('Added: Zoë 🗡');
  await restoreFrom(other, file);
  await expect(mainOf(other)).toContainText('Already here: Zoë 🗡');
  expect(JSON.parse(await backUp(other)).records).toEqual(JSON.parse(file).records);
});

test('an older file says so and keeps both, and the restore can be taken back', async ({ player }) => {
  await player.startAs('Knight');
  const file = await backUp(player);
  await player.tab('Play');
  await player.act('Hurt 1');
  await player.act('Poisoned');
  const damages = async () =>
    (await table(player.page, 'records')).map(({ body }) => `${body.name} ${body.damage}`).sort();
  await restoreFrom(player, file);
  await expect(player.dialog).toContainText('the file is older');
  await expect(player.dialog.getByRole('row', { name: 'Hit points 6/7 7/7' })).toBeVisible();
  await expect(player.dialog.getByRole('row', { name: 'Ailments This phone: poisoned The file: None' })).toBeVisible();
  await player.pick('Keep both');
  await player.says('Restored');
  await player.page.reload();
  await expect(player.page.getByRole('banner')).not.toContainText('(restored)');
  await expect.poll(damages).toEqual(['Knight (restored) 0', 'Knight 1']);
  await player.act('Take back the restore');
  expect(await damages()).toEqual(['Knight 1']);
  await player.act('Put the restore back');
  expect(await damages()).toHaveLength(2);
});

test('Purge asks first, and keeps a copy', async ({ player }) => {
  await player.startAs('Knight');
  await player.open('heroes');
  await player.act('More for Knight', 'Delete');
  await player.tap('Purge Knight');
  await player.pick('Cancel');
  expect(await table(player.page, 'records')).toHaveLength(1);
  await player.act('Purge Knight', 'Purge it');
  expect(await table(player.page, 'records')).toEqual([]);
  await player.page.reload();
  await player.act('Bring back Knight');
  await expect(player.button('More for Knight')).toBeVisible();
});

const sharingAnything = () => Object.assign(navigator, { canShare: () => true, share: async () => {} });

test('on Windows a share counts only on the player’s word, and a download stands beside it', async ({ otherPhone }) => {
  const player = await otherPhone({ userAgent: 'Mozilla/5.0 (Windows NT 10.0; Win64; x64) Chrome/140.0' });
  await player.page.addInitScript(sharingAnything);
  await player.startAs('Knight');
  await player.open('settings');
  await player.tap('Back up');
  await expect(mainOf(player)).toContainText('does not say whether');
  await expect(mainOf(player)).toContainText('Nothing has been exported');
  await player.tap('I have the file');
  await expect(mainOf(player)).toContainText('Last export');
  await player.open('heroes');
  await player.tap('More for Knight');
  await player.pick('Hand over');
  await expect(player.find('button', 'Download instead', player.dialog)).toBeVisible();
});

test('an installed iPhone app offers the share sheet, and no download that may save nothing', async ({
  otherPhone,
}) => {
  const player = await otherPhone(IPHONE);
  await player.page.addInitScript(sharingAnything);
  await player.page.addInitScript(() => Object.assign(navigator, { standalone: true }));
  await player.open('settings');
  await expect(player.button('Back up')).toBeVisible();
  await expect(player.button('Download')).toBeHidden();
});

test('a backup whose log could not be read says so, and does not count', async ({ player, page }) => {
  await player.startAs('Knight');
  await page.evaluate(() => {
    for (const reader of ['openCursor', 'getAll']) {
      const read = IDBObjectStore.prototype[reader];
      IDBObjectStore.prototype[reader] = function (...given) {
        if (this.name === 'entries') throw new DOMException('Unreadable', 'UnknownError');
        return read.apply(this, given);
      };
    }
  });
  expect(JSON.parse(await backUp(player)).records).toHaveLength(1);
  await expect(mainOf(player)).toContainText('the log could not be read');
  await expect(mainOf(player)).toContainText('Nothing has been exported');
});

test('each hero that differs is asked about in turn, and a replaced one can be brought back', async ({ player }) => {
  await player.startFrom(async (game) => {
    for (const name of ['Knight', 'Thief']) await game.create(name);
  });
  const file = JSON.parse(await backUp(player));
  for (const record of file.records) record.body.gold = 50;
  await restoreFrom(player, JSON.stringify(file));
  await expect(player.dialog).toContainText('1 of 2');
  await player.until(() => player.pick('Use the file’s', 'Keep this phone’s'));
  const purses = async () => (await table(player.page, 'records')).map(({ body }) => body.gold).sort();
  expect(await purses()).toEqual([0, 50]);
  await player.open('heroes');
  await player.act('Bring back');
  expect(await purses()).toEqual([0, 0]);
});

test('a backup is suggested in town, and never in a fight', async ({ player, page }) => {
  await player.startAs('Knight');
  await player.nextTurn();
  await player.button('STR').evaluate((button) => Array.from({ length: 40 }, () => button.click()));
  await logged(page, 42);
  const due = page.getByRole('link', { name: 'Backup due' });
  await player.open('shop');
  await expect(due).toBeHidden();
  await player.menu();
  await player.pick('End fight', 'End fight');
  await expect(due).toBeVisible();
});

test.describe('hand-over', () => {
  async function linkTo(player, name) {
    await player.open('heroes');
    await player.tap(`More for ${name}`);
    await player.pick('Hand over');
    return player.field('Link').inputValue();
  }

  test('a link shows the hero, as text, before anything is kept', async ({ player, otherPhone }) => {
    const name = '<img src=x onerror=alert(1)>';
    await player.startAs('Ranger', { name, gold: 77 });
    const link = await linkTo(player, name);
    await expect(player.page.getByRole('img', { name: 'QR code' })).toBeVisible();
    const other = await otherPhone();
    const requested = [];
    other.page.on('request', (request) => requested.push(request.url().split('#')[0]));
    await other.page.goto(link);
    await expect(mainOf(other)).toContainText(name);
    await expect(mainOf(other)).toContainText('77 GP');
    expect(await table(other.page, 'records')).toEqual([]);
    await other.tap('Accept');
    await other.meter('Hit points', 6);
    expect(requested.join()).not.toMatch(/CC\d-/);
  });

  test('Galen goes with the hero who hired him, still in one QR code', async ({ player, otherPhone }) => {
    await player.startAs('Thief', { gold: 500 });
    await player.open('shop');
    await player.act('Hire Galen');
    const link = await linkTo(player, 'Thief');
    await expect(player.dialog).toContainText('Galen Fyrspan goes too.');
    await expect(player.page.getByRole('img', { name: 'QR code' })).toBeVisible();
    const other = await otherPhone();
    await other.page.goto(link);
    await other.tap('Accept');
    await expect(other.page.getByRole('banner')).toContainText('Thief');
    await other.open('heroes');
    await expect(other.button('More for Galen')).toBeVisible();
  });

  test('an iPhone is told to install, and how to paste a code, which survives a chat app', async ({
    player,
    otherPhone,
  }) => {
    await player.startAs('Ranger');
    const safari = await otherPhone(IPHONE);
    await safari.open();
    await expect(mainOf(safari)).toContainText('Add to Home Screen');
    await expect(safari.find('link', 'Restore')).toBeVisible();
    await safari.page.goto(await linkTo(player, 'Ranger'));
    await expect(mainOf(safari)).toContainText('Paste a code');
    const code = await safari.field('Code').inputValue();

    const installed = await otherPhone();
    await installed.open('receive');
    await installed.field('Code or link').fill(code.slice(0, -9));
    await installed.tap('Read the code');
    await expect(installed.page.getByRole('alert')).toContainText('cut short');
    await installed.field('Code or link').fill(code.replace(/.{60}/g, '$& \n'));
    await installed.tap('Read the code');
    await installed.tap('Accept');
    await installed.meter('Hit points', 6);
  });

  test('a hero who was played elsewhere comes home over a deleted leftover, and the box forgets each code', async ({
    player,
    otherPhone,
  }) => {
    await player.startAs('Ranger', { name: 'Kay' });
    const other = await otherPhone();
    await other.page.goto(await linkTo(player, 'Kay'));
    await other.tap('Accept');
    await other.meter('Hit points', 6);
    await other.act('Hurt 1');
    await player.pick('Close');
    await player.act('More for Kay', 'Delete');
    const link = await linkTo(other, 'Kay');
    for (const answer of [player.find('link', 'Not now'), player.button('Use the code’s')]) {
      await player.open('receive');
      await expect(player.field('Code or link')).toHaveValue('');
      await player.field('Code or link').fill(link);
      await player.tap('Read the code');
      await expect(mainOf(player)).toContainText(/the code is newer.*This phone’s copy is a deleted one/);
      await answer.click();
    }
    await player.meter('Hit points', 5);
  });

  test('the preview of a hero counts what is carried', async ({ player, otherPhone }) => {
    await player.startFrom(async (game) => {
      await game.create('Ranger');
      await game.hero('loot', { found: [{ item: 'healing-potion', count: 3 }] });
    });
    const other = await otherPhone();
    await other.page.goto(await linkTo(player, 'Ranger'));
    await expect(mainOf(other)).toContainText('Healing Potion ×3');
  });

  test('a hero too large for a QR code says so, and goes by link', async ({ player, otherPhone }) => {
    const notes = randomBytes(9000).toString('hex');
    await player.startAs('Ranger');
    await player.open('sheet');
    await player.field('Notes').fill(notes);
    await player.until(() => player.field('Notes').blur());
    const link = await linkTo(player, 'Ranger');
    await expect(player.dialog).toContainText('too large for a QR code');
    const other = await otherPhone();
    await other.page.goto(link);
    await other.tap('Accept');
    await other.meter('Hit points', 6);
    expect((await table(other.page, 'records'))[0].body.notes).toBe(notes);
  });
});
