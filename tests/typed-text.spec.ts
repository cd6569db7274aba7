import { expect, test } from './support/player';

test('a dialog’s fields survive Back, its book icon and a reload, but not Cancel', async ({ player, page }) => {
  await player.startAs('Knight');
  await player.open('sheet');
  const own = player.field('Own STR');
  await player.tap('Edit STR');
  await own.fill('11');
  await page.goBack();
  await player.tap('Edit STR');
  await player.press(player.find('link', 'Read about', player.dialog));
  await player.open('sheet');
  await page.reload();
  await player.tap('Edit STR');
  await expect(own).toHaveValue('11');
  await player.pick('Cancel');
  await player.tap('Edit STR');
  await expect(own).toHaveValue('7');
});

test('digits left on a pad show again, and never join new ones', async ({ player, page }) => {
  await player.startAs('Barbarian');
  await player.tap('Change by any amount');
  await player.pick(5);
  await page.goBack();
  await player.tap('Change by any amount');
  await expect(player.field('Amount')).toHaveValue('5');
  await player.until(() => player.pick(3, 'Hurt'));
  await player.meter('Hit points', 5);
});

test('refused gains and shares stay in their dialog, with the reason beside the field', async ({ player }) => {
  await player.startFrom(async (game) => {
    await game.create('Thief', { name: 'Wren', gold: 30 });
    await game.create('Knight');
  });
  await player.open('sheet');
  await player.tap('Level up');
  await player.field('STR').fill('2');
  await player.field('HP').fill('-9');
  await player.pick('Gain the level');
  await expect(player.field('HP')).toHaveAccessibleDescription(/1 to 999/);
  await expect(player.field('STR')).toHaveValue('2');
  await player.pick('Cancel');
  await player.tab('Play');
  await player.act('Change by any amount', 9, 'Hurt');
  await player.open('shrine');
  await player.tap('Share the cost');
  await player.field('Wren (has 30)').fill('100');
  await player.pick('Raise');
  await expect(player.field('Wren (has 30)')).toHaveAccessibleDescription(/Wren has 30/);
});

test('a homebrew draft survives a reload and the opening of another entry', async ({ player, page }) => {
  const begin = async (sort, name) => {
    await player.open('homebrew');
    await player.tap(`New ${sort}`);
    await player.pick('From scratch');
    await player.field('Name').fill(name);
  };
  await begin('foe', 'Troll');
  await player.field('HP').fill('9');
  await begin('spell', 'Ember');
  // No thumb reloads in the few milliseconds between a keystroke and its write.
  await expect.poll(() => player.stored('unfinished')).toContain('Ember');
  await page.reload();
  await expect(player.field('Name')).toHaveValue('Ember');
  await player.act('Save spell');
  await player.tap('Go on with the foe that you began: Troll');
  await expect(player.field('HP')).toHaveValue('9');
});

test('Copy my sheet survives a reload, shows only today’s errors, and reads ATT 1/3', async ({ player, page }) => {
  await player.open('new/paper');
  await player.find('radio', 'Knight').check();
  for (const [name, text] of Object.entries({ Name: 'Osric', ATT: '1/3', STR: '9', 'Damage taken': '20' }))
    await player.field(name).fill(text);
  await player.find('checkbox', 'Add the starting gear').check();
  await expect.poll(() => player.stored('unfinished')).toContain('"kit":"true"');
  await page.reload();
  await expect(player.field('ATT')).toHaveValue('1/3');
  await player.tap('Create hero');
  await expect(player.field('Damage taken')).toHaveAccessibleDescription(/0 to 7/);
  await player.field('Damage taken').fill('2');
  await player.field('Name').fill('');
  await player.field('DEX').fill('x');
  await player.tap('Create hero');
  await expect(page.getByRole('alert')).toHaveText([/Type a name/, /^DEX must/]);
  await expect(page.getByText('0 to 7')).toHaveCount(0);
  await player.field('Name').fill('Osric');
  await player.field('DEX').fill('5');
  await player.tap('Create hero');
  await player.meter('Hit points', 5);
  for (const figure of ['STR 9', 'Attack 3']) await expect(player.button(figure)).toBeVisible();
  await expect.poll(() => player.stored('unfinished')).not.toContain('1/3');
});

test('Add loot keeps its text through a reload, and Cancel discards it', async ({ player, page }) => {
  const found = player.field('What did you find?');
  await player.startAs('Knight');
  await player.tab('Gear');
  await player.tap('Add loot');
  await found.fill('a rope');
  await player.pick('Cancel');
  await player.tap('Add loot');
  await expect(found).toHaveValue('');
  await found.fill('1,500gp');
  await expect.poll(() => player.stored('unfinished')).toContain('1,500gp');
  await page.reload();
  await player.tap('Add loot');
  await player.until(() => player.pick('Add'));
  await expect(player.button('Gold')).toContainText('1,500 GP');
  await player.tap('Add loot');
  await expect(found).toHaveValue('');
});

for (const [path, calling] of Object.entries({ new: 'Knight', 'new/realmz': 'Priest' })) {
  test(`the hero begun at #/${path} survives a reload, and is forgotten once made`, async ({ player, page }) => {
    await player.open(path);
    for (const choice of [calling, 'Dwarf']) await player.find('radio', choice).check();
    await player.field('Level').fill('3');
    await player.field('Name').fill('Osric');
    await expect.poll(() => player.stored('unfinished')).toContain('Osric');
    await page.reload();
    await expect(player.field('Level')).toHaveValue('3');
    await player.tap('Create hero');
    await expect(page.getByRole('banner')).toContainText(new RegExp(`Osric.*Dwarf ${calling}`));
    await expect.poll(() => player.stored('unfinished')).not.toContain('Osric');
  });
}
