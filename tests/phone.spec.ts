import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from './support/player';
import { DIST } from './support/site';
import { androidShareSheet, chromeInstallOffer, IPHONE, safariKeyboard, webKitWakeLock } from './support/stand-ins';

test('an iPhone stays awake from the first tap after a launch, until the player lets it sleep', async ({
  player,
  page,
}) => {
  const held = (count) => expect.poll(() => page.evaluate(() => wakeLock.held())).toBe(count);
  await page.addInitScript(webKitWakeLock);
  await player.create('Thief');
  await page.reload();
  await page.waitForFunction(() => wakeLock.refusals > 0);
  await held(0);
  await player.act('Hurt 1');
  await held(1);

  await page.evaluate(() => wakeLock.show(false));
  await held(0);
  await page.evaluate(() => wakeLock.show(true));
  await held(1);
  await page.evaluate(() => wakeLock.drop());
  await player.act('Heal 1');
  await player.act('Hurt 1');
  await held(1);

  await player.open('settings');
  await page.getByText(/screen awake/).click();
  await held(0);
});

test('Safari’s keyboard covers neither a sheet’s field nor its buttons', async ({ player, page }) => {
  const keyboard = (state) => page.evaluate((given) => window.keyboard(given), state);
  const liesWithin = (part, top, bottom) =>
    expect(async () => {
      const { y, height } = await part.boundingBox();
      expect(Math.round(y)).toBeGreaterThanOrEqual(top);
      expect(Math.round(y + height)).toBeLessThanOrEqual(bottom);
    }).toPass({ timeout: 15_000 });
  await page.addInitScript(safariKeyboard);
  await player.startAs('Thief');
  await player.tap('Add effect');
  await player.pick('Custom effect');
  const field = player.dialog.getByRole('textbox').last();
  const submit = player.dialog.getByRole('button').last();
  await field.focus();
  const atRest = await submit.boundingBox();
  for (const slid of [0, 200]) {
    await keyboard({ height: 340, slid });
    for (const part of [field, submit]) await liesWithin(part, slid, slid + 440);
  }
  // A pinch also shrinks the view, and must leave the page alone.
  for (const state of [{}, { scale: 2 }]) {
    await keyboard(state);
    expect(await submit.boundingBox()).toEqual(atRest);
  }

  await player.open('lookup');
  await page.getByRole('searchbox').fill('poison');
  await keyboard({ height: 340 });
  for (const part of [page.getByRole('searchbox'), page.getByRole('main')]) await liesWithin(part, 0, 440);
});

test('the share sheet carries a backup or a link, and only what was sent counts', async ({ player, page }) => {
  const shown = async () => {
    await page.waitForFunction(() => shareSheet.showing !== undefined);
    return page.evaluate(() => shareSheet.showing);
  };
  const tapsExpire = (expired) => page.evaluate((value) => (shareSheet.tapHasExpired = value), expired);
  const main = page.getByRole('main');
  await page.addInitScript(androidShareSheet);
  await player.startAs('Knight');
  await player.open('settings');
  await tapsExpire(true);
  await player.tap('Back up');
  await expect(page.getByRole('alert')).toContainText('did not open');
  await tapsExpire(false);
  await player.tap('Back up');
  await shown();
  await page.evaluate(() => shareSheet.cancel());
  await expect(page.getByRole('alert')).toContainText('cancelled');
  await player.tap('Back up');
  expect(JSON.parse(await shown()).records[0].body.name).toBe('Knight');
  await expect(main).toContainText('Nothing has been exported');
  await page.evaluate(() => shareSheet.send());
  await expect(main).toContainText('Last export');

  await player.open('heroes');
  await player.tap('More for Knight');
  await player.pick('Hand over');
  await tapsExpire(true);
  await player.pick('Share link');
  await expect(player.dialog.getByRole('alert')).toContainText('did not open');
  await tapsExpire(false);
  await player.pick('Share link');
  expect(await shown()).toBe(await player.field('Link').inputValue());
  await page.evaluate(() => shareSheet.cancel());
  await expect(player.dialog).not.toContainText('did not open');
});

test('each install offer prompts once, and goes when the app is installed some other way', async ({ player, page }) => {
  await page.addInitScript(chromeInstallOffer);
  await player.open();
  expect(await page.evaluate(() => installer.offer())).toEqual({ bannerShown: false });
  await player.tap('Install app');
  await expect(player.button('Install app')).toBeHidden();
  expect(await page.evaluate(() => installer.prompts)).toBe(1);
  await page.evaluate(() => installer.offer());
  await expect(player.button('Install app')).toBeVisible();
  await page.evaluate(() => installer.installFromMenu());
  await expect(player.button('Install app')).toBeHidden();
});

test('an iPhone is told to install in Safari, and not once it has', async ({ otherPhone }) => {
  const { page, open, button } = await otherPhone(IPHONE);
  await open();
  await expect(page.getByRole('main')).toContainText('Add to Home Screen');
  await page.addInitScript(() => Object.assign(navigator, { standalone: true }));
  await page.reload();
  await expect(button('Create hero')).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText('Add to Home Screen');
  await open('settings');
  await expect(page.getByRole('main')).toContainText('The app is installed');
});

test('the built styles use no colour that the oldest supported browsers would drop', () => {
  const styles = readdirSync(DIST, { recursive: true })
    .filter((name) => /\.(css|html)$/.test(name))
    .map((name) => readFileSync(`${DIST}/${name}`, 'utf8'))
    .join('');
  const backdrops = styles.match(/::backdrop[^}]*/g);
  expect(backdrops.join()).toContain('background');
  expect(backdrops.join()).not.toContain('var(');
  expect(styles.match(/.{0,30}light-dark\(/g)).toBeNull();
});
