import { randomBytes } from 'node:crypto';
import { expect, test } from './support/player';
import { backUp, restoreFrom, table } from './support/saves';

const IPHONE = {
  userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_4 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1',
};

const mainOf = ({ page }) => page.getByRole('main');

test('its own export restores, identical, under any name, and after a truncated try', async ({
  player,
  otherPhone,
}) => {
  await player.create('Wizard', { name: 'Zoë 🗡' });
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
  await player.create('Knight');
  const file = await backUp(player);
  await player.tab('Play');
  await player.act('Hurt 1');
  const damages = async () =>
    (await table(player.page, 'records')).map(({ body }) => `${body.name} ${body.damage}`).sort();
  await restoreFrom(player, file);
  await expect(player.dialog).toContainText('the file is older');
  await player.pick('Keep both');
  await expect.poll(damages).toEqual(['Knight (restored) 0', 'Knight 1']);
  await player.act('Take back the restore');
  expect(await damages()).toEqual(['Knight 1']);
  await player.act('Put the restore back');
  expect(await damages()).toHaveLength(2);
});

test('a cancelled share sheet claims no backup, and a finished one does', async ({ player, page }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => {
      if (!window.willing) throw new DOMException('Cancelled', 'AbortError');
      window.shared = files[0].name;
    };
  });
  await player.create('Knight');
  await player.open('settings');
  await player.tap('Back up');
  await expect(page.getByRole('alert')).toContainText('cancelled');
  await expect(mainOf(player)).toContainText('Nothing has been exported');
  await page.evaluate(() => Object.assign(window, { willing: true }).willing);
  await player.tap('Back up');
  await expect(mainOf(player)).toContainText('Last export');
  expect(await page.evaluate(() => window.shared)).toMatch(/\.txt$/);
});

test('a backup is suggested in town, and never in a fight', async ({ player, page }) => {
  await player.create('Knight');
  await player.nextTurn();
  await player.button('STR').evaluate((button) => Array.from({ length: 40 }, () => button.click()));
  await player.says('#42');
  const due = page.getByRole('link', { name: 'Backup due' });
  await player.open('shop');
  await expect(due).toBeHidden();
  await player.menu();
  await player.pick('End fight');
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
    await player.create('Ranger', { name, gold: 77 });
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
    expect(requested.join()).not.toContain('CC1-');
  });

  test('an iPhone is told to install, and how to paste a code, which survives a chat app', async ({
    player,
    otherPhone,
  }) => {
    await player.create('Ranger');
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

  test('a hero too large for a QR code says so, and goes by link', async ({ player, otherPhone }) => {
    const notes = randomBytes(9000).toString('hex');
    await player.create('Ranger');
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
