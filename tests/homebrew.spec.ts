import { faultsOn } from './support/access';
import { FULL } from './support/matrix';
import { expect, test } from './support/player';
import { backUp, restoreFrom } from './support/saves';

async function brew(player, sort, from, fields) {
  await player.open('homebrew');
  await player.tap(`New ${sort}`);
  await player.pick(from);
  for (const [label, text] of Object.entries(fields)) await player.field(label).fill(text);
  await player.act(`Save ${sort}`);
}

const switchOn = async (player, name) => {
  await player.open('settings');
  await player.until(() => player.find('checkbox', name).click());
};

test('a homebrew spell is cast, and survives a reload and a restore', async ({ player, page, otherPhone }) => {
  await player.startAs('Wizard');
  await brew(player, 'spell', 'From scratch', { Name: 'Ember', Mana: '3', Damage: '2D4 + 1' });
  await page.reload();
  const other = await otherPhone();
  await restoreFrom(other, await backUp(player));
  await other.says('Restored');
  await other.tableDice();
  await other.tab('Spells');
  await expect(other.button('Ember')).toContainText('Homebrew');
  await other.act('Cast Ember', 10, 4, 2);
  await other.says('Success · 7 damage');
});

test('a new item’s steps show on its card, outlive a reload, and hurt a foe', async ({ player, page }) => {
  const card = page.getByRole('region', { name: 'Card preview' });
  await player.startAs('Knight');
  await player.open('homebrew');
  await player.tap('New item');
  await player.pick('From scratch');
  await player.field('Name').fill('Bomb');
  await player.tap('Add Other');
  await player.dialog.waitFor();
  // The walk of every view discards the draft that this sheet needs.
  expect(await faultsOn(page)).toEqual([]);
  await player.pick('Kill outright');
  await player.tap('Add Damage');
  await player.tap('Remove 1. Kill outright');
  await player.field('Damage').fill('4c');
  await expect.poll(() => player.stored('unfinished')).toContain('4c');
  await page.reload();
  await expect(card).toContainText(/Bomb 4 combat dice of damage.*One foe/);
  await player.act('Save item');
  await player.tab('Gear');
  await player.act('Add loot', 'Bomb');
  await player.tableDice();
  await player.act('Use Bomb', 3);
  await player.says('Tell the GM: 3 damage');
});

test('a bad field is explained beside it, and the draft is kept', async ({ player, page }) => {
  await player.open('homebrew');
  await player.tap('New foe');
  await player.pick('Ettin');
  await player.field('Name').fill('Troll');
  await player.field('HP').fill('0');
  await player.field('Gold').fill('2d');
  await player.tap('Save foe');
  await expect(player.field('HP')).toHaveAccessibleDescription(/1 to 999/);
  await expect(player.field('Gold')).toHaveAccessibleDescription(/sides/);
  await player.tab('Table');
  await page.goBack();
  await player.field('HP').fill('9');
  await player.field('Gold').fill('2d6');
  await player.act('Save foe');
  await player.tab('Table');
  await player.act('Add foe', 'Troll Homebrew', 'Done');
  await expect(page.getByRole('list', { name: 'Turn order' })).toContainText('Troll 1 HP 9/9');
});

test('homebrew gear and effects work, and deleting them breaks no hero', FULL, async ({ player, page }) => {
  await player.startAs('Barbarian', { gold: 100 });
  await brew(player, 'weapon', 'Battleaxe', { Name: 'Doomaxe', ATT: '6', Price: '100' });
  await brew(player, 'armor', 'From scratch', { Name: 'Bone Mail', DEF: '2' });
  await brew(player, 'item', 'Healing Potion', { Name: 'Grog', Healing: '1' });
  await player.tap('Edit Grog');
  await player.tap('Add Effect');
  await page.getByText('Attributes').click();
  await player.field('STR').fill('2');
  await player.act('Save item');
  await brew(player, 'effect', 'Haste', { Name: 'Tailwind', AGI: '4' });
  await player.open('shop');
  await player.act('Buy Doomaxe');
  await player.tab('Gear');
  await player.act('Add loot', 'Bone Mail');
  await player.act('Add loot', 'Grog');
  await player.act('Use Grog');
  await player.tab('Play');
  await player.act('Add effect', 'Tailwind');
  await player.open('homebrew');
  for (const name of ['Doomaxe', 'Bone Mail', 'Tailwind']) await player.act(`Delete ${name}`);
  await player.act('Purge Tailwind', 'Purge it');
  await player.act('Purge Doomaxe', 'Purge it');
  await player.says('in use by Barbarian');
  await player.tab('Play');
  for (const figure of ['Attack 7', 'Defend 3', 'STR 10', 'AGI 9']) await expect(player.button(figure)).toBeVisible();
});

test(
  'the GM shares house rules and homebrew, and odds, cards and Lookup follow them',
  FULL,
  async ({ player, otherPhone }) => {
    await switchOn(player, 'Casting two levels above');
    await brew(player, 'spell', 'Mana Bolt', { Name: 'Spark' });
    await player.tap('Share house rules');
    const link = await player.field('Link').inputValue();

    const other = await otherPhone();
    await other.startAs('Wizard');
    await other.tab('Spells');
    await expect(other.button('Cast Fireball')).toContainText('65%');
    await other.page.goto(link);
    await other.until(() => other.tap('Accept'));
    await other.tab('Spells');
    await expect(other.button('Cast Fireball')).toContainText('70%');
    await expect(other.button('Cast Spark')).toContainText('83%');
    await other.open('lookup/rule/casting');
    await expect(other.page.getByRole('main')).toContainText('House rule');
  },
);

test('the table’s own thresholds say when a level is reached', async ({ player }) => {
  await player.startAs('Thief');
  await switchOn(player, 'Our own EXP');
  await player.tap('Set the thresholds');
  await player.dialog.getByRole('textbox').fill('50, 120');
  await player.until(() => player.pick('Save'));
  await player.open('sheet');
  await player.act('Add EXP', 5, 0, 'Gain');
  await player.says('enough EXP for level 2');
});
