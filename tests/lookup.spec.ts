import { hardFaultsOn } from './support/access';
import { SIZES } from './support/layout';
import { MATRIX, matrix } from './support/matrix';
import { expect, test } from './support/player';

const box = (page) => page.getByRole('searchbox', { name: 'Search' });
const results = (page) => page.getByRole('list', { name: 'Results' }).locator('> li');
const heading = (page, name) => page.getByRole('heading', { name, exact: true });

async function ask(player, query) {
  await player.open('lookup');
  await box(player.page).fill(query);
  return results(player.page).first();
}

test('with no hero, the answer is in the first result', async ({ player, page }) => {
  const first = await ask(player, 'can a halberd hit the square in front?');
  await expect(first.getByRole('heading')).toHaveText('Halberd');
  await expect(first.getByRole('paragraph').first()).toHaveText(/^Ruling: .*never the square in front/);
  await expect(first.getByRole('img', { name: /corner squares/ })).toBeVisible();
  await box(page).fill('level up table');
  await expect(first).toContainText('never prints');
});

test('a keystroke draws the first answer at once, and the rest after a pause', async ({ player, page }) => {
  await page.clock.install();
  await player.startAs('Wizard');
  await player.open('lookup');
  await box(page).waitFor();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await box(page).fill('can mana bolt be defended');
  await expect(results(page)).toHaveText([/^Mana Bolt.*Its damage can be defended as usual\.$/]);
  await page.clock.resume();
  await expect(player.button('Cast Mana Bolt')).toBeVisible();
  await expect(results(page).nth(1)).toBeVisible();
});

test('the query survives a change of tab, and Back returns to the same place', async ({ player, page }) => {
  await ask(player, 'damage');
  await player.tap('Show');
  const link = results(page).nth(9).getByRole('heading').getByRole('link');
  const title = await link.textContent();
  await link.scrollIntoViewIfNeeded();
  await link.click();
  await expect(heading(page, title)).toBeFocused();
  await page.goBack();
  await expect(link).toBeInViewport();
  await player.tab('Play');
  await player.tab('Lookup');
  await expect(box(page)).toHaveValue('damage');
  await link.click();
  await box(page).fill('');
  await box(page).pressSequentially('poison');
  await expect(box(page)).toHaveValue('poison');
  await expect(results(page).first().getByRole('heading')).toBeInViewport();
});

test('a rule rolls its own check, whatever modifier is set on Play', async ({ player }) => {
  await player.startAs('Barbarian');
  await player.act('Poisoned');
  await player.tap('Raise modifier');
  await player.tableDice();
  await expect(await ask(player, 'posion')).toContainText('5 or less · 42%');
  await player.act('Roll CON − 2', 6);
  await player.says('Failed');
  await player.says('needed 5 or less');
});

test('a spell is cast from its result, and paid for', async ({ player }) => {
  await player.startAs('Wizard', { mana: [1, 1], tableDice: true });
  await expect(await ask(player, 'fire ball')).toContainText('65%');
  await player.act('Cast Fireball', 13, 1, 2, 8);
  await player.says('9 damage');
  await player.tab('Play');
  await player.meter('Mana', 7);
});

