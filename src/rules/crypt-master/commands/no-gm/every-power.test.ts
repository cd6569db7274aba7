// Every spell, item and ability, with no GM, on the board.

import { expect, test } from 'vitest';
import { at, does, foesPlay, run, turnOf, whereIs } from '../../board/board.fixture';
import { fieldOf } from '../../board/field';
import { allFoes } from '../../book/all-foes';
import { allSpells } from '../../book/all-spells';
import { adventureOf, withAdventure } from '../../dungeon/dungeon.fixture';
import { newRoom } from '../../model/adventure';
import { attackPool } from '../../queries/combat-odds';
import { isInTheDark } from '../../scene/conditions';
import { change, foeIds } from '../../scene/scene';
import { archmage, BOOK, hero, sheet } from '../../scene.fixture';
import { quarryOf } from '../../tactics/foes';

const placed = (kindId, square) => ({
  id: kindId,
  kindId,
  kind: allFoes(BOOK).get(kindId),
  at: at(square),
  own: { HP: 30 },
});
const BITE = { steps: [{ do: 'damage', amount: '1', undefendable: true }] };

// The user stands at A3 and a hurt, ailing ally at A4. The Orc is at D3, the Zombie at D2 and the Wolf at E3.
const HALL = {
  ...newRoom('hall', 'The Hall'),
  layout: { at: [0, 0], width: 7, height: 5, water: [at('B1')], start: [at('A3'), at('A4')] },
  dark: true,
  foes: [placed('orc', 'D3'), placed('zombie', 'D2'), placed('wolf', 'E3'), placed('mimic', 'G5')],
  features: [
    {
      id: 'chest',
      name: 'The chest',
      kind: 'chest',
      at: at('C5'),
      task: { id: 'lock', modifier: 0 },
      success: { treasure: { gold: '10', exp: 0, items: [] } },
    },
    {
      id: 'needle',
      name: 'The needle',
      kind: 'trap',
      guards: 'chest',
      task: { id: 'trap', modifier: 0 },
      failure: BITE,
    },
    { id: 'pit', name: 'The pit', kind: 'trap', at: at('B2'), hidden: 'search', failure: BITE },
  ],
};
const CRYPT = {
  name: 'Crypt',
  rooms: [
    HALL,
    { ...newRoom('vault', 'The Vault'), layout: { at: [0, 5], width: 3, height: 3 }, foes: [placed('ettin', 'B2')] },
  ],
  exits: [{ id: 'door', from: 'hall', to: 'vault', kind: 'door', secret: true, at: at('A5') }],
};

function sceneFor(me) {
  const ally = hero('barbarian', { changes: { HP: 10 }, damage: 10, ailments: ['poison', 'disease'] });
  let scene = run(withAdventure(CRYPT, { me, ally }), { on: 'party', type: 'play-adventure', id: 'a' }).state;
  for (const [id, square] of [
    ['ally', 'F5'],
    ['me', 'A3'],
    ['ally', 'A4'],
  ])
    scene = run(scene, { on: 'fight', type: 'place', id, at: at(square) }).state;
  return turnOf({ ...scene, fight: { ...scene.fight, round: 1 } }, 'me', 4);
}

const [ORC, ZOMBIE, WOLF] = ['orc.1', 'zombie.1', 'wolf.1'];
const idOf = (scene, id) => [...scene.creatures.keys()].find((each) => each.startsWith(id));
/** Checks some creatures' sheets. */
const has = (sheets) => (scene) =>
  expect(Object.keys(sheets).map((id) => sheet(scene, idOf(scene, id)))).toMatchObject(Object.values(sheets));
const under = (id, condition) => has({ [id]: { effects: [{ condition }] } });
const zone = (kind, squares) => (scene) =>
  expect(fieldOf(scene).zones.map((each) => [each.kind, each.squares.length])).toEqual([[kind, squares]]);
const noted =
  (list, ...ids) =>
  (scene) =>
    expect(adventureOf(scene).run[list]).toEqual(expect.arrayContaining(ids));
const says = (words) => (_, text) => expect(text).toMatch(words);
const lit = (scene) => expect(isInTheDark(scene, 'me')).toBe(false);
const hidden = (id) => (scene) => {
  const beside = run(scene, { on: 'fight', type: 'place', id: idOf(scene, WOLF), at: at('C4') }).state;
  expect(sheet(scene, id).effects).toMatchObject([{ key: 'spell/invisibility' }]);
  expect(
    foesPlay(turnOf(beside, idOf(scene, WOLF), 8)).report.events.filter(
      ({ type, target }) => type === 'hit' && target.id === id,
    ),
  ).toEqual([]);
};
const summoned = (scene) => {
  const helpers = foeIds(scene).filter((id) => sheet(scene, id).summoned);
  expect(helpers.length).toBeGreaterThan(0);
  for (const id of helpers) expect(whereIs(scene, id)).toMatch(/[A-C][1-5]/);
};
const REFUSED = 'refused';

