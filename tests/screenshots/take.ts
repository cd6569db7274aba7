// Plays a short game and saves the pictures that the manifest and the README show.
import { expect, test } from '../support/player';

test('take the screenshots', async ({ player, page }) => {
  const take = (name) =>
    page.screenshot({ path: `public/screenshots/${name}.jpg`, quality: 80, animations: 'disabled' });
  await player.tableDice();
  await player.create('Knight', { race: 'Dwarf', name: 'Torvald' });
  await player.create('Wizard', { race: 'Elf', name: 'Ilyra', mana: [4, 5] });
  await player.tab('Spells');
  await player.tap('Mana Bolt');
  await player.act('Cast Mana Bolt', 11, 3, 6, 5);
  await take('spells');

  await player.tab('Play');
  await player.act('Poisoned');
  await player.act('Add effect', 'Minor Bless');
  await player.nextTurn(9);
  await player.act('DEX', 5);
  await take('play');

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
  await take('table');
  await page.setViewportSize({ width: 1024, height: 768 });
  await take('tablet');
});