test('a table sorts both ways, and stays sorted after a visit to one of its rows', async ({ player, page }) => {
  await player.open('lookup');
  await page.getByRole('link', { name: 'Armor', exact: true }).click();
  const first = page.getByRole('rowheader').first();
  await player.tap('GP');
  await expect(first).toHaveText('Small Helm');
  await player.tap('GP');
  await expect(page.getByRole('columnheader', { name: 'GP' })).toHaveAttribute('aria-sort', 'descending');
  await first.getByRole('link').click();
  await expect(page).toHaveURL(/#\/lookup\/item\/plate-mail$/);
  await player.tap('Go back');
  await expect(first).toHaveText('Plate Mail');
});

test('Go back stays in the app when a link opened the entry', async ({ player, page }) => {
  await player.open('lookup/rule/poison');
  await page.getByRole('link', { name: /^Disease/ }).click();
  await player.tap('Go back');
  await expect(heading(page, 'Poison')).toBeVisible();
  await page.reload();
  await player.tap('Go back');
  await expect(page).toHaveURL(/#\/lookup$/);
});

test('an unknown address or word offers the nearest entries', async ({ player, page }) => {
  await player.open('lookup/spell/firebawl');
  await expect(heading(page, 'No entry has this address')).toBeVisible();
  await expect(results(page).first().getByRole('heading')).toHaveText('Fireball');
  await expect(await ask(player, 'zzqqxx')).toBeVisible();
  await expect(page.getByText('Nothing matches')).toBeVisible();
});

test('markup and a long paste stay text', async ({ player, page }) => {
  const paste = `<img src=x onerror=alert(1)> goblin ${'y'.repeat(10_000)}`;
  await expect((await ask(player, paste)).getByRole('heading')).toHaveText('Goblin');
  await expect(box(page)).toHaveValue(paste);
  await expect(page.locator('main img')).toHaveCount(0);
});

test('results name their game, and the hero’s game comes first', async ({ player, page }) => {
  const first = await ask(player, 'dwarf');
  await expect(first).toContainText('Crypt Master');
  await expect(results(page).nth(1)).toContainText('Realmz');
  await player.open('new/realmz');
  await player.tap('Create hero');
  await expect(page).toHaveURL(/#\/play$/);
  await player.tab('Lookup');
  await expect(first).toContainText('Realmz');
  await box(page).fill('brawn');
  await expect(first.getByRole('table')).toBeVisible();
  await expect(first).toContainText('Ruling');
});

test('a Crypt Master hero sees Realmz only on asking', async ({ player, page }) => {
  await player.startAs('Wizard');
  const first = await ask(player, 'dwarf');
  await expect(results(page).nth(2)).toBeVisible();
  await expect(results(page).filter({ hasText: 'Realmz' })).toHaveCount(0);
  await player.tap('Search Realmz');
  await expect(first.getByRole('link', { name: 'Dwarf' })).toHaveAttribute('href', /realmz\/race\/dwarf$/);
});

test('How to play leads a new group to the board, which is marked as rulings', async ({ player, page }) => {
  await player.open('lookup/rule/how-to-play');
  await page.getByRole('link', { name: /^The board/ }).click();
  await expect(page.getByRole('article')).toContainText('Not in the book');
  await expect(page.getByRole('article')).toContainText(/Ruling: .*cannot shoot through a friend/);
});

test('a typed list of loot is shown as it was read, and is one Undo', async ({ player, page }) => {
  await player.startAs('Wizard');
  await player.tab('Gear');
  await player.tap('Add loot');
  await player.field('What did you find?').fill('2 healing potions, gold 50, an axe and 3 rations');
  await expect(player.dialog.getByRole('listitem')).toContainText(['Healing Potion ×2', '50 GP', 'axe', 'rations ×3']);
  await page.keyboard.press('Enter');
  await expect(player.dialog.getByRole('alert')).toContainText('Which is “axe”?');
  await player.tap('Battleaxe');
  await player.until(() => player.dialog.getByRole('button', { name: 'Add', exact: true }).click());
  await player.says('Healing Potion ×2, 50 GP, Battleaxe and rations ×3');
  await player.act('Undo');
  await expect(player.button('More for')).toHaveCount(1);
  await expect(player.button('Gold')).not.toContainText('50');
});

const PAGES = ['', 'browse/gear', 'class/knight', 'table/foes', 'rule/attacking', 'realmz/victory-points', 'nowhere'];

test('every sort of view is accessible on a small phone', MATRIX, async ({ player, page }) => {
  await player.startAs('Wizard');
  await page.setViewportSize(SIZES.smallest);
  async function inspect(view) {
    await page.locator('.lookup h2').first().waitFor();
    expect(await hardFaultsOn(page, matrix().passes), view).toEqual([]);
  }
  for (const address of PAGES) {
    await player.open(`lookup/${address}`);
    await inspect(address);
  }
  for (const query of ['fireball', 'poison', 'level 3 spells']) {
    await ask(player, query);
    await expect(results(page).nth(1)).toBeAttached();
    await inspect(query);
  }
});