// The target or the squares, what it changes, and any dice that must fall otherwise than `run` has them.
const SPELLS = {
  protection: ['ally', has({ ally: { DEF: 3 } })],
  'lesser-curse': [ORC, has({ [ORC]: { ATT: 2, STR: 5 } })],
  'minor-bless': ['ally', has({ ally: { STR: 9, DEF: 2 } })],
  poison: [ORC, has({ [ORC]: { ailments: ['poison'] } })],
  sleep: [ORC, under(ORC, 'asleep')],
  'lesser-heal': ['ally', has({ ally: { damage: 8 } })],
  'turn-undead': [ZOMBIE, says(/Zombie 1: flees/), { contest: 10 }],
  detox: ['ally', has({ ally: { ailments: ['disease'] } })],
  haste: ['ally', has({ ally: { Move: 3 } })],
  'righteous-anger': [ORC, has({ [ORC]: { damage: 2 } })],
  'holy-vision': ['me', noted('seen', 'vault', 'ettin')],
  'smite-unholy': [ZOMBIE, has({ [ZOMBIE]: { damage: 2 } })],
  'greater-curse': [ORC, has({ [ORC]: { STR: 2, ATT: 1 } })],
  dispel: ['C3 B2 C2 D2 B3 D3 B4 C4 D4', zone('no-magic', 9)],
  'major-blessing': ['ally', has({ ally: { STR: 12, DEF: 3 } })],
  'greater-heal': ['ally', has({ ally: { damage: 0 } })],
  sanctuary: ['', zone('sanctuary', 6)],
  judgment: [ORC, has({ [ORC]: { dead: true } }), { verdict: 'Yes' }],
  'detect-magic': ['', says('something here is not what it seems')],
  'detect-traps': ['', (scene) => expect(scene.fight.board.traps).toEqual([at('B2')])],
  'mana-bolt': [ORC, has({ [ORC]: { damage: 4 } })],
  light: ['', lit],
  fear: [ORC, says(/Orc 1: flees the room/)],
  'dark-vision': ['', lit],
  're-appear': [
    '',
    (scene) => expect([whereIs(scene, idOf(scene, 'mimic')), scene.fight.board.exits]).toEqual(['G5', [at('A5')]]),
  ],
  'flame-arrows': [ORC, has({ [ORC]: { damage: 8 } })],
  apportation: ['', has({ me: { gold: 5, damage: 0 }, ally: { gold: 5 } })],
  untrap: ['', noted('done', 'needle')],
  vanish: ['', REFUSED],
  fireball: [ORC, has({ [ORC]: { damage: 3 } })],
  'ice-sphere': [ORC, has({ [ORC]: { damage: 3 } })],
  'great-light': ['', lit],
  scry: ['', noted('seen', 'ettin'), { sought: 'ettin' }],
  bridge: ['B1', zone('bridge', 1)],
  'wall-of-fire': ['C2 C3', zone('wall', 2)],
  'wall-of-ice': ['C2 C3', zone('ice', 2)],
  'minor-summoning': ['', summoned, { table: 6 }],
  'wall-of-sleep': ['C3', zone('wall', 1)],
  invisibility: ['ally', hidden('ally')],
  'pass-through-objects': [
    'me',
    (scene) =>
      expect(
        whereIs(
          does(change(scene, 'me', { thisTurn: { actions: 0, squares: 5 } }), 'me', { type: 'walk', to: at('F3') })
            .state,
          'me',
        ),
      ).toBe('F3'),
  ],
  explosion: [
    'D3 C2 D2 E2 C3 E3 C4 D4 E4',
    has({ [ORC]: { damage: 8 }, [ZOMBIE]: { damage: 5 }, [WOLF]: { damage: 5 } }),
  ],
  lightning: ['B3 C3 D3 E3 F3 G3', has({ [ORC]: { damage: 5 }, [WOLF]: { damage: 5 }, [ZOMBIE]: { damage: 0 } })],
  pickpocket: [
    ORC,
    (scene) => expect([sheet(scene, 'me').gold > 0, sheet(scene, idOf(scene, ORC)).kind.gold]).toEqual([true, '0']),
  ],
  'silence-magic': [ORC, under(ORC, 'silenced')],
  confuse: [ORC, under(ORC, 'confused')],
  'mage-sight': ['', noted('found', 'door', 'pit')],
  web: ['D3 E3', under(WOLF, 'webbed')],
  'poison-wind': ['D2 D3', has({ [ORC]: { ailments: ['poison'] }, [WOLF]: { ailments: [] } })],
  charm: [
    ORC,
    (scene) => expect(quarryOf(scene, idOf(scene, ORC))).toEqual([ZOMBIE, WOLF].map((id) => idOf(scene, id))),
  ],
  'flame-wind': ['D2 E2 D3 E3', has({ [ORC]: { damage: 5 }, [ZOMBIE]: { damage: 5 }, [WOLF]: { damage: 5 } })],
  desoul: [ORC, has({ [ORC]: { dead: true } })],
  tremor: [
    '',
    has({
      [ORC]: { effects: [{ condition: 'prone' }] },
      [WOLF]: { effects: [{ condition: 'prone' }] },
      ally: { effects: [] },
    }),
  ],
  'mass-invisibility': ['', hidden('me')],
  slime: [ORC, has({ [ORC]: { HP: 2, ATT: 1 } })],
  'time-stop': ['', has({ [ORC]: { DEF: 1 } })],
  'wizard-eye': ['', (scene) => expect(adventureOf(scene).run.eye).toBe('me')],
  'mass-charm': [ORC, under(ORC, 'charmed')],
  'major-summoning': ['', summoned, { table: 6 }],
  'foretell-future': ['', says('Ahead lies The Vault, with 1 foe (Ettin)')],
  'battle-hymn': ['', has({ ally: { ATT: 4 } })],
  'haunting-melody': [ORC, under(ORC, 'paralyzed')],
  'courageous-ballad': ['ally', has({ ally: { STR: 9 } })],
  'piercing-sonnet': [ORC, has({ [ORC]: { DEF: 0 } })],
  'soothing-harmony': ['ally', has({ ally: { damage: 8 } })],
  'rousing-march': ['', has({ ally: { DEF: 3 } })],
  'feverish-beat': ['', under('ally', 'hurried')],
};

