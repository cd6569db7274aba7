import { grid, quicken, roomWith, square, standsAt } from './support/board';
import { expect, freeze, host, join, linkSays, test } from './support/live';
import { FULL } from './support/matrix';
import { ending, tapOneOf } from './support/no-gm';
import { DROWNED_BELL } from './support/saved';

const STURDY = { HP: 90, ATT: 0 };
const play = (game, body) => game.act({ on: 'party', type: 'play-adventure', id: 'arena', body });
const hasTheTurn = (phone, name) => expect(square(phone, name)).toHaveAttribute('aria-current', 'true');
const tapSquare = (phone, name) => phone.until(() => phone.press(square(phone, name).first()));

async function fourHeroes(game) {
  for (const [nth, heroClass] of ['Knight', 'Barbarian', 'Thief', 'Wizard'].entries()) {
    await game.create(heroClass);
    await quicken(game, 20 - nth);
  }
}

test('a round of four heroes takes at most 6 taps, and the foes’ turn none and one Undo', async ({ player, page }) => {
  await player.startFrom(async (game) => {
    await fourHeroes(game);
    await play(game, roomWith(6, 5, ['orc', [1, 2], STURDY], ['zombie', [3, 2], STURDY], ['wolf', [5, 0], STURDY]));
    await game.fight('next-turn');
  }, 'table');
  for (const round of [1, 2]) {
    player.taps = 0;
    for (const hero of ['Knight', 'Barbarian', 'Thief']) {
      await hasTheTurn(player, hero);
      await expect(page.getByRole('main')).toContainText(/Move up to \d+/);
      await tapSquare(player, /(Orc|Zombie) 1, attack \d+%/);
    }
    await hasTheTurn(player, 'Wizard');
    await player.tap('Cast Mana Bolt');
    await tapSquare(player, /attack with Mana Bolt/);
    if (await page.getByText('Tap a square, or end the turn').isVisible()) await player.tap('End turn');
    await expect(player.button('Play the foes')).toHaveCount(0);
    await hasTheTurn(player, 'Knight');
    expect(player.taps, `round ${round}`).toBeLessThanOrEqual(6);
    await expect(square(player, 'F1')).not.toHaveAccessibleName(/Wolf/);
  }
  const before = await grid(player).ariaSnapshot();
  await page.reload();
  await expect.poll(() => grid(player).ariaSnapshot()).toBe(before);
  await player.act('Undo');
  await hasTheTurn(player, 'Wolf 1');
  await page.waitForTimeout(1500);
  await hasTheTurn(player, 'Wolf 1');
  await player.act('Play the foes');
  await hasTheTurn(player, 'Knight');
});

test('the board counts a lookout’s turns down, through a reload, and its help takes squares', async ({
  player,
  page,
}) => {
  await player.startFrom(async (game) => {
    await game.create('Knight');
    await quicken(game, 20);
    const arena = roomWith(6, 5, ['orc', [0, 0], STURDY], ['zombie', [5, 0], STURDY]);
    arena.rooms[0].foes[0].job = 'lookout';
    await play(game, arena);
    await game.fight('next-turn');
  }, 'table');
  await expect(page.getByRole('main')).toContainText('Orc 1: Calls for help in 2 turns');
  await player.tap('End turn');
  await expect(page.getByRole('main')).toContainText('Calls for help next turn');
  await hasTheTurn(player, 'Knight');
  await page.reload();
  await player.tap('End turn');
  await expect(square(player, /Zombie \d/)).toHaveCount(3);
  await expect(page.getByRole('main')).not.toContainText('Calls for help');
});

test('End turn, tapped just after a turn has ended itself, skips nobody', async ({ player, page }) => {
  await player.startFrom(async (game) => {
    await fourHeroes(game);
    await play(game, roomWith(6, 5, ['zombie', [3, 2], STURDY]));
    await game.fight('next-turn');
  }, 'table');
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await square(player, /Zombie 1, attack/).dispatchEvent('click');
  await expect
    .poll(async () => {
      await page.clock.runFor(10);
      return square(player, 'Barbarian').getAttribute('aria-current');
    })
    .toBe('true');
  await expect(page.getByRole('list', { name: 'Turn order' }).getByRole('button').first()).toContainText('Barbarian');
  await player.button('End turn').dispatchEvent('click');
  await page.clock.resume();
  await expect(player.button('End turn')).toBeEnabled();
  await hasTheTurn(player, 'Barbarian');
  await player.act('End turn');
  await hasTheTurn(player, 'Thief');
});

async function wizardAgainst(game, ...all) {
  await game.create('Wizard', { level: 7 });
  await game.hero('edit-stats', { own: { AGI: 20, Move: 5, HP: 50, Mana: 90, ATT: 9 } });
  await game.hero('new-quest');
  await play(game, roomWith(6, 5, ...all));
}

