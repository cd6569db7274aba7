// The shipped adventure, from its first room to the loot.
import { expect, host, join, test } from './support/live';

const order = (phone) => phone.page.getByRole('list', { name: 'Turn order' });

async function taps(phones, play) {
  const count = () => phones.reduce((all, phone) => all + phone.taps, 0);
  const before = count();
  await play();
  return count() - before;
}

/** `kay` is the phone that keeps Kay, a knight who rolls real dice. */
async function runAdventure(gm, kay) {
  const phones = [...new Set([gm, kay])];
  const linked = gm !== kay;
  const open = async (room, foe) => {
    await expect(gm.button(`Open room, ${room}`)).toBeInViewport({ ratio: 1 });
    await gm.act(`Open room, ${room}`);
    await expect(order(kay)).toContainText('Kay');
    if (foe) await expect(order(kay)).toContainText(foe);
  };
  const slay = async (...foes) => {
    for (const foe of foes) await gm.act(`Hurt 1, ${foe}`);
  };
  const finish = async (button = 'End fight') => {
    await gm.tableDice(false);
    await expect(gm.button(button)).toBeInViewport({ ratio: 1 });
    expect(await taps(phones, () => gm.act(button, 'End fight and pay'))).toBeLessThanOrEqual(3);
    await kay.says(/Kay: .*EXP/);
  };
  /** Puts a trial to Kay, whose dice come up as given. */
  async function trial(name, ...dice) {
    await kay.tableDice();
    if (!linked) return gm.act(name, 'Kay', ...dice);
    await gm.act(name, 'Kay');
    await kay.until(async () => {
      await kay.press(kay.page.locator('.waiting button.primary'));
      await kay.pick(...dice);
    });
  }

  await gm.open('adventures');
  await gm.act('Start The Drowned Bell');
  await expect(gm.page.getByText(/Party wins >?\d+%/)).toHaveCount(4);
  await expect(gm.page.getByRole('main')).toContainText('with Kay');
  await gm.tab('Play');
  if (linked) await kay.tab('Table');
  const firstRoom = await taps(phones, async () => {
    await gm.tab('Table');
    await open('The Reed Landing', 'Snaggle');
  });
  expect(firstRoom).toBe(2);
  await expect(gm.page.getByText('quarrelling over a row of small, wet boots')).toBeVisible();
  await gm.nextTurn();
  await slay('Goblin 1', 'Goblin 2', 'Snaggle');
  await finish();

  // DEX 5 disarms this trap on 2 or less, and only a 12 would set it off.
  await open('The Hanging Nave');
  await trial('The third rope', 9);
  await kay.says('The trap is still set');
  await trial('The iron gate', 3);
  await kay.says('The lock opens');
  await finish('Finish room');

  await open('The Dry Vestry');
  await trial('The right-hand chest', 8);
  await expect(order(gm)).toContainText('6/7');
  await expect(order(kay)).not.toContainText('Mimic');
  if (linked) await expect(kay.page.locator('body')).not.toContainText(/Mimic|needle/);
  await gm.act('Reveal');
  await expect(order(kay)).toContainText('Mimic 1');
  await slay('Mimic 1', 'Mimic 1', 'Mimic 1');
  await finish();

  await open('The Ringers’ Loft', 'Brother Lauds');
  await slay('Brother Matins', 'Brother Lauds', 'Brother Vespers');
  await finish();

  await open('The Belfry', /Sexton Marl.*9\/9/);
  await slay('The Bell Boy', ...Array(9).fill('Sexton Marl'));
  await finish();
  await expect(gm.page.getByRole('main')).toContainText('Every room is cleared');

  await kay.tab('Gear');
  for (const item of ['Saint Orrin’s silver clapper', 'Healing Potion', 'Small Helm', 'Fire Ash'])
    await expect(kay.page.getByRole('main')).toContainText(item);
  // Three goblins at 10, five skeletons at 13, a Mimic at 15, and bonuses of 20 and 80.
  await kay.open('sheet');
  await expect(kay.page.getByRole('main')).toContainText(/EXP\s*210|210 EXP/);
}

test('The Drowned Bell is run on one phone', async ({ player }) => {
  await player.create('Knight', { name: 'Kay' });
  await runAdventure(player, player);
});

test('The Drowned Bell is run at a live table', async ({ player: gm, otherPhone, relay }) => {
  const kay = await otherPhone();
  const link = await host(gm, relay);
  await kay.create('Knight', { name: 'Kay' });
  await join(kay, link);
  await expect(order(gm)).toContainText('Kay');
  await runAdventure(gm, kay);
});
