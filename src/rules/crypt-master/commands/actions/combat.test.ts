import { expect, test } from 'vitest';
import { attempt, textOf } from '../../../dice/given-dice.fixture';
import { attackPool } from '../../queries/combat-odds';
import { armorOf } from '../../queries/stats';
import {
  ATTACK,
  after,
  alone,
  BOOK,
  casting,
  foe,
  hero,
  play,
  receiving,
  sceneOf,
  sheet,
  tryTo,
  using,
} from '../../scene.fixture';
import { perform } from '../perform';

const MOVE = { type: 'move' };
const defend = (skulls) => ({ type: 'defend', skulls });
const SIX_FACES = [1, 2, 3, 4, 5, 6];

test('ruling 2: a combat die has three skulls and two white shields', () => {
  const strong = alone('barbarian', { changes: { ATT: 3, DEF: 5 } });
  expect(play(strong, ATTACK, [SIX_FACES]).text).toBe('3 skulls | Tell the GM: defend against 3.');
  expect(sheet(after(strong, [defend(5), SIX_FACES])).damage).toBe(3);
});

test.each([
  [{}, 0],
  [{ foesBlockOnBlack: true }, 1],
])('ruling 2: under %j a Skullbat takes %i of 2 skulls, and heroes block on white', (house, damage) => {
  const scene = sceneOf({ me: hero('knight'), bat: foe('skullbat') }, house);
  expect(sheet(after(scene, [ATTACK, 'bat', 2, SIX_FACES]), 'bat').damage).toBe(damage);
  expect(sheet(after(scene, [defend(2), [4, 5]])).damage).toBe(0);
});

test('ruling 4: pools and movement stop at 0 after every modifier is summed', () => {
  const cursed = after(alone('wizard'), receiving('piercing-sonnet'), [receiving('greater-curse'), '0']);
  expect(sheet(cursed)).toMatchObject({ ATT: 0, DEF: 0 });
  expect(sheet(after(cursed, receiving('protection'))).DEF).toBe(0);
  expect(play(cursed, ATTACK).report.headline).toBe('0 skulls');
  expect(play(alone('knight', { gear: [], changes: { Move: -3 } }), MOVE, [2]).report.headline).toBe('0 squares');
});

test('ruling 4: halving rounds down, comes last and happens once; sleepers defend normally', () => {
  const bat = sceneOf({ me: foe('skullbat') });
  const held = after(bat, [receiving('web'), '2'], [receiving('haunting-melody'), '2'], receiving('minor-bless'));
  expect([sheet(held).DEF, sheet(after(bat, [receiving('sleep'), '2'])).DEF]).toEqual([3, 6]);
});

test('ruling 5: damage stays between 0 and HP, and only the Shrine or an edit raises the dead', () => {
  const hurt = after(alone('barbarian', { carries: ['healing-potion'] }), { type: 'hurt', amount: 2 });
  expect(sheet(after(hurt, { type: 'healed', amount: 5 })).damage).toBe(0);
  const { state, text } = play(hurt, { type: 'hurt', amount: 50 });
  expect([sheet(state).damage, text]).toEqual([8, expect.stringContaining('Barbarian dies')]);
  for (const action of [using('healing-potion'), receiving('greater-heal'), { type: 'healed', amount: 1 }]) {
    expect(tryTo(state, action).reason).toMatch('is dead');
  }
  expect(sheet(after(state, { type: 'heal', amount: 1 }))).toMatchObject({ damage: 7, dead: false });
});

test('ruling 5: mana stays between 0 and its maximum', () => {
  const low = after(alone('wizard'), { type: 'mana', by: -11 });
  expect(sheet(after(low, { type: 'mana', by: 99 })).mana).toBe(12);
  expect(tryTo(low, casting('mana-bolt')).reason).toBe('That takes 2 mana, and Wizard has 1.');
  expect(tryTo(alone('thief'), { type: 'mana', by: 1 }).reason).toMatch('has no mana');
});