test('a fight is played by keyboard alone', async ({ player, page }) => {
  await player.startFrom((game) => wizardAgainst(game, ['goblin', [2, 2], { ATT: 0, DEF: 0, Move: -9 }]), 'table');
  const tabTo = async (control) => {
    await control.waitFor();
    while (!(await control.evaluate((element) => element === document.activeElement))) await page.keyboard.press('Tab');
  };
  const keys = async (...all) => {
    for (const key of all) await page.keyboard.press(key);
  };
  await tabTo(player.button('Begin the fight'));
  await keys('Enter');
  await hasTheTurn(player, 'Wizard');
  await tabTo(square(player, 'Wizard'));
  const column = (await square(player, 'Wizard').getAttribute('aria-label')).charCodeAt(0) - 65;
  await keys(...Array(column).fill('ArrowLeft'), 'ArrowUp', 'ArrowUp', 'ArrowRight');
  await expect(square(player, 'B3')).toBeFocused();
  await expect(square(player, 'B3')).toHaveAccessibleName('B3, move here');
  await expect(page.locator('.board .stand')).toHaveAccessibleName(/^(B3|C4), move here/);
  await player.until(() => keys('Enter'));
  await standsAt(player, 'Wizard', 'B3');
  await expect(player.button('Goblin 1')).toHaveAccessibleName(/^Goblin 1, 1\/1, attack >99%$/);
  while (!(await player.button('Take the loot').isVisible())) {
    await expect(square(player, /Goblin 1, attack/)).toBeVisible();
    await tabTo(player.button('Goblin 1'));
    await player.until(() => keys('Enter'));
  }
  await tabTo(player.button('Take the loot'));
  await player.until(() => keys('Enter'));
  await player.says('10 EXP');
});

test('an area is aimed on the board, with real dice that can be corrected', async ({ player }) => {
  await player.startFrom(async (game) => {
    await wizardAgainst(game, ['orc', [2, 1], STURDY], ['zombie', [3, 1], STURDY]);
    await game.tableDice();
  }, 'table');
  await player.act('Begin the fight');
  await player.act('Move', 3);
  await expect(player.page.getByRole('main')).toContainText('Move up to 8');
  await player.tab('Spells');
  await player.tap('Cast Explosion');
  await player.press(square(player, 'Wizard'));
  await expect(player.button('Cast Explosion')).toContainText('Hits Wizard too');
  await player.press(square(player, 'Orc 1'));
  await expect(square(player, /in the area/)).toHaveCount(9);
  await expect(player.page.getByRole('main')).toContainText('It covers Orc 1 and Zombie 1.');
  await player.act('Cast Explosion', 20);
  await player.says('Failed');
  await player.act('Correct d20', 1, 4, 0, 2, 0);
  await expect(player.button('Orc 1')).toHaveAccessibleName(/86\/90/);
  await expect(player.button('Zombie 1')).toHaveAccessibleName(/88\/90/);
});

test('a door is tapped though a hero stands at it, and a spell that is overruled is put down', async ({
  player,
  page,
}) => {
  const {
    rooms: [hall],
  } = roomWith(6, 5);
  const {
    rooms: [den],
  } = roomWith(6, 5, ['orc', [5, 1], STURDY]);
  const rooms = [
    hall,
    {
      ...den,
      id: 'den',
      name: 'The Den',
      layout: { ...den.layout, at: [6, 0], rock: [0, 1, 2, 3].map((y) => [3, y]) },
    },
  ];
  await player.startFrom(async (game) => {
    await game.create('Wizard', { level: 7 });
    await game.hero('edit-stats', { own: { AGI: 20, Mana: 90 } });
    await play(game, {
      name: 'Two rooms',
      rooms,
      exits: [{ id: 'door', from: hall.id, to: 'den', kind: 'door', at: [5, 1] }],
    });
    await game.hero('walk', { to: [5, 1] });
  }, 'table');
  await standsAt(player, 'Wizard', 'F2');
  await player.doubleTap(page.locator('.board .map-door'));
  await player.says('The Den');
  await player.act('Begin the fight');

  await player.tab('Spells');
  await player.tap('Cast Explosion');
  await player.press(square(player, 'Orc 1'));
  await expect(page.getByRole('main')).toContainText('Wizard cannot see there.');
  await player.act('Cast Explosion');
  await player.act('Overrule');
  await expect(square(player, /in the area/)).toHaveCount(0);
  await expect(player.button('Cancel')).toBeHidden();
});

