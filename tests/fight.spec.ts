import { expect, playerOn, test } from './support/player';
import { offlineReady, serve } from './support/site';

test.describe('with the server stopped', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a whole fight is played, and a reload midway loses nothing', async ({ page }) => {
    const site = await serve();
    const player = playerOn(page, site.url);
    await player.open();
    await offlineReady(page);
    await site.stop();
    expect((await page.reload()).fromServiceWorker()).toBe(true);

    await player.tableDice();
    await player.create('Wizard', { race: 'Elf', name: 'Ilyra', mana: [4, 5] });
    await player.meter('Hit points', 3);
    await player.meter('Mana', 14);
    await player.act('Move', 5);
    await player.says('5 squares');
    await player.act('Attack 1');
    await player.says('Roll 1 combat die');
    await player.act('Defend 1', '2 skulls', 1);
    await player.act('Resist poison', 9);
    await expect(player.button('Next turn')).toContainText('8% to recover · 84% to die untreated');
    await player.tab('Spells');
    await player.act('Cast Fireball', 13, 1, 2, 8);
    await player.says('Success · 9 damage');

    await page.reload();
    await player.says('Success · 9 damage');
    await player.act('Undo Cast Fireball');
    await player.meter('Mana', 14);
    await page.reload();
    await player.act('Redo');
    await player.says('Success · 9 damage');
    await player.tab('Play');
    await player.meter('Mana', 9);
    await player.nextTurn(6);
    await player.nextTurn(6);
    await player.says('Ilyra dies');
    await player.act('A mistake? Undo Next turn');
    await player.meter('Hit points', 1);
    await page.getByRole('link', { name: 'Log' }).click();
    await expect(page.getByRole('list', { name: 'Log' }).getByRole('listitem')).toHaveCount(8);
  });
});

test('with real dice and no link, a hit is two taps, and an attack asks nothing', async ({ player }) => {
  await player.startAs('Knight', { tableDice: true });
  await player.act('Defend', 'Take 2');
  expect(player.taps).toBe(2);
  await player.meter('Hit points', 5);
  await player.page.reload();
  await expect(player.button('Resist poison')).not.toHaveClass(/lit/);
  await player.act('Resist poison', 1);
  await expect(player.button('Resist disease')).toBeVisible();
  await player.act('Attack 3');
  await player.says('Roll 3 combat dice');
  await expect(player.dialog).toBeHidden();
});

test('every job is within its tap budget', async ({ player, page }) => {
  const costs = {};
  const job = async (name, steps) => {
    player.taps = 0;
    await steps();
    costs[name] = player.taps;
  };
  const fromPlay = async (name, steps) => {
    await player.open();
    await job(name, steps);
  };
  await player.open();
  await job('first hero', async () => {
    await player.press(player.find('radio', 'Paladin'));
    await player.tap('Create hero');
    await player.meter('Hit points', 6);
  });
  for (const name of ['STR', 'Hurt 1', 'Spend 1 mana', 'Poisoned', 'Next turn', 'Attack', 'Move', 'Undo']) {
    await job(name, () => player.act(name));
  }
  await job('check at −2', async () => {
    await player.tap('Lower modifier');
    await player.tap('Lower modifier');
    await player.act('DEX');
    await player.says('needed 3 or less');
  });
  await job('lock', () => player.act('Search, locks', 'Pick a lock'));
  await job('defend', () => player.act('Defend', '1 skull'));
  await job('ally’s blessing', () => player.act('Add effect', 'Minor Bless'));
  await fromPlay('spell', () => player.tab('Spells').then(() => player.act('Cast Lesser Curse')));
  await fromPlay('spell on a target', () => player.tab('Spells').then(() => player.act('Cast Protection', 'Me')));
  await fromPlay('last spell', () => player.act('Cast Protection again'));
  await expect(player.result).toContainText(/Success|Failed/);
  await player.tab('Gear');
  for (const loot of ['Healing Potion', 'Longsword']) await player.act('Add loot', loot);
  await fromPlay('potion', () => player.act('Potions', 'Healing Potion'));
  // Up to 3, by how much the app's dice let through above.
  await player.says(/heals [1-3]/);
  await fromPlay('weapon', () => player.act('Switch weapon', 'Longsword'));
  await player.create('Thief');
  await job('hero', () => player.menu().then(() => player.pick(/Human Paladin/)));
  await expect(page.getByRole('banner')).toContainText('Human Paladin');
  await player.tableDice();
  await player.act('Move', 3);
  await job('correct a die', () => player.act('Correct d8', 4));
  await player.says('4 squares');
  await player.tab('Gear');
  await player.act('Add loot', 'Healing Potion');
  await player.tableDice(false);
  await player.create('Knight', { name: 'Osric' });
  await player.act('Hurt 1');
  await player.menu();
  await player.pick(/Human Paladin/);
  await job('potion to an ally', () => player.act('Potions', 'Healing Potion', 'Osric'));
  await player.says('Osric has 7 of 7 hit points');
  expect(costs).toEqual({
    'first hero': 2,
    STR: 1,
    'Hurt 1': 1,
    'Spend 1 mana': 1,
    Poisoned: 1,
    'Next turn': 1,
    Attack: 1,
    Move: 1,
    Undo: 1,
    'check at −2': 3,
    lock: 2,
    defend: 2,
    'ally’s blessing': 2,
    spell: 2,
    'spell on a target': 3,
    'last spell': 1,
    potion: 2,
    weapon: 2,
    hero: 2,
    'correct a die': 2,
    'potion to an ally': 3,
  });
});

