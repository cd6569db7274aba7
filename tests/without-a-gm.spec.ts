// Playing with no GM, alone and on linked phones.

import { expect, host, join, test } from './support/live';
import { FULL } from './support/matrix';
import { chooseMiniatures, ending, offer, playToTheEnd } from './support/no-gm';
import { FORMAT, fileOf, foes, newRoom } from './support/saved';
import { restoreFrom } from './support/saves';

const main = ({ page }) => page.getByRole('main');
const order = ({ page }) => page.getByRole('list', { name: 'Turn order' });

test('five taps from first launch begin an adventure, and three goblins take two taps and one Undo', async ({
  player,
}) => {
  await player.open();
  await player.press(player.find('radio', 'Knight'));
  await player.tap('Create hero');
  await expect(player.page.getByRole('meter', { name: 'Hit points' })).toBeVisible();
  await player.tab('Table');
  await player.press(player.find('link', 'Adventures'));
  await player.press(player.button('Play without a GM').first());
  await expect(player.page.getByText('quarrelling over a row of small, wet boots')).toBeVisible();
  expect(player.taps).toBe(5);
  await chooseMiniatures(player);
  await expect(player.page.getByRole('img', { name: 'Map of The Reed Landing' })).toHaveAccessibleDescription(
    /Snaggle at G2/,
  );
  await expect(player.page.getByRole('note')).toContainText('Deadly for this party');

  // The app rolls for the foes even at a table with real dice.
  await player.tableDice();
  await player.act('Begin the fight');
  await expect(main(player)).toContainText(/Goblin 1\s+HP 1\/1\s+moves \d+.*Move each towards the nearest hero/);
  await player.act('Play the foes');
  await expect(main(player)).toContainText(/Goblin 1 (hits|misses).*Goblin 2 (hits|misses).*Snaggle (hits|misses)/);
  await expect(order(player)).toContainText('7/7');
  await player.act('Undo');
  for (const foe of ['Goblin 1', 'Goblin 2', 'Snaggle'])
    await player.find('combobox', `In reach of ${foe}`).selectOption('Reaches nobody');
  await player.act('Play the foes');
  await player.says('Nobody is hit');

  // Play's own button carries on, and a reload loses nothing.
  await player.tab('Play');
  await player.page.reload();
  await player.open('play');
  await player.act('Next turn');
  await expect(player.button('End turn')).toBeVisible();

  // The phone keeps the secrets from its own player.
  const secrets = /Nave|Vestry|Mimic|Marl|gives up|third rope/;
  for (const path of ['table', 'log', 'adventures']) {
    await player.open(path);
    await expect(main(player)).toContainText(/Drowned Bell|Reed Landing/);
    await expect(player.page.locator('body')).not.toContainText(secrets);
  }
  await player.press(player.find('link', 'The Drowned Bell'));
  await expect(player.button('Look anyway')).toBeVisible();
  await expect(main(player)).not.toContainText(secrets);
  await player.tap('Look anyway');
  await expect(main(player)).toContainText(secrets);
});

test('what a written room leaves to its GM notes stays hidden until the players look', async ({ player }) => {
  const store = {
    ...newRoom('store', 'Store', [{ kindId: 'mimic', kind: foes.mimic }]),
    notes: 'The left chest is a Mimic.',
  };
  const body = { name: 'Old Cellar', rooms: [store] };
  await player.startAs('Knight');
  await restoreFrom(
    player,
    fileOf({ id: 'old', format: FORMAT, changedAt: 1, game: 'crypt-master', kind: 'adventure', body }),
  );
  await player.says('Restored');
  await player.open('adventures');
  await player.act('Play without a GM, Old Cellar');
  await expect(main(player)).toContainText('Something here is left to a GM');
  for (const path of ['log', 'play', 'table/mimic.1']) {
    await player.open(path);
    await expect(main(player)).toContainText('Store');
    expect(await player.page.locator('body').ariaSnapshot()).not.toMatch(/mimic|chest/i);
  }
  await player.open('table');
  await player.act('Look at the GM notes');
  await expect(player.page.getByRole('region', { name: 'The open room' })).toContainText(store.notes);
  await player.act('Reveal Mimic');
  await expect(order(player)).toContainText('Mimic 1');
  await expect(offer(player)).toContainText('Begin the fight');
});

test('a GM hands only the foes to the app', async ({ player }) => {
  await player.startAs('Knight');
  await player.open('table');
  await player.act('Add foe', 'Goblin', 'Done');
  await player.act('Add hero', 'Knight');
  await player.page.keyboard.press('Escape');
  await player.act('More for the fight', 'Let the app play the foes');
  await player.nextTurn();
  await player.act('Play the foes');
  await player.says(/Goblin 1 (hits|misses) Knight/);
  await expect(offer(player)).toHaveText(/^(Defend against|Next turn)/);
  await expect(player.button('Add foe')).toBeVisible();
});

/** A short and easy one, from the Table. */
async function makeAndPlay(player) {
  await player.tab('Table');
  await player.press(player.find('link', 'Adventures'));
  await player.tap('Make a dungeon');
  for (const choice of ['Short', 'Easy']) await player.find('radio', choice).check();
  await player.field('Seed').fill('lantern');
  await player.pick('Make it');
  await expect(player.dialog).toBeHidden({ timeout: 60_000 });
  await player.press(player.button('Play without a GM').first());
  await chooseMiniatures(player);
  await expect(offer(player)).toBeVisible();
}

test(
  'from first launch, a hero and a dungeon are made, and it is played to its ending by tapping what is offered',
  FULL,
  async ({ player }) => {
    await player.open();
    await player.tap('Create hero');
    await expect(player.page.getByRole('meter', { name: 'Hit points' })).toBeVisible();
    await makeAndPlay(player);
    const words = (await playToTheEnd([player])).map(([, each]) => each).join('\n');
    expect(words).toContain('Begin the fight');
    // The dice are free, so the hero may fall, but is never left with no way on.
    await expect(ending(player)).toContainText(/[1-3] rooms? · /);
    await expect(ending(player)).not.toContainText('turns back');
    await player.tap('To town');
    await expect(player.find('list', 'The party')).toBeVisible();
  },
);

test(
  'two linked phones play a dungeon to its ending, each with a hero',
  FULL,
  async ({ player: kay, otherPhone, relay }) => {
    const ann = await otherPhone();
    await kay.startAs('Knight', { name: 'Kay' });
    await ann.startAs('Barbarian', { name: 'Ann' });
    await join(ann, await host(kay, relay));
    await expect(order(kay)).toContainText('Ann');
    await makeAndPlay(kay);
    await ann.tab('Table');
    const taps = await playToTheEnd([kay, ann]);
    for (const phone of [kay, ann]) expect(taps.filter(([by]) => by === phone).length).toBeGreaterThan(2);
    await expect(ending(kay)).not.toContainText('turns back');
    expect(await ending(ann).getByRole('heading').textContent()).toBe(
      await ending(kay).getByRole('heading').textContent(),
    );
    for (const phone of [kay, ann]) await expect(phone.page.locator('.waiting .primary')).toHaveCount(0);
  },
);