test.each([0, -1, 1.5, 1e99, Number.NaN])('%d damage is refused with a reason', (amount) => {
  expect(tryTo(alone('thief'), { type: 'hurt', amount }).reason).toMatch('whole number');
});

test.each([
  ['shortsword', 'Shield'],
  ['battleaxe', undefined],
])('ruling 37: with a %s in hand, Defend names %s', (weapon, named) => {
  const gear = [weapon, 'shield'].map((item) => ({ item, name: item, count: 1, equipped: true }));
  expect(armorOf(BOOK, { ...hero('barbarian'), gear })).toBe(named);
});

test('with real dice, an attack asks for its count only if something comes of it', () => {
  const withRealDice = (scene, action = ATTACK) => attempt(perform(scene, { on: 'creature', actor: 'me', ...action }));
  expect(textOf(withRealDice(alone('knight')).report)).toBe('Roll 3 combat dice | Tell the GM how many skulls.');
  expect(withRealDice({ ...alone('knight'), host: { inReach: true } }).request.count).toBe(3);
  expect(withRealDice(sceneOf({ me: foe('giant-frog') })).status).toBe('needs');
  const thrown = withRealDice(alone('wizard'), { ...ATTACK, throws: 'dagger' });
  expect(sheet(thrown.state).gear).toMatchObject([{ item: 'dagger', thrown: 1 }]);
});

test('both checks are quiet, and either leaves the other on offer, once', () => {
  const hit = play(alone('knight'), defend(2), [1]);
  expect(hit.report.offers.map(({ quiet }) => quiet)).toEqual([true, true]);
  for (const [at, left] of ['Resist disease', 'Resist poison'].entries()) {
    const first = play(hit.state, hit.report.offers[at].action, [12]);
    expect(first.report.offers).toMatchObject([{ label: left, quiet: true }]);
    const second = play(first.state, first.report.offers[0].action, [12]);
    expect([second.state.creatures.get('me').ailments.length, second.report.offers]).toEqual([2, undefined]);
  }
});

test('skulls that got past real dice wound with no roll, and bring the poison of a known foe', () => {
  const taking = { ...defend(2), unblocked: true };
  expect(sheet(after(alone('knight'), taking)).damage).toBe(2);
  const { state, report } = play(after(alone('knight'), { type: 'face', kindId: 'giant-frog' }), taking, [12]);
  expect([state.creatures.get('me').ailments, report.offers]).toEqual([['poison'], undefined]);
});

test('a Defend that wounds offers the checks against poison and disease', () => {
  const offers = (shields) => play(alone('knight'), defend(2), [shields]).report.offers?.map(({ label }) => label);
  expect([offers(1), offers(2)]).toEqual([['Resist poison', 'Resist disease'], undefined]);
});

test.each([
  ['giant-frog', [1, 0, 7], []],
  ['giant-frog', [1, 0, 8], ['poison']],
  ['giant-frog', [1, 1], []],
  ['giant-scorpion', [3, 1, 6], []],
  ['giant-scorpion', [3, 1, 7], ['poison']],
  ['zombie', [2, 0, 7], []],
  ['zombie', [2, 0, 8], ['disease']],
  ['orc', [3, 0], []],
])('ruling 13: a %s attacks CON 7 with %j, leaving %j', (kindId, given, ailments) => {
  const scene = sceneOf({ me: hero('barbarian'), it: foe(kindId) });
  const struck = after(scene, [{ ...ATTACK, actor: 'it' }, 'me', ...given]);
  expect(sheet(struck)).toMatchObject({ ailments, damage: given[0] - given[1] });
});

test('a foe’s attack on a hero elsewhere names the check', () => {
  expect(play(sceneOf({ me: foe('giant-scorpion') }), ATTACK, [2]).text).toMatch(/defend against 2.*CON − 1.*poisoned/);
});

