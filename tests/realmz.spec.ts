import { faultsOn } from './support/access';
import { FULL } from './support/matrix';
import { expect, playerOn, test } from './support/player';
import { offlineReady, serve } from './support/site';
import { createRealmz } from './support/views';

/** The taps that enter one real d100. */
const d100 = (face) => [...String(face), 'Enter'];

const shows = (player, text) => expect(player.page.getByRole('main')).toContainText(text);

test('a Realmz hero is created, equipped, levelled, fought with, backed up and restored', async ({
  player,
  page,
  browser,
}) => {
  await createRealmz(player, 'Fighter', 'Dwarf', { Name: 'Zoë 🗡', Brawn: 21, Agility: 17, Stamina: 20 });
  await player.tab('Gear');
  for (const item of ['Chain', 'Steel Helm', 'Shield', 'Long Sword']) await player.act(item);
  await player.act('Halberd');
  await player.says('two hands');

  await player.tab('Play');
  for (const text of ['To hit +15%', 'Damage +6', 'Armor rating 30', '3,000']) await shows(player, text);
  await player.act('Award Victory Points', 7, 5, '00', 'Award');
  await player.says('500 of 6,000 toward level 4');
  await player.act('Award Victory Points', 1, 6, 0, '00', 'Award');
  await expect(page.getByRole('banner')).toContainText('Dwarf Fighter · level 5');

  await player.tableDice();
  await player.tap('Foe’s armor');
  await player.pick(3, 0);
  await player.tap(/^Set$/);
  await expect(player.button('Attack 1')).toContainText('35%');
  await player.act('Next round');
  await player.act('Attack 2', ...d100(35), ...d100(36), 4);
  await player.says('Success · 10 damage');
  await player.act('Heat 60%', 7, 'Roll', ...d100(60));
  await player.says('Success · 3 damage');
  await player.meter('Stamina', 17);
  await player.act('Undo');
  await player.meter('Stamina', 20);
  await player.act('Redo');

  await player.open('settings');
  const download = page.waitForEvent('download');
  await player.tap('Back up');
  const file = await (await download).path();
  const other = playerOn(await browser.newPage(), player.url);
  await other.open('settings');
  await other.page.getByLabel('Restore from file').setInputFiles(file);
  await expect(other.page.getByRole('banner')).toContainText('Zoë 🗡');
  await other.tab('Play');
  await other.meter('Stamina', 17);
  for (const text of ['Armor rating 30', '500 of 17,000 for level 6', 'Long Sword', 'Round 2'])
    await shows(other, text);
  await other.page.close();
});

test(
  'a Crusader learns spells, picks a lock, overrules a refusal and turns a crowd',
  FULL,
  async ({ player, page }) => {
    await createRealmz(player, 'Crusader', 'Furfoot', { Level: 10, Judgement: 16 });
    await player.tab('Spells');
    await shows(player, '18 of 18 selection points left');
    await player.tap('Learn a spell');
    await player.field('Spell name').fill('Dawn');
    await player.find('radio', 'Level 6').check();
    await player.pick('Learn');
    await expect(player.dialog.getByRole('alert')).toContainText('costs 28');
    await player.find('radio', 'Level 4').check();
    await player.pick('Learn');
    await shows(player, '8 of 18 selection points left');

    await player.tab('Play');
    await player.tap('Switch weapon');
    await player.dialog.getByText('For other castes').click();
    await player.act('Bow');
    await player.says('only for Fighter and Archer');
    await player.act('Overrule');
    await expect(player.button('Attack')).toContainText('Bow');

    await player.tableDice();
    await player.tap('Sneak');
    await player.pick('Pick Lock');
    await player.field('Base chance').fill('101');
    await player.pick('Save');
    await expect(player.dialog.getByRole('alert')).toContainText('from 0 to 100');
    await player.field('Base chance').fill('30');
    await player.pick('Save');
    await player.tap('Lower modifier');
    await player.act('Sneak', 'Pick Lock 35%', ...d100(36));
    await player.says('Failed');
    await player.tap('Sneak');
    await expect(player.button('Pick Lock 40%')).toBeVisible();
    await player.pick('Close');

    await player.tap('Turn undead');
    await player.field('Toughness').fill('8');
    await player.field('Creatures').fill('2');
    await expect(player.dialog).toContainText('40% each: 10% turned, 30% destroyed');
    await player.pick('Add a group');
    await page.getByRole('group', { name: 'Group 2' }).getByRole('textbox', { name: 'Toughness' }).fill('15');
    await player.pick('Roll', ...d100(10), ...d100(11), ...d100(6));
    await player.says('1 turned, 1 destroyed, 1 unmoved');
  },
);

