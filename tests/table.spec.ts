import { faultsOn } from './support/access';
import { FULL } from './support/matrix';
import { expect, test } from './support/player';
import { FORMAT, fileOf, NO_FIGHT } from './support/saved';
import { backUp, restoreFrom } from './support/saves';
import { gmsFight } from './support/views';

const order = ({ page }) => page.getByRole('list', { name: 'Turn order' });
const rowOf = (player, name) => order(player).getByRole('listitem').filter({ hasText: name });
const turnOf = (player, name) => expect(order(player).locator('[aria-current]')).toContainText(name);

async function attack(player, attacker, ...answers) {
  await player.until(async () => {
    await player.press(player.find('button', 'Attack', rowOf(player, attacker)));
    await player.pick(...answers);
  });
}

async function addFoes(player, ...kinds) {
  await player.tab('Table');
  await player.tap('Add foe');
  for (const kind of kinds) await player.until(() => player.pick(kind));
  await player.pick('Done');
}

async function within(player, budget, job) {
  player.taps = 0;
  await job();
  expect(player.taps).toBeLessThanOrEqual(budget);
}

async function addGuest(player, name, hitPoints = '') {
  await player.tap('Add hero');
  await player.pick('A player on another phone');
  await player.field('Name').fill(name);
  await player.field('Hit points (optional)').fill(hitPoints);
  await player.until(() => player.pick(/^Add$/));
}

test('four heroes fight six foes, from initiative to loot', async ({ player, page }) => {
  await player.startFrom(async (game) => {
    await game.tableDice();
    await game.create('Ranger');
    await game.create('Knight');
    await game.create('Paladin', { mana: [1] });
    await game.create('Wizard', { level: 5, mana: [8, 8] });
  });
  await addFoes(player, 'Goblin', 'Goblin', 'Orc', 'Skeleton', 'Giant Scorpion', 'Zombie');
  await player.act('Add hero', 'Add everyone');

  // The Knight, Paladin and Wizard all have AGI 5, Move 0 and DEX 5.

  await player.tap('Next turn');
  for (let die = 0; die < 3; die++) {
    await expect(player.dialog).toContainText('Roll-off');
    const asked = await player.dialog.getByRole('heading').textContent();
    await player.pick({ Knight: 18, Paladin: 12, Wizard: 3 }[asked.split(' ').at(-1)]);
  }
  await turnOf(player, 'Goblin 1');
  await expect(order(player).locator('b')).toHaveText([
    'Goblin 1',
    'Goblin 2',
    'Ranger',
    'Giant Scorpion 1',
    'Skeleton 1',
    'Knight',
    'Paladin',
    'Wizard',
    'Orc 1',
    'Zombie 1',
  ]);

  await attack(player, 'Goblin 1', 'Knight', 2, 1);
  await expect(rowOf(player, 'Knight')).toContainText('HP 6/7');
  await player.nextTurn();
  await player.press(player.find('button', 'Attack', rowOf(player, 'Ranger')));
  // One die against one: a skull (1/2) and no white shield (2/3).
  await expect(player.find('button', 'Goblin 1', player.dialog)).toContainText('33% to wound · 33% to kill');
  await player.until(() => player.pick('Goblin 1', 1, 0));
  await player.says('Goblin 1 dies');
  await player.nextTurn();
  await attack(player, 'Giant Scorpion', 'Paladin', 1, 0, 6);
  await expect(rowOf(player, 'Paladin')).toContainText('poisoned');
  await player.act('Undo Attack on Paladin');
  await expect(rowOf(player, 'Paladin')).toContainText('HP 6/6');
  await player.act('Redo');

  await page.reload();
  await player.nextTurn();
  await player.nextTurn();
  await attack(player, 'Knight', 'Orc 1', 4, 2);
  await player.says('Loyalty to Country 1');
  await player.nextTurn(4);
  await player.says('Cured of poison');
  await attack(player, 'Paladin', 'Skeleton 1', 4, 2);
  await player.says('Holy Cause 1 + blunt 1');

  // Play follows the turn, and its Next turn is the Table's.
  await player.tab('Play');
  await player.nextTurn();
  await expect(page.getByRole('banner')).toContainText('Human Wizard · level 5 · turn 1');
  await player.tab('Spells');
  await player.act('Cast Lightning', 'Goblin 2', 'Giant Scorpion 1', 'Zombie 1', 'Go on', 10, 4, 1, 2, 0);
  await player.tab('Table');
  await turnOf(player, 'Wizard');

  // Gold is 6d6, 2d12, 2d6 and 1d20. EXP is 10 + 10 + 22 + 13 + 25 + 25.
  await player.act('End fight', 'End fight and pay', 1, 2, 3, 4, 5, 6, 10, 2, 3, 3, 1);
  await player.says('40 GP · 105 EXP');
  await player.says('Ranger: 10 GP and 27 EXP. Knight, Paladin and Wizard: 10 GP and 26 EXP each');
  await player.tab('Gear');
  await expect(player.button('Gold')).toContainText('10 GP');
});

