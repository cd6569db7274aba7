import { faultsOn } from './support/access';
import { layoutFaultsOn } from './support/layout';
import { expect, test } from './support/player';

const elfWizard = (player, more) =>
  player.startFrom(async (game) => {
    await game.tableDice();
    await game.create('Wizard', { race: 'Elf', name: 'Ilyra', mana: [4, 5], gold: 100 });
    await more?.(game);
  });

test('the ticker says since when, the next roll and the odds, and danger lights the cure', async ({ player, page }) => {
  await elfWizard(player, async (game) => {
    await game.hero('buy', { item: 'herbal-remedy' });
    for (const _ of [1, 2]) await game.hero('next-turn');
  });
  await expect(page.locator('html')).toHaveAttribute('data-health', '');
  await player.act('Poisoned');
  await player.nextTurn(6);
  await expect(player.button('Use Herbal Remedy')).not.toHaveClass(/primary/);
  await player.nextTurn(6);
  await page.reload();
  await expect(player.button('Ticker')).toHaveText(/Poisoned since turn 2.*A 1 ends it, or 1 damage.*92% to die/);
  await expect(page.locator('html')).toHaveAttribute('data-health', 'danger');
  await expect(page.locator('.result')).toHaveAttribute('data-moment', 'wound');
  await expect(page.locator('button.primary')).toHaveText(['Use Herbal Remedy · 50%']);
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    expect(await faultsOn(page)).toEqual([]);
  }
  await player.act('Use Herbal Remedy', 6);
  await expect(player.button('Ticker')).toBeHidden();
  await player.act('Heal 1');
  await expect(page.locator('.result')).toHaveAttribute('data-moment', 'healing');
  await expect(page.locator('html')).toHaveAttribute('data-health', '');
});

test('every effect is whole or counted, and a short phone keeps Poisoned and Potions in view', async ({
  player,
  page,
}) => {
  await elfWizard(player, async (game) => {
    for (const spell of ['minor-bless', 'haste']) await game.hero('receive', { topic: `spell/${spell}` });
  });
  const isWhole = (pill) => pill.locator('b').evaluate((name) => name.scrollWidth <= name.clientWidth);
  for (const name of ['Haste', 'Minor Bless']) {
    await expect(player.button(name)).toBeInViewport({ ratio: 1 });
    expect(await isWhole(player.button(name))).toBe(true);
  }
  await page.setViewportSize({ width: 375, height: 553 });
  await player.act('Poisoned');
  for (const name of ['Poisoned', 'Ticker', 'Potions', 'STR', 'Attack', 'Cast Mana Bolt', 'All 3 effects'])
    await expect(player.button(name)).toBeInViewport({ ratio: 1 });
  await expect(page.locator('.more-below')).toBeVisible();
  expect(await layoutFaultsOn(page)).toEqual([]);
  await player.button('Search').scrollIntoViewIfNeeded();
  await page.locator('.play-controls').evaluate((box) => box.scrollTo(0, 999));
  await expect(page.locator('.more-below')).toBeHidden();
  await player.act('All 3 effects', 'Minor Bless', 'End it now');
  await expect(player.button('All 2 effects')).toBeVisible();
});

test('a spell that cannot be paid for leaves Play, and its refusal does not pass for a success', async ({ player }) => {
  await elfWizard(player, (game) => game.hero('mana', { by: -11 }));
  await expect(player.button('Cast Fear')).toBeVisible();
  await player.act('Cast Mana Bolt', 5, 4, 6, 6);
  await player.says('Success · 12 damage');
  await expect(player.button('Cast')).toHaveCount(0);
  await player.tab('Spells');
  await player.act('Cast Mana Bolt');
  await expect(player.result.locator('strong')).toHaveText('Not done');
  await expect(player.result).not.toContainText('Success');
});

test('off Play and the Table, a result takes no room until there is a new one', async ({ player, page }) => {
  await elfWizard(player, (game) => game.hero('hurt', { amount: 1 }));
  const dock = page.locator('.dock');
  for (const path of ['spells', 'gear', 'sheet', 'heroes', 'adventures', 'homebrew', 'shop']) {
    await player.open(path);
    await page.locator('main > :not(h1)').first().waitFor();
    await expect(dock).toBeHidden();
  }
  await player.act('Buy Herbal Remedy');
  await expect(dock).toBeVisible();
  // A refusal that is left behind does not bring back the result before it.
  await player.act('Buy Plate Mail');
  await player.says('Not done');
  await player.tab('Gear');
  await expect(dock).toBeHidden();
  await player.tab('Play');
  await player.tap('Potions');
  await expect(player.dialog.getByText('Herbal Remedy', { exact: true })).toBeVisible();
});

test('a kill is a victory, with no Undo beside it', async ({ player, page }) => {
  await player.startFrom(async (game) => {
    await game.tableDice();
    await game.create('Knight');
    await game.fight('add-allies');
    await game.fight('add-foe', { kindId: 'goblin' });
  });
  await player.act('Attack', 'Goblin', 2, 0);
  await player.says('Goblin 1 dies');
  await expect(page.locator('.result')).toHaveAttribute('data-moment', 'kill');
  await expect(player.button('A mistake')).toBeHidden();
});

test('a fight with paper foes is ended from Play', async ({ player }) => {
  await player.startAs('Knight');
  await player.nextTurn();
  await player.act('End fight', 7, 'End fight');
  await expect(player.button('Gold')).toContainText('7 GP');
  await expect(player.button('End fight')).toBeHidden();
});
