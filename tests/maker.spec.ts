// Making a dungeon, from the shelf and from the Tavern.
import { FULL } from './support/matrix';
import { expect, test } from './support/player';

const sheetOn = (page) => page.getByRole('dialog', { name: 'Make a dungeon' });
const madeOn = (page) => page.getByRole('link', { name: /Made \w+ for/ });
const SLOW = { timeout: 60_000 };

test('a dungeon is made to order, and one that is cancelled is not kept', async ({ player, page }) => {
  test.slow();
  await player.startAs('Knight', { name: 'Kay' });
  await player.open('adventures');
  await player.tap('Make a dungeon');
  await player.field('Seed').fill('x'.repeat(31));
  await player.tap('Make it');
  await expect(sheetOn(page).getByRole('alert')).toContainText('Seed');
  await player.field('Seed').fill('lantern');
  // The worker is kept waiting for its code, so that there is time to cancel it.
  await page.route('**/maker-*.js', () => {});
  await player.tap('Make it');
  await expect(sheetOn(page).getByRole('progressbar')).toBeVisible();
  await player.tap('Cancel');
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await expect.poll(() => page.workers()).toEqual([]);

  await player.tap('Make a dungeon');
  await page.getByRole('radio', { name: /^Short/ }).check();
  await page.getByRole('radio', { name: /^Hard/ }).check();
  await player.field('Seed').fill('<b>owl');
  await player.doubleTap(player.button('Make it'));
  await expect(sheetOn(page)).toBeHidden(SLOW);
  await expect(madeOn(page)).toHaveCount(1);
  await expect(madeOn(page)).toContainText(/3 rooms.*for Kay, on the app’s board, the nearest to Hard.*seed <b>owl/);
  await page.reload();
  // Its name alone shows a player no secret.
  await madeOn(page).click();
  await expect(player.button('Open room')).toHaveCount(0);
  await player.act('Read it as the GM');
  await player.open('adventures');
  await player.act('Open room');
  await expect(page.getByRole('list', { name: 'Turn order' }).getByRole('listitem')).not.toHaveCount(1);
  await expect(page.getByRole('region', { name: 'The open room' })).toBeVisible();
});

test('a rumor leads to its dungeon, and is not told again', FULL, async ({ player, page }) => {
  test.slow();
  await player.startAs('Knight');
  await player.open('shop/tavern');
  const follow = page.getByRole('button', { name: /^Follow / });
  await expect(follow).toHaveCount(3);
  const title = / (.*)/.exec(await follow.first().textContent())[1];
  await follow.first().click();
  await expect(page.getByRole('region', { name: 'The open room' })).toBeVisible(SLOW);
  await player.says(title);
  await player.open('shop/tavern');
  await expect(follow).toHaveCount(3);
  await expect(follow.filter({ hasText: title })).toHaveCount(0);
});

test('each shipped adventure can be started', async ({ player, page }) => {
  await player.open('adventures');
  const starts = page.getByRole('button', { name: /^Start / });
  await expect(starts).toHaveText([/The Drowned Bell/, /The Goblin Post/, /The Winter Guest/]);
  await expect(starts.first()).toContainText('as the GM');
  await player.act('Start The Winter Guest');
  await expect(page.getByRole('img', { name: /^Map of/ }).first()).toBeVisible();
  await player.open('adventures');
  await expect(starts).toHaveCount(2);
});