test('a GM chooses the screen, puts a piece anywhere, and plays the foes by tapping', async ({ player }) => {
  await player.startFrom(async (game) => {
    await game.create('Knight');
    await game.fight('add-allies');
    await game.fight('add-foe', { kindId: 'wolf' });
    await game.act({ on: 'creature', actor: 'wolf.1', type: 'edit-stats', own: { Move: 0 } });
  }, 'table');
  await expect(grid(player)).toBeHidden();
  await player.tap('More for the fight');
  await player.until(() => player.find('radio', 'On screen').click());
  await expect(grid(player).getByRole('gridcell')).toHaveCount(72);
  await player.nextTurn();
  await hasTheTurn(player, 'Wolf 1');
  await tapSquare(player, 'A8');
  await player.says('Not done');
  await expect(player.page.getByText(/cannot get to A8/)).toBeInViewport({ ratio: 1 });
  expect((await player.page.getByText(/cannot get to A8/).boundingBox()).width).toBeGreaterThan(100);

  await player.tap('Place pieces');
  await player.press(square(player, 'Knight'));
  await tapSquare(player, 'E4');
  await player.tap('Place pieces');
  await player.doubleTap(square(player, /Knight, attack/));
  await hasTheTurn(player, 'Knight');
  await standsAt(player, 'Wolf 1', 'E3');
  await standsAt(player, 'Knight', 'E4');
});

test(
  'three phones move their own heroes, and one that sleeps in mid-move moves once',
  FULL,
  async ({ player: kay, otherPhone, relay }) => {
    const [ann, cy] = [await otherPhone(), await otherPhone()];
    for (const [nth, [phone, name]] of [
      [ann, 'Ann'],
      [cy, 'Cy'],
      [kay, 'Kay'],
    ].entries())
      await phone.startFrom(async (game) => {
        await game.create('Knight', { name });
        await game.hero('edit-stats', { own: { AGI: 20 - nth, Move: 9, HP: 50 } });
        if (phone === kay) await play(game, roomWith(6, 5, ['orc', [2, 1], { HP: 90, ATT: 30 }]));
      });
    const link = await host(kay, relay);
    for (const phone of [ann, cy]) {
      await join(phone, link);
      await phone.tab('Table');
    }
    await expect(square(kay, 'Cy')).toBeVisible();
    await kay.act('Begin the fight');

    // The host sleeps: the move shows at once on its own phone, and Undo takes it back everywhere.
    await expect(square(ann, 'F1')).toHaveAccessibleName('F1, move here');
    await expect(square(cy, /move here/)).toHaveCount(0);
    let wake = await freeze(kay);
    await tapSquare(ann, 'F1');
    await standsAt(ann, 'Ann', 'F1');
    wake();
    await standsAt(cy, 'Ann', 'F1');
    await ann.act('Undo');
    for (const phone of [kay, ann, cy]) await expect(square(phone, 'F1')).not.toHaveAccessibleName(/Ann/);
    await tapSquare(ann, /Orc 1, attack/);

    // The mover sleeps as soon as it has tapped.
    await expect(square(cy, 'A1')).toHaveAccessibleName('A1, move here');
    await tapSquare(cy, 'A1');
    wake = await freeze(cy);
    await linkSays(kay, 'Cy out of reach');
    wake();
    await linkSays(kay, 'Live');
    for (const phone of [kay, ann, cy]) await standsAt(phone, 'Cy', 'A1');
    await expect(square(cy, /move here/)).toHaveCount(0);
    await cy.act('End my turn');

    // The Orc is beside Ann, who defends with no tap.
    await hasTheTurn(kay, 'Kay');
    await kay.act('End turn');
    await expect(cy.button('Ann')).not.toHaveAccessibleName(/50\/50/);
    await expect(ann.page.getByRole('main')).toContainText('Move up to');
    const places = async (phone) => (await grid(phone).ariaSnapshot()).match(/\w\d, (Ann|Cy|Kay|Orc)/g);
    for (const phone of [ann, cy]) expect(await places(phone)).toEqual(await places(kay));
  },
);

test('The Drowned Bell is played to an ending on the board, by its squares and its tiles', FULL, async ({ player }) => {
  await player.startFrom(async (game) => {
    for (const heroClass of ['Knight', 'Barbarian']) {
      await game.create(heroClass);
      await game.hero('edit-stats', { own: { HP: 90, ATT: 12, Move: 9 } });
    }
    await play(game, DROWNED_BELL);
  }, 'table');
  const ways = [
    player.dialog.locator('.option'),
    square(player, /attack/),
    player.page.locator('.table-foot .next-turn.primary, .waiting .primary'),
    player.button('Take the loot'),
    player.button('End turn'),
  ];
  while (!(await ending(player).isVisible())) {
    // The foes' turn may take an offer away, so this never waits for one.
    for (const way of ways) if (await way.evaluateAll(([first]) => first && (first.click() ?? true))) break;
    await player.page.locator('.explore button.room-tile').evaluateAll(tapOneOf);
    await player.page.waitForTimeout(150);
  }
  await expect(ending(player)).not.toContainText('turns back');
});

test('a hero’s outcome stays above the foes’ turn', async ({ player }) => {
  await player.startFrom(async (game) => {
    await game.create('Knight');
    await quicken(game, 20);
    await play(game, roomWith(4, 3, ['orc', [0, 1], STURDY], ['goblin', [3, 0], { ATT: 0 }]));
    await game.fight('next-turn');
  }, 'table');
  await expect(player.button('End turn')).toContainText('Knight has not acted');
  await tapSquare(player, /Orc 1, attack/);
  await player.says(/Knight: \d skulls?.*Then:/);
});