test('with no hero, eight combatants fit the phone, and removing a foe skips no turn', async ({ player }) => {
  await player.open('table');
  await addFoes(player, ...Array(7).fill('Goblin'));
  await addGuest(player, 'Pat');
  for (const row of await order(player).getByRole('listitem').all()) await expect(row).toBeInViewport({ ratio: 1 });
  await expect(order(player).getByRole('listitem')).toHaveCount(8);
  await player.nextTurn();
  await player.act('Hurt 1, Goblin 3');
  await player.says('Goblin 3 dies');
  await attack(player, 'Goblin 2', 'Pat');
  await player.press(player.find('link', 'Goblin 1'));
  await player.act('Remove Goblin 1');
  await turnOf(player, 'Goblin 2');
  await player.nextTurn();
  await turnOf(player, 'Pat');
});

test('a tablet shows the order beside the Enchanter, who casts', async ({ player, page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await player.open('table');
  await player.tableDice();
  await addFoes(player, 'Enchanter');
  await expect(order(player)).toBeVisible();
  await player.act('Cast a spell', 'Cast Fireball', 16, 3, 4, 5);
  await player.says('Success · 12 damage');
  await player.meter('Mana', 7);
});

test('an encounter is saved and started again, and the fight is in backups', async ({ player, otherPhone }) => {
  await player.open('table');
  await addFoes(player, 'Wolf', 'Ettin');
  await player.tap('More for the fight');
  await player.pick('Save encounter');
  await player.field('Name').fill('Den');
  await player.until(() => player.pick(/^Save$/));
  await player.act('More for the fight', 'End fight', 'End fight and pay');
  await player.act('Add foe', 'Start Den');
  await player.act('Hurt 1, Ettin 1');
  const other = await otherPhone();
  await restoreFrom(other, await backUp(player));
  await other.says('Restored');
  await other.tab('Table');
  await expect(rowOf(other, 'Ettin 1')).toContainText('HP 2/3');
});

test('the GM’s jobs keep to their tap budgets, with players who are not linked', FULL, async ({ player, page }) => {
  await player.startAs('Knight');
  await addFoes(player, 'Ettin', 'Giant Scorpion', 'Mimic');
  await player.act('Add hero', 'Knight', 'Done');
  await addGuest(player, 'Pat', '4');
  await expect(order(player)).not.toContainText('Mimic');
  await player.act('Reveal, Mimic 1');
  await expect(rowOf(player, 'Mimic 1')).toContainText('2/2');

  // Each budget in the design counts the player's taps too: 1 to attack, 2 to defend and 2 to resist poison.
  await within(player, 2, () => player.act(/^Defend.*, Ettin 1/, '9 skulls'));
  await expect(rowOf(player, 'Ettin 1')).toContainText('dead');
  await within(player, 2, () => attack(player, 'Giant Scorpion', 'Pat'));
  await within(player, 1, () => player.nextTurn());
  await expect(rowOf(player, 'Giant Scorpion')).toContainText('or is poisoned');
  await player.act(/^Move.*Giant Scorpion 1/);
  await player.act('Poison, Pat');
  await player.act('Hurt 1, Pat');
  await expect(rowOf(player, 'Pat')).toContainText(/3\/4.*poisoned/);

  await player.tap('More for the fight');
  await player.pick('House rules');
  await expect(player.dialog.getByRole('checkbox').first()).toBeInViewport();
  await player.pick('Close');
  await player.act('More for the fight', 'Ask for a check', 'STR');
  await player.says('Tell Pat');

  await within(player, 3, async () => {
    await player.tap('More for the fight');
    await player.pick('End fight');
    await player.field('Bonus EXP').fill('10');
    await player.field('Add an item').fill('Ruby');
    await page.keyboard.press('Enter');
    await page.getByLabel('Who takes Ruby').selectOption('Pat');
    // The Ettin is worth 3d8 gold and 40 EXP.
    await expect(page.getByRole('list', { name: 'Who gets what' })).toContainText(/Pat Ruby [12]–12 GP · 25 EXP/);
    await player.until(() => player.pick('End fight and pay'));
  });
  await player.says(/Tell Pat: add \d+ GP, 25 EXP and Ruby/);
  await expect(order(player).getByRole('listitem')).toHaveCount(2);
  await player.act('Undo End fight');
  await expect(order(player).getByRole('listitem')).toHaveCount(5);
});

test('three goblins take one turn in 4 taps, or in 7 with real dice, and no button moves', async ({ player, page }) => {
  await player.open('table');
  await addFoes(player, 'Goblin', 'Goblin', 'Goblin');
  await addGuest(player, 'Pat');
  await addGuest(player, 'Brom the Bold, Third Son of the Warden of the Marches');
  const turn = order(player);
  const places = () =>
    Promise.all(['Goblin 3 attacks Pat', 'Next turn'].map((name) => player.button(name).boundingBox()));
  await within(player, 4, async () => {
    await player.nextTurn();
    await expect(turn).toContainText(/Goblin 1.*moves \d+.*Goblin 2.*moves \d+.*Goblin 3.*moves \d+/);
    const before = await places();
    for (const number of [1, 2, 3]) {
      await expect(turn.locator('.next')).toHaveText([new RegExp(`^Goblin ${number}`)]);
      await player.act(`Goblin ${number} attacks Pat`);
    }
    expect(await places()).toEqual(before);
  });
  await expect(turn.getByRole('img', { name: 'has acted' })).toHaveCount(3);
  await player.nextTurn();
  await expect(player.button('Goblin 1 attacks')).toHaveCount(0);
  await player.nextTurn();

  await player.tableDice();
  await within(player, 7, async () => {
    await player.nextTurn();
    await player.says('They move d8+3 each');
    for (const number of [1, 2, 3]) await player.act(`Goblin ${number} attacks Brom`, 2);
  });
  await player.says('defend against 2');

  await page.setViewportSize({ width: 320, height: 568 });
  expect((await player.find('link', 'Brom').boundingBox()).width).toBeGreaterThan(200);
  await expect(player.button('Next turn')).toBeInViewport({ ratio: 1 });
  expect(await faultsOn(page)).toEqual([]);
});

test('from the first roll the room folds away, the whole order is in view, and a foe has one Attack button', async ({
  player,
  page,
}) => {
  await player.startFrom(gmsFight, 'table');
  const [story, rows] = [page.getByText('quarrelling over a row'), order(player).getByRole('listitem')];
  const seesAll = async () => {
    await expect(rows).toHaveCount(7);
    for (const row of await rows.all()) await expect(row).toBeInViewport({ ratio: 0.9 });
  };
  await expect(story).toBeVisible();
  await player.act('Defend 1, Goblin 1', '1 skull');
  await player.act('Undo');
  await expect(story).toBeHidden();
  await seesAll();
  await player.nextTurn();
  await player.says('The foes’ turn');
  await seesAll();
  await expect(player.button('Goblin 1 attacks')).toHaveCount(4);
  await expect(player.button(/^Attack.*Goblin 1/)).toHaveCount(1);
  await player.nextTurn();
  await seesAll();
  await expect(player.button('Goblin 1 attacks')).toHaveCount(0);
});

test('gold typed for a fight’s end is kept for that fight, and not for the next', async ({ player, page }) => {
  await player.startFrom(async (game) => {
    await game.create('Knight');
    await game.fight('add-allies');
    await game.fight('add-foe', { kindId: 'orc' });
  }, 'table');
  await player.tap('End fight');
  await player.field('More gold').fill('70');
  await page.goBack();
  await player.tap('End fight');
  await expect(player.field('More gold')).toHaveValue('70');
  await page.goBack();
  // Ended from another screen, the fight leaves this one's draft behind.
  await player.open('table/orc.1');
  await player.act('End fight', 'End fight and pay');
  await player.open('table');
  await addFoes(player, 'Orc');
  await player.tap('End fight');
  await expect(player.field('More gold')).toHaveValue('0');
});

test('a GM with heroes adds a new one, hands out items, and restarts on the Table', async ({ player, page }) => {
  await player.startAs('Wizard');
  await player.open('homebrew');
  await player.tap('New item');
  await player.pick('Healing Potion');
  await player.field('Name').fill('Healing Potion');
  await player.until(() => player.tap('Save'));
  await addFoes(player, 'Orc');
  await player.act('Add hero', 'Wizard', 'Done');
  await player.tap('Add hero');
  await player.find('link', 'A new hero').click();
  await player.find('radio', 'Knight').check();
  await player.field('Name').fill('Kay');
  await player.tap('Create hero');
  await expect(rowOf(player, 'Kay')).toBeVisible();
  await page.goto(player.url);
  await expect(rowOf(player, 'Orc 1')).toBeVisible();

  await player.tap('More for the fight');
  await player.pick('End fight');
  await player.field('Add an item').fill('plate mail');
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Who takes Plate Mail').locator('option:checked')).toHaveText('Kay');
  await player.field('Add an item').fill('Healing Potion');
  await page.keyboard.press('Enter');
  await expect(player.dialog.getByRole('alert')).toContainText('More than one');
  await player.pick('Healing Potion Homebrew');
  await expect(player.dialog.locator('.found').last()).toContainText('Healing Potion Homebrew');
  await player.until(() => player.pick('End fight and pay'));
  await player.tab('Play');
  await page.goto(player.url);
  await expect(page.getByRole('meter', { name: 'Hit points' })).toBeVisible();
});

test('a stack in the treasure is split between players', async ({ player, page }) => {
  const treasure = { gold: '0', exp: 0, items: [{ item: 'ward', name: 'Ward', count: 3 }] };
  const body = { ...NO_FIGHT, foes: [], treasure };
  await restoreFrom(
    player,
    fileOf({ id: 'fight', format: FORMAT, changedAt: 1, game: 'crypt-master', kind: 'fight', body }),
  );
  await player.says('Restored');
  await player.tab('Table');
  for (const name of ['Pat', 'Sam']) await addGuest(player, name);
  await player.tap('End fight');
  await player.pick('Split Ward ×3');
  await expect(page.getByRole('list', { name: 'Who gets what' })).toContainText(/Pat Ward ×2.*Sam Ward /);
  await player.until(() => player.pick('End fight and pay'));
  await player.says('Tell Pat: add Ward ×2. Tell Sam: add Ward.');
});

test('End fight is in view all through a fight, and is the one lit button once no foe stands', async ({ player }) => {
  await player.startFrom(async (game) => {
    await game.create('Knight');
    await game.fight('add-allies');
    await game.fight('add-foe', { kindId: 'goblin' });
  }, 'table');
  const lit = player.page.getByRole('main').locator('.primary:visible');
  await expect(player.button('End fight')).toBeInViewport({ ratio: 1 });
  await expect(lit).toHaveText([/^Next turn/]);
  await player.act('Hurt 1, Goblin 1');
  await expect(lit).toHaveText([/^End fight/]);
});