function check(before, action, changed, faces) {
  const { status, state, text, reason } = does(before, 'me', action, faces);
  expect(`${text} ${status === 'done' ? '' : reason.replace('no GM', '')}`).not.toMatch(/GM|Tell/);
  expect([status, reason]).toEqual(changed === REFUSED ? [REFUSED, expect.any(String)] : ['done', undefined]);
  if (state) changed(state, text);
  return state;
}

const CASTERS = { Clerical: 'cleric', Thaumaturgical: 'wizard', Bard: 'bard' };

test.each(Object.entries(SPELLS))('the spell %s', (spell, [aim, changed, faces]) => {
  const before = sceneFor(archmage(CASTERS[allSpells(BOOK).get(spell).school]));
  const how = /^[A-Z]/.test(aim)
    ? { squares: aim.split(' ').map(at) }
    : { target: aim ? idOf(before, aim) : undefined };
  const after = check(before, { type: 'cast', spell, ...how }, changed, faces);
  if (after) expect(sheet(after).mana).toBeLessThan(sheet(before).mana);
});

const ALLY = { targets: 'ally', check: 1 };
const ITEMS = {
  'fire-ash': [has({ [ORC]: { damage: 1 }, me: { items: ['shortsword'] } })],
  lamp: [lit],
  'tool-kit': [noted('done', 'needle'), { check: 1 }],
  'lamp-oil': [REFUSED],
  'healing-potion': [has({ ally: { damage: 7 } }), ALLY],
  'potion-of-restoration': [has({ ally: { damage: 2 } }), ALLY],
  'herbal-remedy': [has({ ally: { ailments: ['disease'] } }), ALLY],
  antitoxin: [has({ ally: { ailments: ['poison'] } }), ALLY],
  'dispel-scroll': [REFUSED],
  'elixir-of-beastspeak': [says('Ahead lies The Vault')],
  'elixir-of-speed': [has({ me: { Move: 4 } })],
  ward: [REFUSED],
};

test.each(Object.entries(ITEMS))('the item %s', (item, [changed, faces]) => {
  check(sceneFor(hero('barbarian', { carries: [item] })), { type: 'use', item }, changed, faces);
});

test('a Dispel Scroll takes back the spell just cast', () => {
  const walled = does(sceneFor(archmage('wizard', { carries: ['dispel-scroll'] })), 'me', {
    type: 'cast',
    spell: 'wall-of-fire',
    squares: [at('C3')],
  }).state;
  check(turnOf(walled, 'me', 1), { type: 'use', item: 'dispel-scroll' }, (scene) =>
    expect(fieldOf(scene).zones).toEqual([]),
  );
});

// The dark costs one die. A Barbarian has 3, and every die here is a skull.
const diceAt = (id, more) => (scene) =>
  expect(
    attackPool(scene, 'me', {}, idOf(scene, id)).dice - attackPool(change(scene, 'me', { toggled: [] }), 'me').dice,
  ).toBe(more);