test(
  'a foe’s armor, a pack and the new-hero form belong to one hero, and an Overrule spends the modifier',
  FULL,
  async ({ player, page }) => {
    await createRealmz(player, 'Monk', 'Orc', { Name: 'Ash', Brawn: 9, Stamina: 1 });
    await player.act('Foe’s armor', 2, 0, /^Set$/);
    await player.act('Raise foe’s armor');
    await page.reload();
    await expect(player.button('Attack')).toContainText('29%');
    await player.act('Hurt 1');
    await player.tap('Raise modifier');
    await player.act('Attack');
    await player.act('Overrule');
    await player.says('needed 34 or less');
    await expect(player.button('Modifier')).toHaveText('Modifier 0');
    await player.act('New battle');
    await expect(player.button('Attack')).toContainText('50%');
    await player.act('Undo');

    await player.tab('Gear');
    await player.tap('Add loot');
    await player.field('What did you find?').fill('Torch, 20 arrows and 50 coins');
    await expect(player.dialog.getByRole('listitem')).toHaveText(['Torch', 'arrows ×20', 'Gold ×50']);
    await player.until(() => page.keyboard.press('Enter'));
    await expect(player.button('Use arrows')).toBeVisible();
    await player.tap('More for Torch');
    await player.field('Count').fill('12');
    expect(await faultsOn(page)).toEqual([]);
    await player.until(() => player.pick('Save'));
    await player.act('Use Torch');
    await expect(page.getByRole('listitem').filter({ hasText: 'Torch ×11' })).toBeVisible();

    await createRealmz(player, 'Priest', 'Gnome', { Brawn: 20, Level: 3 });
    await expect(player.button('Foe’s armor')).toHaveText('Foe’s armor 0');
    await player.open('new/realmz');
    await expect(player.field('Brawn')).toHaveValue('12');
    await expect(player.field('Level')).toHaveValue('1');
    await expect(player.find('radio', 'Fighter')).toBeChecked();
  },
);

test('a fight fits one screen, and no result moves a button', async ({ player, page }) => {
  await page.setViewportSize({ width: 390, height: 780 });
  await createRealmz(player, 'Crusader', 'Shadow Elf', { Level: 23, Brawn: 25 });
  const controls = page.locator('.play-controls');
  const places = () =>
    page
      .locator('.play-controls button, .next-turn')
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()).map(({ x, y }) => [x, y]));
  const before = await places();
  for (const taps of [
    ['Switch weapon', 'Two-Handed Sword'],
    ['Attack'],
    ['Next round'],
    ['Turn undead', 'Roll'],
    ['Cold', 5, 'Roll'],
    ['Award', 9, '00', '00', 0, 'Award'],
  ]) {
    await player.act(...taps);
    expect(await places(), taps[0]).toEqual(before);
  }
  expect(await controls.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  await expect(player.button('Next round')).toBeInViewport({ ratio: 1 });
});

test('Realmz opens for the first time with the server gone', async ({ browser }) => {
  const page = await browser.newPage({ serviceWorkers: 'allow' });
  const site = await serve();
  const player = playerOn(page, site.url);
  await player.open();
  await offlineReady(page);
  await site.stop();
  await createRealmz(player, 'Monk', 'Orc', { Level: 11 });
  await player.act('Attack 2');
  await player.says('of 2 hit');
  await page.close();
});

test('the way to Realmz is under the first screen’s form, and not in its top row', async ({ player }) => {
  await player.open();
  const link = player.find('link', 'Realmz hero');
  expect((await link.boundingBox()).y).toBeGreaterThan((await player.field('Starting gold').boundingBox()).y);
  await link.click();
  await expect(player.field('Brawn')).toBeVisible();
});
