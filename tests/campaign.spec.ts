import { expect, test } from './support/player';

test('a short campaign: shop, fight, poison, death, Shrine, level and a new quest', async ({ player, page }) => {
  await player.startAs('Knight', { name: 'Osric', gold: 1000, tableDice: true });

  await player.open('shop');
  await expect(page.getByRole('link', { name: 'Plate Mail' })).toContainText('DEF 2 → 4');
  await player.act('Buy Plate Mail');
  await expect(player.button('Gold')).toContainText('533 GP');
  await player.act('Buy Potion of Restoration');
  await player.act('Buy Healing Potion');
  await player.says('200 GP, and Osric has 33');

  await player.tab('Play');
  await player.act('Loyalty to Country');
  await player.act('Attack 4');
  await player.act('Defend 4', '6 skulls', 1);
  await player.act('Resist poison', 7);
  await player.nextTurn(5);
  await player.meter('Hit points', 1);
  await player.nextTurn(12);
  await player.says('Osric dies');
  await player.act('Attack');
  await player.says('dead and cannot attack');
  await player.tab('Gear');
  await player.act('Use Potion of Restoration');
  await player.says('is dead');

  await player.open('shrine');
  await expect(player.button('Raise Osric')).toBeVisible();
  await expect(player.button('The party pays')).toHaveCount(0);
  await player.tap('Share the cost');
  await player.dialog.getByLabel('Others, by hand', { exact: true }).fill('67');
  await player.until(() => player.pick('Raise'));
  await player.says('pay 67 gold');
  await expect(player.button('Gold')).toContainText('0 GP');

  await player.open('sheet');
  await player.act('Add EXP', 4, 5, 'Gain');
  await player.act('Level up', 'More HP', 'More HP', 'More STR', 'Gain the level');
  await expect(player.button('Edit STR')).toContainText('Knight 7 + Level 2’s gain 1');
  await player.menu();
  await player.until(() => player.pick('New quest'));
  await player.tab('Play');
  await player.meter('Hit points', 9);
  await expect(player.button('Poisoned')).toHaveAttribute('aria-pressed', 'false');
  await expect(player.button('Attack 3')).toBeVisible();
});

test('Galen is hired, comes along, plays from the same screen and leaves after his quest', async ({ player, page }) => {
  await player.startAs('Thief', { gold: 500 });
  await player.open('shop/tavern');
  await player.act('Hire Galen');
  await player.act('Set out on a new quest');
  await player.says('Galen Fyrspan comes along');
  await player.menu();
  await player.pick('Galen');
  await player.tab('Play');
  await player.nextTurn();
  await player.tab('Spells');
  await expect(player.button('Cast')).toHaveCount(5);
  await player.menu();
  await player.pick('New quest');
  await player.says('Galen Fyrspan has not fought yet');
  await player.act('Overrule');
  await expect(page.getByRole('banner')).toContainText('Human Thief');
});

test('End fight while poisoned offers to roll until 1 hit point is left', async ({ player }) => {
  await player.startAs('Thief', { tableDice: true });
  await player.act('Change by any amount', 3, 'Hurt');
  await player.act('Poisoned');
  await player.menu();
  await player.until(() => player.pick('End fight', 'End fight'));
  await player.says('still poisoned');
  await player.act('Roll turns', 9, 9);
  await player.meter('Hit points', 1);
});

test('the Shrine mends a whole party in one tap, but not its dead', async ({ player }) => {
  await player.startFrom(async (game) => {
    await game.create('Thief');
    await game.hero('hurt', { amount: 6 });
    await game.create('Ranger');
    await game.hero('ailment', { ailment: 'poison' });
    await game.create('Knight');
    await game.hero('hurt', { amount: 1 });
  }, 'shrine');
  await player.act('Mend everyone');
  await expect(player.result).toContainText(/cured (Ranger and Knight|Knight and Ranger)\./);
  await expect(player.button('Raise Thief')).toBeVisible();
});

test('a refusal that the table may overrule offers it', async ({ player }) => {
  await player.startAs('Wizard');
  await player.tab('Gear');
  await player.act('Add loot', 'Plate Mail');
  await player.act('Equip Plate Mail');
  await player.says('grade C');
  await player.act('Overrule');
  await player.says('DEF 1 → 4');
});

test('Copy my sheet takes the figures as written', async ({ player }) => {
  await player.open('new/paper');
  await player.field('STR').fill('6');
  await player.find('radio', 'Wizard').check();
  await player.find('radio', 'Elf').check();
  await player.field('Mana').fill('17');
  await player.tap('Create hero');
  await player.meter('Mana', 17);
  for (const figure of ['STR 6', 'INT 10']) await expect(player.button(figure)).toBeVisible();
});

test('Copy my sheet keeps a typed figure that happens to be the book’s, and takes wounds but no gear', async ({
  player,
}) => {
  await player.open('new');
  await expect(player.find('link', 'Copy my sheet')).toBeInViewport({ ratio: 1 });
  await player.open('new/paper');
  for (const [name, value] of [
    ['STR', '8'],
    ['CON', '7'],
    ['Damage taken', '3'],
  ])
    await player.field(name).fill(value);
  await player.find('radio', 'Dwarf').check();
  await player.tap('Create hero');
  await player.meter('Hit points', 5);
  for (const figure of ['STR 8', 'CON 7', 'DEX 3', 'Attack 1 Unarmed'])
    await expect(player.button(figure)).toBeVisible();
});

test('the printed sheet has the pinned spells and every word of the notes, on one page while they fit', async ({
  player,
  page,
}) => {
  await player.startAs('Mage Warrior');
  await player.tab('Spells');
  await player.tap('Mana Bolt');
  await player.act('Pin Mana Bolt');
  await player.open('sheet');
  const pages = async () => (await page.pdf({ format: 'Letter' })).toString('latin1').match(/\/Type \/Page\b/g).length;
  await player.field('Notes').fill('A long tale. '.repeat(150));
  expect(await pages()).toBe(1);
  await player.field('Notes').fill(`${'A long tale. '.repeat(1400)}The end.`);
  expect(await pages()).toBeGreaterThan(1);
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('paragraph').filter({ hasText: /The end\.$/ })).toBeVisible();
  await expect(page.getByText('Mana Bolt', { exact: true })).toBeVisible();
});