test('ruling 16: one weapon is in hand, or none', () => {
  const equip = (item, on) => ({ type: 'equip', item, worn: on });
  expect(sheet(after(alone('ranger'), equip('shortbow', true))).ATT).toBe(2);
  expect(sheet(after(alone('barbarian'), equip('shortsword', false))).ATT).toBe(1);
});

test('ruling 39: thrown daggers lie on the floor until the fight ends', () => {
  const THROW = [{ ...ATTACK, throws: 'dagger' }, 1];
  const empty = after(alone('thief'), THROW, THROW, THROW);
  expect([sheet(empty).ATT, tryTo(empty, THROW[0]).status]).toEqual([0, 'refused']);
  expect(sheet(after(empty, { type: 'end-fight' }))).toMatchObject({ ATT: 1, items: ['dagger', 'dagger', 'dagger'] });
  expect(tryTo(alone('knight'), { ...ATTACK, throws: 'shortsword' }).status).toBe('refused');
});

test.each([
  ['mace', {}, 4],
  ['staff', {}, 3],
  ['morningstar', {}, 5],
  ['shortsword', {}, 3],
  ['longbow', {}, 3],
  ['dagger', {}, 2],
  ['dagger', { throws: 'dagger' }, 1],
])('ruling 41: a Barbarian with a %s %j rolls %i dice at a Skeleton', (item, strike, dice) => {
  const scene = sceneOf({ me: hero('barbarian', { carries: [item] }), it: foe('skeleton') });
  expect(attackPool(after(scene, { type: 'equip', item, worn: true }), 'me', strike, 'it').dice).toBe(dice);
});

test('ruling 41: a Kobold steals on DEX 7, and a Mimic never moves', () => {
  const kobold = sceneOf({ me: foe('kobold') });
  expect(sheet(kobold).kind.steals).toBe(true);
  expect(tryTo(kobold, { type: 'check', attribute: 'DEX', hand: 0 }).request.good).toEqual([1, 7]);
  expect(tryTo(sceneOf({ me: foe('mimic') }), MOVE).reason).toMatch('never moves');
});

test('rulings 35 and 39: each of Feverish Beat’s rolls takes every modifier and one charge of the elixir', () => {
  const fleet = alone('barbarian', { carries: ['elixir-of-speed', 'chain-mail'] });
  const first = play(
    after(fleet, using('elixir-of-speed'), { type: 'next-turn' }, receiving('feverish-beat')),
    MOVE,
    [2, 5],
  );
  const second = play(first.state, MOVE, [2, 5]);
  expect([first.report.headline, second.report.headline]).toEqual(['13 squares', '9 squares']);
  expect(sheet(second.state).Move).toBe(-1);
});

test.each([
  ['fireball', [1, [8, 8, 8], 'Yes'], { damage: 0, items: ['shortsword'] }],
  ['ice-sphere', [1, [3, 3, 1], 'No'], { damage: 6, items: ['shortsword', 'ward'] }],
  ['mana-bolt', [1, 1, 4, 1], { damage: 3, items: ['shortsword', 'ward'] }],
])('ruling 39: an Enchanter’s %s meets a ward with %j', (spell, given, expected) => {
  const scene = sceneOf({ me: hero('barbarian', { carries: ['ward'] }), it: foe('enchanter') });
  expect(sheet(after(scene, [{ ...casting(spell), actor: 'it' }, 'me', ...given]))).toMatchObject(expected);
});

test('Fire Ash deals 1 past any defence, once', () => {
  const scene = sceneOf({ me: hero('cleric', { carries: ['fire-ash'] }), it: foe('skullbat') });
  const burnt = after(scene, [using('fire-ash'), 'it']);
  expect(sheet(burnt, 'it').dead).toBe(true);
  expect(sheet(burnt)).toMatchObject({ items: ['staff'], spent: ['peace-aura'] });
});
