// The shipped adventure, from its map to its ending.
import { expect, host, join, test } from './support/live';
import { FULL } from './support/matrix';

const order = (phone) => phone.page.getByRole('list', { name: 'Turn order' });
const room = (phone) => phone.page.getByRole('region', { name: 'The open room' });
const mapIn = (within) => within.getByRole('img', { name: /^Map of/ }).first();

/** `kay` is the phone that keeps Kay, a knight who rolls real dice: DEX 5, INT 5, AGI 5 and CHA 7. */
async function runAdventure(gm, kay) {
  const phones = [...new Set([gm, kay])];
  const linked = gm !== kay;
  async function within(budget, play) {
    const count = () => phones.reduce((all, phone) => all + phone.taps, 0);
    const before = count();
    await play();
    expect(count() - before).toBeLessThanOrEqual(budget);
  }
  const open = async (name) => {
    await expect(gm.button(`Open room, ${name}`)).toBeInViewport({ ratio: 1 });
    await gm.act(`Open room, ${name}`);
    await expect(room(kay).getByRole('heading')).toContainText(name);
    for (const tile of await room(gm).locator('.room-head button, .room-tile').all())
      await expect(tile).toBeInViewport({ ratio: 1 });
  };
  const slay = async (...foes) => {
    for (const foe of foes) await gm.act(`Hurt 1, ${foe}`);
  };
  const finish = async () => {
    await gm.tableDice(false);
    await within(3, () => gm.act('End fight', 'End fight and pay'));
    await kay.says(/Kay: .*EXP/);
  };
  const answer = (...dice) =>
    kay.until(async () => {
      await kay.press(kay.page.locator('.waiting button.primary'));
      await kay.pick(...dice);
    });
  /** The GM puts a feature to Kay, whose dice come up as given. */
  async function trial(name, ...dice) {
    await kay.tableDice();
    if (!linked) return gm.act(name, 'Kay', ...dice);
    await gm.act(name, 'Kay');
    await expect(kay.page.getByRole('region', { name: 'Waiting' })).toContainText(name);
    await answer(...dice);
  }
  /** Kay's own check, from Play. */
  async function task(name, die) {
    await kay.tableDice();
    await kay.tab('Play');
    await within(3, () => kay.act('Search', name, die));
  }
  /** What the players' map says, on Kay's phone or on the GM's turned round. */
  async function playersMap(shows, hides) {
    await kay.tap('Map');
    if (!linked) await kay.pick('Show the players');
    await expect(mapIn(kay.dialog)).toHaveAccessibleDescription(shows);
    await expect(mapIn(kay.dialog)).not.toHaveAccessibleDescription(hides);
    await expect(kay.dialog).not.toContainText(hides);
    await kay.pick('Close');
  }

  await gm.open('adventures');
  await gm.act('Start The Drowned Bell');
  await expect(mapIn(gm.page)).toHaveAccessibleDescription(/Snaggle at G2.*third rope at G2, hidden.*Sexton Marl/);
  await expect(gm.page.getByText(/Party wins >?\d+%/)).toHaveCount(4);
  await gm.tab('Play');
  if (linked) await kay.tab('Table');
  await within(2, async () => {
    await gm.tab('Table');
    await open('The Reed Landing');
  });
  await expect(gm.page.getByText('quarrelling over a row of small, wet boots')).toBeVisible();
  await playersMap(/Goblin 2 at F3/, /Nave|gives up/);
  await gm.nextTurn();
  await slay('Goblin 1', 'Goblin 2');
  await gm.act('The last goblin gives up', 'Do it');
  await gm.says('Don’t touch the third rope');
  await finish();
  await gm.act('The goblins’ sack', 'Kay');

  // The goblin's warning has shown the trap. DEX 5 disarms it on 2 or less, and only a 12 would set it off.
  await open('The Hanging Nave');
  await trial('The third rope', 9);
  await kay.says(/Failed.*The trap is still set/);
  await task('Disarm a trap', 2);
  await kay.says(/Success.*The rope is tied off/);
  await task('Pick a lock', 3);
  await kay.says('the gate swings');
  await kay.tab('Table');
  await expect(room(gm)).toContainText(/third rope Disarmed.*iron gate Open/);
  for (const phone of phones) await expect(room(phone)).toContainText(/rope is tied off.*gate swings/);

  await open('The Dry Vestry');
  await playersMap(/left-hand chest at B1/, /Mimic|secret/i);
  if (linked) await expect(kay.page.locator('body')).not.toContainText(/Mimic|needle|stair/i);
  await trial('The right-hand chest', 8);
  if (linked) await answer();
  await expect(order(gm)).toContainText('6/7');
  await gm.act('Study the dust', 'Kay');
  await expect(order(kay).locator('[aria-current]')).toContainText('Kay');
  await slay('Mimic 1', 'Mimic 1', 'Mimic 1');
  await finish();
  await gm.act('The right-hand chest', 'It works');
  await gm.act('Rest here', 'Do it');
  await expect(order(gm)).toContainText('7/7');
  await task('Search a room', 3);
  await kay.says('a secret way out');
  await kay.tab('Table');
  await playersMap(/Secret stairs at E5/, /Belfry/);

  // A turn between fights makes no foe late, and folds no text.
  await gm.tableDice(false);
  await gm.nextTurn();
  await open('The Ringers’ Loft');
  await expect(gm.page.getByText('the skulls swing round')).toBeVisible();
  await gm.says('It is dark');
  await slay('Brother Matins', 'Brother Lauds', 'Brother Vespers');
  await finish();

  await open('The Belfry');
  await trial('Tell him it is over', 7);
  await kay.says('He lowers the spade');
  await gm.tableDice(false);
  await gm.nextTurn();
  await gm.says('Sexton Marl misses this turn');
  await slay('The Bell Boy', ...Array(8).fill('Sexton Marl'));
  await finish();
  if (linked) await kay.tab('Play');
  await gm.act('Wake Wren', 'Kay');
  // Three goblins at 10, five skeletons at 13, a Mimic at 15, and bonuses of 20 and 1,300.
  for (const phone of phones)
    await expect(phone.page.getByRole('region', { name: 'The end of The Drowned Bell' })).toContainText(
      /The bell is silent.*5 rooms · 9 foes.* 1,?430 EXP/,
    );
  await kay.find(linked ? 'link' : 'button', 'To town').click();
  if (!linked) await kay.find('link', 'Armory').click();
  await expect(kay.button('Buy Plate Mail')).toBeVisible();

  await kay.tab('Gear');
  for (const item of ['Saint Orrin’s silver clapper', 'Healing Potion', 'Small Helm'])
    await expect(kay.page.getByRole('main')).toContainText(item);
  await expect(kay.page.getByRole('main')).not.toContainText('Fire Ash');
  await kay.open('sheet');
  await expect(kay.page.getByRole('main')).toContainText(/EXP\s*1,?430|1,?430 EXP/);
}

test('The Drowned Bell is run on one phone', FULL, async ({ player }) => {
  await player.startAs('Knight', { name: 'Kay' });
  await runAdventure(player, player);
});

test('The Drowned Bell is run at a live table', FULL, async ({ player: gm, otherPhone, relay }) => {
  const kay = await otherPhone();
  const link = await host(gm, relay);
  await kay.startAs('Knight', { name: 'Kay' });
  await join(kay, link);
  await expect(order(gm)).toContainText('Kay');
  await kay.menu();
  await expect(kay.dialog.getByRole('link', { name: 'Adventures' })).toHaveCount(0);
  await kay.pick('Close');
  await runAdventure(gm, kay);
});
