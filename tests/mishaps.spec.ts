// Slips and surprises that players meet in companion apps, each with its right result.
import { expect, test } from './support/player';

test('a scroll that starts on Cast spends nothing', async ({ player, page }) => {
  await player.startAs('Wizard');
  await player.tab('Spells');
  const { x, y } = await player.button('Cast Fear').boundingBox();
  const touch = await page.context().newCDPSession(page);
  for (const [type, lift] of [['touchStart', 0], ['touchMove', 40], ['touchMove', 120], ['touchEnd']]) {
    await touch.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: lift === undefined ? [] : [{ x: x + 20, y: y + 20 - lift }],
    });
  }
  await expect.poll(() => page.getByRole('main').evaluate((main) => main.scrollTop)).toBeGreaterThan(0);
  await player.act('Undo Create hero');
});

test('a bad number changes nothing, and says why', async ({ player }) => {
  await player.startAs('Barbarian');
  await player.tap('Change by any amount');
  for (const typed of ['', 'abc', '1.5', '1e99', '-2']) {
    await player.field('Amount').fill(typed);
    await player.pick('Hurt');
    await expect(player.dialog.getByRole('alert')).toContainText('whole number from 1 to 999');
  }
  await player.field('Amount').fill(' ３ ');
  await player.field('Amount').press('Enter');
  await player.meter('Hit points', 5);
});

test('the keyboard hides neither the field nor its button', async ({ player, page }) => {
  await player.open();
  await player.field('Starting gold').focus();
  await page.setViewportSize({ width: 390, height: 390 });
  await page.keyboard.type('5');
  await expect(player.field('Starting gold')).toBeFocused();
  await expect(player.field('Starting gold')).toBeInViewport();
  await expect(player.button('Create hero')).toBeInViewport({ ratio: 1 });
});

test('Back closes a sheet first, and then goes back a screen', async ({ player, page }) => {
  await player.startAs('Thief');
  await player.tab('Gear');
  await player.tap('Add loot');
  await expect(player.dialog).toBeVisible();
  await page.goBack();
  await expect(player.dialog).toBeHidden();
  await expect(page).toHaveURL(/#\/gear$/);
  await player.act('Add loot', 'Lamp Oil');
  await page.goBack();
  await expect(page).toHaveURL(/#\/play$/);
});

test('Minor Bless ends on the third Next turn, through a reload, and an edit under it is not baked in', async ({
  player,
  page,
}) => {
  await player.startAs('Barbarian');
  await player.act('Add effect', 'Minor Bless');
  await player.open('sheet');
  await player.act('Edit STR', 'More Own STR', 'Save');
  await player.tab('Play');
  await player.nextTurn();
  await page.reload();
  await player.nextTurn();
  await expect(player.button('STR 10')).toBeVisible();
  await player.nextTurn();
  await player.says('Minor Bless ends');
  await expect(player.button('STR 9')).toBeVisible();
});

test('Undo takes back only the cast, and Redo brings the same dice', async ({ player, page }) => {
  await player.startAs('Wizard');
  await player.act('Hurt 1');
  await player.tab('Spells');
  await player.act('Cast Mana Bolt');
  const dice = page.getByRole('button', { name: /^Correct d20/ });
  const rolled = await dice.getAttribute('aria-label');
  await player.act('Undo Cast Mana Bolt');
  await expect(player.button('Undo Hurt 1')).toBeVisible();
  await player.act('Redo');
  await expect(dice).toHaveAttribute('aria-label', rolled);
});

test('loot is free, and its bonus goes with it', async ({ player, page }) => {
  await player.startAs('Barbarian');
  await player.tab('Gear');
  await player.act('Add loot', 'Plate Mail');
  await page.reload();
  await expect(page.getByRole('main')).toContainText('DEF 4');
  await player.act('Put away Plate Mail');
  await expect(page.getByRole('main')).toContainText('DEF 1');
  await expect(player.button('Gold')).toContainText('0 GP');
});

test('gold is found in one action, and one Undo', async ({ player }) => {
  await player.startAs('Thief', { gold: 533 });
  await player.tab('Gear');
  await player.act('Gold', 4, 2, 'Find');
  await expect(player.button('Gold')).toContainText('575 GP');
  await player.act('Undo');
  await expect(player.button('Gold')).toContainText('533 GP');
});

test('the tray reads notation as people type it', async ({ player }) => {
  await player.open('dice');
  await player.tableDice();
  for (const [typed, faces, total] of [
    ['2d6-1', [3, 4], '6'],
    ['2D6 − 1', [6, 6], '11'],
    [' d8 +2', [8], '10'],
    ['3c', [2], '2 skulls'],
    ['d100', [7, 3, 'Enter'], '73'],
    ['d%', ['00', 'Enter'], '100'],
    ['3d6+2', ['Enter the total', 1, 2, /^Enter$/], '12'],
    ['100d6', ['Roll for me'], /^\d{3}\b/],
  ]) {
    await player.field('Dice').fill(typed);
    await player.act(/^Roll$/, ...faces);
    await expect(player.result.locator('strong')).toHaveText(total);
    await expect(player.result.locator('strong')).toBeInViewport({ ratio: 1 });
  }
  await player.field('Dice').fill('2d');
  await player.act(/^Roll$/);
  await player.says('how many sides');
});

test('a 20 for Mana Bolt fails, and costs 2', async ({ player }) => {
  await player.startAs('Wizard', { mana: [8, 8], tableDice: true });
  await player.tab('Spells');
  await player.act('Cast Mana Bolt 83%', 20);
  await player.says('Failed');
  await player.meter('Mana', 14);
});

test('with no dice to roll there is no pad', async ({ player }) => {
  await player.startAs('Barbarian', { tableDice: true });
  await player.act('All Out Attack');
  await player.act('Defend 0', '3 skulls');
  await player.meter('Hit points', 5);
});

test('the same roll twice reads as new', async ({ player }) => {
  await player.startAs('Barbarian', { tableDice: true });
  await player.act('STR 8', 7);
  const first = await player.result.textContent();
  await player.act('STR 8', 7);
  await player.says('Rolled 7');
  expect(await player.result.textContent()).not.toBe(first);
});

test('typed notes survive Back and a reload, and too many are refused but kept on screen', async ({ player, page }) => {
  await player.startAs('Thief');
  await player.open('sheet');
  await player.field('Notes').pressSequentially('Owes Thuran 5');
  await page.goBack();
  await expect(player.button('Undo Edit notes')).toBeVisible();
  await player.open('sheet');
  await page.reload();
  await expect(player.field('Notes')).toHaveValue('Owes Thuran 5');
  await player.field('Notes').fill('x'.repeat(20_001));
  await expect(page.getByRole('alert')).toContainText('20,000');
});

test('an Assassin’s “It wounded” stays until Next turn', async ({ player }) => {
  await player.startAs('Assassin', { tableDice: true });
  await player.act('Attack');
  await player.act('Move', 3);
  await expect(player.button('It wounded')).toBeVisible();
  await player.nextTurn();
  await expect(player.button('It wounded')).toBeHidden();
});