test('a fight fits 390×780 clear of the notch and home bar, and nothing moves under the thumb', async ({
  player,
  page,
}) => {
  const device = await page.context().newCDPSession(page);
  await device.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 47, bottom: 34 } });
  await player.startAs('Mage Warrior');
  const names = ['Undo', 'Hurt 1', 'Poisoned', 'Diseased', 'Add effect', 'Shinraken', 'CHA', 'Move', 'Next turn'];
  const boxes = () => Promise.all(names.map((name) => player.button(name).boundingBox()));
  const before = await boxes();
  for (const name of names) await expect(player.button(name)).toBeInViewport({ ratio: 1 });
  const tabs = await page.getByRole('link', { name: 'Play', exact: true }).boundingBox();
  expect([before[0].y >= 47, tabs.y + tabs.height <= 780 - 34]).toEqual([true, true]);
  for (const step of [
    ['Poisoned'],
    ['Diseased'],
    ['Add effect', 'Minor Bless'],
    ['Add effect', 'All', 'Haste'],
    ['Defend', '4 skulls'],
  ]) {
    await player.act(...step);
    expect(await boxes()).toEqual(before);
  }
});

test('Play needs no scrolling at 390×780, and a wound moves nothing on a small phone', async ({ player, page }) => {
  await player.startAs('Mage Warrior', { level: 9 });
  await player.tab('Gear');
  await player.act('Add loot', 'Leather Armor');
  await player.tab('Play');
  await expect(player.button('Defend')).toContainText('Leather Armor');
  const device = await page.context().newCDPSession(page);
  const hidden = () => page.locator('.play-controls').evaluate((box) => box.scrollHeight - box.clientHeight);
  for (const insets of [{ top: 47, bottom: 34 }, {}]) {
    await device.send('Emulation.setSafeAreaInsetsOverride', { insets });
    await expect.poll(hidden).toBe(0);
  }
  await page.setViewportSize({ width: 360, height: 640 });
  await expect(player.button('CHA')).toBeInViewport({ ratio: 1 });
  const before = await player.button('CHA').boundingBox();
  await player.act('Hurt 1');
  expect(await player.button('CHA').boundingBox()).toEqual(before);
});

test('on the smallest phone, hit points, the result and Next turn stay in reach', async ({ player, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await player.startAs('Wizard');
  await player.act('Move');
  for (const part of [player.button('Hurt 1'), player.button('Next turn'), player.result.locator('strong')]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
});

test('heroes are renamed, deleted and brought back', async ({ player }) => {
  await player.startAs('Bard', { name: 'Wren' });
  await player.open('heroes');
  await player.tap('More for Wren');
  await player.pick('Rename');
  await player.field('Name').fill('x'.repeat(61));
  await player.pick('Save');
  await expect(player.dialog.getByRole('alert')).toContainText('60 characters');
  await player.field('Name').fill(' <i>Lark</i> ');
  await player.until(() => player.pick('Save'));
  await player.act('More for <i>Lark</i>', 'Delete');
  await player.act('Bring back');
  await expect(player.page.getByRole('banner')).toContainText('<i>Lark</i>');
});

test('real dice can be taken back, totalled, skipped, left to the app or cancelled', async ({ player }) => {
  await player.startAs('Wizard', { mana: [1, 1], tableDice: true });
  await player.tab('Spells');
  await player.tap('Cast Mana Bolt');
  await player.pick(5, 'Cancel');
  await player.meter('Mana', 12);
  await player.act('Cast Mana Bolt', 5, 3, 'Back', 7, 'Enter the total', 1, 1, /^Enter$/);
  await player.says('Success · 11 damage');
  await player.act('Cast Mana Bolt', 5, 'Skip the rest');
  await player.meter('Mana', 8);
  await player.act('Cast Detect Traps', 'Roll for me');
  await player.meter('Mana', 6);
});
