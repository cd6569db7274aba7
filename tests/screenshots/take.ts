// Plays a short game and saves the pictures that the manifest and the README show.
import { expect, host, join, test } from '../support/live';
import { usePhoneFonts } from './fonts';

test.beforeEach(({ page }) => usePhoneFonts(page));

/** These are not shipped with the app. */
const README_ONLY = ['damage', 'ticker', 'screen'];

const picture = ({ page }, name) =>
  page.screenshot({
    path: `${README_ONLY.includes(name) ? 'docs/pictures' : 'public/screenshots'}/${name}.jpg`,
    quality: 80,
    animations: 'disabled',
  });

test('one phone', async ({ player, page }) => {
  const take = (name) => picture(player, name);
  await player.tableDice();
  await player.create('Knight', { race: 'Dwarf', name: 'Torvald' });
  await player.create('Wizard', { race: 'Elf', name: 'Ilyra', mana: [4, 5] });
  await player.tab('Spells');
  await player.tap('Mana Bolt');
  await player.act('Cast Mana Bolt', 11, 3, 6, 5);
  await take('spells');

  await player.tab('Play');
  await player.act('Add effect', 'Minor Bless');
  await player.act('DEX', 5);
  await take('play');

  await player.act(/^Hurt 1$/);
  await take('damage');

  await player.act('Poisoned');
  await player.nextTurn(9);
  await take('ticker');

  await player.tab('Lookup');
  await page.getByRole('searchbox').fill('can a halberd hit in front?');
  await expect(page.getByRole('heading', { name: 'Halberd' }).first()).toBeVisible();
  await page.waitForTimeout(300);
  await take('lookup');

  await player.tab('Table');
  await player.tap('Add foe');
  for (const foe of ['Goblin', 'Goblin', 'Skeleton', 'Orc', 'Enchanter', 'Zombie'])
    await player.until(() => player.pick(foe));
  await player.pick('Done');
  await player.act('Add hero', 'Add everyone');
  await player.nextTurn();
  await player.act(/^Attack.*Goblin 1/, 'Torvald', 2, 1);
  await page.setViewportSize({ width: 1024, height: 768 });
  await take('tablet');
});

test('a live table', async ({ player: gm, otherPhone, relay }) => {
  const link = await host(gm, relay);
  const [torvald, ilyra] = [await otherPhone(), await otherPhone()];
  await usePhoneFonts(torvald.page);
  await torvald.create('Knight', { race: 'Dwarf', name: 'Torvald' });
  await ilyra.create('Wizard', { race: 'Elf', name: 'Ilyra' });
  for (const phone of [torvald, ilyra]) await join(phone, link);
  await gm.tap('Add foe');
  await gm.pick('Goblin', 'Skeleton', 'Orc', 'Done');
  await gm.nextTurn();
  await gm.tableDice();
  await gm.act(/^Attack.*Goblin 1/, 'Torvald', 2);
  await expect(torvald.button('Defend against 2')).toBeVisible();
  await gm.says('Waiting for Torvald.');
  await picture(gm, 'table');
  await picture(torvald, 'live');
});

test('a dungeon, and its shared screen', async ({ player, otherPhone, relay }) => {
  for (const [heroClass, name] of [
    ['Ranger', 'Rowan'],
    ['Cleric', 'Keth'],
    ['Wizard', 'Ilyra'],
    ['Knight', 'Torvald'],
  ])
    await player.create(heroClass, { name });
  const screen = await otherPhone({ viewport: { width: 1280, height: 720 }, deviceScaleFactor: 1 });
  await usePhoneFonts(screen.page);
  await screen.page.goto(await host(player, relay));
  await screen.tap('Be the shared screen');
  await player.open('adventures');
  await player.press(player.button('Play without a GM').first());
  await player.act('Begin the fight');
  await player.button('End turn').click({ trial: true });
  await picture(player, 'dungeon');
  await expect(screen.page.locator('li[aria-current="true"]')).toBeVisible();
  await picture(screen, 'screen');
});
