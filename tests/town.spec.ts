import { faultsOn } from './support/access';
import { expect, test } from './support/player';

test('a fight’s gold and EXP take four taps, and the next evening opens with what happened', async ({
  player,
  page,
}) => {
  await player.startFrom(async (game) => {
    await game.create('Thief', { name: 'Wren' });
    await game.create('Knight', { name: 'Osric', gold: 533 });
  });
  await player.act('Attack');
  await player.act('Change by any amount', 9, 'Hurt');
  await player.act('A mistake?');
  player.taps = 0;
  await player.menu();
  await player.pick('End fight', 4, 2);
  await player.press(player.field('EXP'));
  await player.pick(1, 5);
  expect(await faultsOn(page)).toEqual([]);
  await player.until(() => player.pick('End fight'));
  expect(player.taps - '4215'.length).toBe(4);
  await expect(player.button('Gold')).toContainText('575 GP');
  await expect(player.button('Experience')).toContainText('15 EXP');

  await page.clock.setFixedTime(Date.now() + 7 * 24 * 3600 * 1000);
  await page.reload();
  const recap = player.find('link', 'Previously');
  await expect(recap).toHaveText(/ 1 fight\. Osric gained 42 GP and 15 EXP\.$/);
  expect(await recap.evaluate((link) => Number.parseFloat(getComputedStyle(link).fontSize))).toBeGreaterThanOrEqual(16);
  await expect(page.locator('.follow-ups > :visible')).toHaveCount(0);
  await recap.click();
  const rows = page.getByRole('list', { name: 'Log' }).getByRole('listitem');
  await expect(rows.filter({ hasText: 'Osric dies' })).toHaveText(/^Undone/);
  await expect(page.getByRole('heading', { level: 3 })).toHaveText([/^Fight/, /^Along the way/]);
  expect(await faultsOn(page)).toEqual([]);
  await player.tap('Wren');
  await expect(rows).toHaveText([/Create hero/]);
  await player.tab('Play');
  await player.act('Hurt 1');
  await expect(recap).toBeHidden();

  await player.menu();
  await player.pick('Notes');
  await player.field('Notes').fill('Owes Wren 5');
  await player.act('Close');
  await player.open('sheet');
  await expect(player.field('Notes')).toHaveValue('Owes Wren 5');
});

test('loot is read as typed, counted, given and sold', async ({ player, page }) => {
  const find = async (text) => {
    await player.tap('Add loot');
    await player.field('What did you find?').fill(text);
    await page.keyboard.press('Enter');
  };
  await player.startAs('Wizard');
  await player.tab('Gear');
  await find('20 arrows');
  await player.says('only text');
  await page.setViewportSize({ width: 320, height: 568 });
  const top = async (name) => (await player.button(name).boundingBox()).y;
  expect(await top('More for Dagger')).toBe(await top('Put away Dagger'));
  await player.act('Use arrows');
  await find('5 Arrows');
  await expect(page.getByRole('main')).toContainText('arrows ×24');
  await player.act('More for arrows', 'Set the count', 3, 0, 'Set');
  await player.tap('More for arrows');
  await player.field('How many to give').fill('12');
  await player.act('Give to someone else');
  await expect(page.getByRole('main')).toContainText('arrows ×18');

  await find('2 heal');
  await expect(player.dialog.getByRole('alert')).toContainText('Which is “heal”?');
  await player.act('Healing Potion ×2');
  await player.find('link', 'Town').click();
  await player.find('link', 'Sell').click();
  await player.act('Sell Healing Potion');
  await player.find('link', 'Armory').click();
  const buys = player.button('Buy');
  await expect(buys.first()).toContainText('Fire Ash');
  await player.act('Buy Staff');
  await player.act('Equip Staff');
  await expect(buys.nth(2)).toContainText('Staff');
  await expect(player.button('Gold')).toContainText('20 GP');
});

test('End fight in the menu opens the Table’s own ending when the fight is there', async ({ player }) => {
  await player.startAs('Knight');
  await player.tab('Table');
  await player.act('Add foe', 'Goblin', 'Done');
  await player.tab('Play');
  await player.menu();
  await player.pick('End fight');
  await expect(player.dialog).toHaveAccessibleName(/^End/);
  await player.until(() => player.pick('End fight'));
  await expect(player.find('link', 'The fight')).toBeHidden();
});

test('the shop leads with upgrades, and has each thing once, on a row of its own', async ({ player, page }) => {
  await player.startAs('Wizard', { gold: 250 });
  await player.open('shop');
  await expect(player.button('Buy').first()).toContainText('Leather Armor');
  const rows = page.getByRole('main').getByRole('listitem');
  await expect(rows).toHaveCount(await player.button(/^(Buy|Hire) /).count());
  // A Wizard starts with a Dagger, and can neither afford nor wear Plate Mail.
  await expect(rows.filter({ hasText: 'Dagger' })).toHaveText([/You have 1/]);
  await expect(rows.filter({ hasText: 'Plate Mail' })).toHaveCount(1);
  expect(await faultsOn(page)).toEqual([]);
});

test('the party pays for a raising from its purses', async ({ player }) => {
  await player.startFrom(async (game) => {
    await game.create('Thief', { name: 'Wren', gold: 130 });
    await game.create('Knight');
  });
  await player.act('Change by any amount', 9, 'Hurt');
  await player.open('shrine');
  await expect(player.button('The party pays it all')).toContainText('100 from Wren');
  await player.act('The party pays it all');
  await player.says('Wren pays 100 gold');
});

test('a dead hero who sits out can be raised at the Shrine', async ({ player }) => {
  await player.startFrom(async (game) => {
    await game.create('Thief', { name: 'Wren', gold: 130 });
    await game.hero('hurt', { amount: 9 });
    await game.hero('bench', { benched: true });
    await game.create('Knight');
  }, 'shrine');
  await player.act('Raise Wren');
  await player.says('Wren pays 100 gold');
});

test('a spell’s row and card count the save, and its rulings are folded', async ({ player, page }) => {
  await player.startAs('Cleric');
  await player.tab('Spells');
  await expect(player.button('Cast Sleep')).toContainText('63–87%');
  await player.tap('Sleep');
  await expect(page.getByText('After the INT − 3 save')).toBeVisible();
  const ruling = page.getByText('Ruling:').first();
  await expect(ruling).toBeHidden();
  await page.getByText(/^\d rulings?$/).click();
  await expect(ruling).toBeVisible();
});