const ABILITIES = {
  'all-out-attack': ['barbarian', ORC, has({ [ORC]: { damage: 4 }, me: { DEF: 0 } })],
  'battle-rage': ['barbarian', '', has({ me: { ATT: 5 } })],
  'loyalty-to-country': ['knight', '', diceAt(ORC, 1)],
  'holy-cause': ['paladin', '', diceAt(ZOMBIE, 1)],
  shinraken: [
    'mage-warrior',
    ORC,
    (scene, text) => expect([whereIs(scene, 'me'), text]).toEqual(['A3', expect.stringMatching('flies back')]),
  ],
  pacify: ['bard', ORC, (scene) => expect(foesPlay(turnOf(scene, idOf(scene, ORC), 8)).text).toMatch('Orc 1 is calm')],
  'peace-aura': ['cleric', '', (scene) => expect(quarryOf(scene, idOf(scene, ORC))).toContain('me')],
  'natural-instincts': ['ranger', '', diceAt(ORC, 1)],
  pickpocket: [
    'thief',
    ORC,
    (scene) => expect([whereIs(scene, 'me'), sheet(scene).gold > 0]).toEqual(['C3', true]),
    { check: 1 },
  ],
  lockpick: ['thief', '', noted('done', 'chest'), { check: 1 }],
};

test.each(Object.entries(ABILITIES))('the ability %s', (ability, [classId, aim, changed, faces]) => {
  const before = sceneFor(hero(classId));
  check(before, { type: 'ability', ability, target: aim ? idOf(before, aim) : undefined }, changed, faces);
});

const walk = (classId, to) => does(sceneFor(hero(classId)), 'me', { type: 'walk', to: at(to) }).state;

test('Mage Sight shows a secret door that its Wizard walks by, and a trap springs at whoever walks on it', () => {
  expect([walk('wizard', 'B4'), walk('knight', 'B4')].map(({ fight }) => fight.board.exits)).toEqual([[at('A5')], []]);
  expect([walk('knight', 'B2'), walk('knight', 'B4')].map((scene) => sheet(scene).damage)).toEqual([1, 0]);
});

test('a trap that kills a walker ends the move on its square', () => {
  // The pit is at B2, between A2 and C2.
  const endsAt = (damage) => {
    const scene = run(sceneFor(hero('knight', { damage })), {
      on: 'fight',
      type: 'place',
      id: 'me',
      at: at('A2'),
    }).state;
    const { state } = does(scene, 'me', { type: 'walk', to: at('C2') });
    return [sheet(state).damage - damage, whereIs(state, 'me')];
  };
  // A Knight has 7 hit points.
  expect([endsAt(0), endsAt(6)]).toEqual([
    [1, 'C2'],
    [1, 'B2'],
  ]);
});

test('an Assassin’s blade poisons and kills on the board', () => {
  const before = sceneFor(hero('assassin', { changes: { ATT: 2 } }));
  const strike = (faces) =>
    sheet(does(before, 'me', { type: 'attack', target: idOf(before, ORC) }, faces).state, idOf(before, ORC));
  expect([strike({}), strike({ '': 1 })]).toMatchObject([{ ailments: ['poison'], dead: false }, { dead: true }]);
});

test('a fight whose last foes are charmed or pacified can be ended as won', () => {
  let scene = sceneFor(archmage('wizard'));
  const loot = () => run(scene, { on: 'party', type: 'take-loot', at: scene.fight.turn.id });
  for (const id of [ORC, ZOMBIE, WOLF]) {
    expect(loot().status).toBe(REFUSED);
    scene = does(turnOf(scene, 'me', 8), 'me', { type: 'cast', spell: 'charm', target: idOf(scene, id) }).state;
  }
  expect(sheet(loot().state).exp).toBeGreaterThan(0);
});

test('that is all of them', () => {
  expect(Object.keys(SPELLS)).toEqual([...allSpells(BOOK).keys()]);
  expect(Object.keys(SPELLS)).toHaveLength(66);
  expect(Object.keys(ITEMS)).toEqual([...BOOK.items].flatMap(([id, { use, wards }]) => (use || wards ? id : [])));
  const tapped = [...BOOK.abilities].flatMap(([id, each]) =>
    each.strike || each.use || each.bonus || each.peaceful || each.attempts ? id : [],
  );
  expect(Object.keys(ABILITIES)).toEqual(tapped);
});

test('a hero walks up to what it tries, and in a fight must be able to get there', () => {
  const scene = sceneFor(hero('thief'));
  const picking = { type: 'try', feature: 'chest' };
  expect(whereIs(does(scene, 'me', picking).state, 'me')).toBe('B4');
  expect(does(turnOf(scene, 'me', 1), 'me', picking).reason).toBe('Thief cannot get to “The chest” in this turn.');
});
