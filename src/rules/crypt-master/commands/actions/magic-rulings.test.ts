import { expect, test } from 'vitest';
import { allSpells } from '../../book/all-spells';
import { spellsKnown } from '../../queries/spell-costs';
import {
  after,
  alone,
  archmage,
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

const wizard = sceneOf({ me: archmage('wizard') });

test.each([
  [7, {}, 19],
  [5, {}, 19],
  [4, {}, 16],
  [3, {}, 13],
  [2, {}, 9],
  [3, { twoLevelsAddFive: true }, 14],
  [2, { twoLevelsAddFive: true }, 9],
])('ruling 24: at level %i under %j, Lightning works on %i or less', (level, house, needs) => {
  const scene = alone('wizard', { level }, house);
  const casts = [[1, 2], [needs, 2], [needs + 1]].map((given) => play(scene, casting('lightning'), given));
  expect(casts.map(({ report }) => report.headline)).toEqual(['Success', 'Success', 'Failed']);
  expect(casts.map(({ state }) => sheet(state).mana)).toEqual([2, 2, 2]);
  expect(tryTo(scene, casting('lightning')).request.hint).toBe(`${needs} or less · ${needs * 5}%`);
});

test('ruling 24: four levels above cannot be cast, even by the table’s leave', () => {
  expect(tryTo(alone('wizard'), casting('lightning'))).toMatchObject({ status: 'refused', overrulable: false });
});

test('a level 1 Wizard’s Fireball deals 9 with 1, 2 and 8, and a total will not do', () => {
  const { state, report } = play(alone('wizard'), casting('fireball'), [13, [1, 2, 8]]);
  expect([report.total, sheet(state).mana]).toEqual(['9 damage', 7]);
  expect(tryTo(alone('wizard'), casting('fireball'), [13, 11]).status).toBe('needs');
});

test.each([
  ['wizard', 'Thaumaturgical'],
  ['mage-warrior', 'Thaumaturgical'],
  ['cleric', 'Clerical'],
  ['paladin', 'Clerical'],
  ['bard', 'Bard'],
  ['knight', 'none'],
])('ruling 25: a %s knows every spell of one school: %s', (classId, school) => {
  const taught = [...allSpells(BOOK)].filter(([, spell]) => spell.school === school);
  expect(new Map(spellsKnown(BOOK, hero(classId)))).toEqual(new Map(taught));
});

test('ruling 25: pins go on and off, and another school is forbidden', () => {
  const PIN = { type: 'pin', spell: 'light' };
  expect([sheet(after(wizard, PIN)).pinned, sheet(after(wizard, PIN, PIN)).pinned]).toEqual([['light'], []]);
  expect(tryTo(wizard, casting('haste')).reason).toMatch('does not know');
});

test.each(['force-shield', 'white-hot-flaming-fireball'])('ruling 27: %s is no spell', (id) => {
  expect(tryTo(wizard, casting(id)).reason).toMatch('not in the book');
});

test.each([
  [{}, { ATT: 3, DEF: 3 }],
  [{ blessingLowers: true }, { ATT: 0, DEF: 0 }],
])('rulings 27 and 28: under %j the genie’s Major Blessing leaves %j', (house, expected) => {
  const scene = after(sceneOf({ me: archmage('wizard') }, house), [casting('minor-summoning'), 1, 4, 3]);
  expect(sheet(scene)).toMatchObject({ ...expected, STR: 8, turns: [2, 3] });
});

test.each([
  [2, 'skeleton', 3, true, 2],
  [2, 'skeleton', 2, false, 2],
  [2, 'zombie', 4, true, 3],
  [1, 'zombie', 6, true, 3],
  [1, 'zombie', 5, false, 3],
])('ruling 31: a level %i Cleric turns a %s with %i: %s, for %i mana', (level, kindId, face, flees, cost) => {
  const me = hero('cleric', { level });
  const here = play(sceneOf({ me, it: foe(kindId) }), casting('turn-undead'), ['it', 10, face]);
  const away = play(sceneOf({ me }), casting('turn-undead'), [String(foe(kindId).level), 10, face]);
  for (const { state, text } of [here, away])
    expect([/flees/i.test(text), sheet(state).mana]).toEqual([flees, 10 - cost]);
});

test('ruling 32: Scry can come to 3 and Minor Summoning to 4, with the full cost in hand first', () => {
  const { state, report } = play(wizard, casting('scry'), [1]);
  expect(sheet(after(state, report.offers[0].action)).mana).toBe(62 - 3);
  expect(sheet(after(wizard, [casting('minor-summoning'), 1, 7])).mana).toBe(62 - 4);
  for (const id of ['scry', 'minor-summoning']) {
    expect(tryTo(alone('wizard', { level: 4, mana: 5 }), casting(id)).reason).toMatch('has 5');
  }
});

test.each(['confuse', 'mass-charm'])('ruling 33: %s takes up to three foes', (id) => {
  const scene = sceneOf({ me: archmage('wizard'), a: foe('orc'), b: foe('orc'), c: foe('orc'), d: foe('orc') });
  expect(tryTo(scene, casting(id)).request.most).toBe(3);
});

test.each([
  [[1, 7], 5],
  [[1, 8], 4],
  [[20, 8], 4],
  [['skip', 8], 4],
])('ruling 34: Desoul with %j leaves its caster CON %i', (given, CON) => {
  expect(sheet(after(wizard, [casting('desoul'), ...given], { type: 'new-quest' })).CON).toBe(CON);
});

test.each([
  [3, 2],
  [4, 0],
])('ruling 35: a caster with INT 8 rolls %i against Dispel, once for both parts of a curse', (face, left) => {
  const scene = sceneOf({ me: archmage('cleric'), it: foe('orc') });
  const dispelled = after(scene, [casting('greater-curse'), 'it', 1, 6], [casting('dispel'), 1, 'it', face, 2]);
  expect(sheet(dispelled, 'it').effects).toHaveLength(left);
});

test('a scroll cancels all of the spell just cast', () => {
  const scene = alone('thief', { carries: ['dispel-scroll'] });
  const cursed = after(scene, receiving('haste'), [receiving('greater-curse'), '3']);
  const { state, text } = play(cursed, using('dispel-scroll'), [sheet(cursed).lastSpell.id]);
  expect(text).toMatch('Greater Curse is cancelled');
  expect(sheet(state).effects).toMatchObject([{ name: 'Haste' }]);
});

test('ruling 40: Galen knows five spells, and the Enchanter levels 1 to 3 as a level 2 caster', () => {
  const known = spellsKnown(BOOK, hero('galen')).map(([id]) => id);
  expect(known).toEqual(['detect-magic', 'detect-traps', 'mana-bolt', 'fear', 'dark-vision']);
  expect(tryTo(alone('galen'), casting('dark-vision')).request.good).toEqual([1, 16]);
  const enchanter = sceneOf({ me: foe('enchanter') });
  const taught = spellsKnown(BOOK, hero('wizard')).filter(([, { level }]) => level <= 3);
  expect(spellsKnown(BOOK, foe('enchanter'))).toEqual(taught);
  const { state, text } = play(enchanter, casting('fireball'), [16, [3, 3, 3]]);
  expect([text, sheet(state).mana]).toEqual([expect.stringContaining('Tell them: 9 damage'), 7]);
  expect(play(enchanter, casting('fireball'), [17]).report.headline).toBe('Failed');
  expect(tryTo(enchanter, casting('invisibility')).reason).toMatch('does not know');
});

test.each([[['skip']], [[5, 'skip']], [[5, 1, 'skip']]])('Mana Bolt left to the table at %j still costs 2', (given) => {
  expect(sheet(after(alone('wizard'), [casting('mana-bolt'), ...given])).mana).toBe(10);
});

test('dice that change this phone cannot be skipped', () => {
  expect(tryTo(alone('cleric'), casting('minor-bless'), ['me', 'skip']).status).toBe('needs');
});

test('casting again keeps the target and size, and asks anew once the target is dead', () => {
  const scene = sceneOf({ me: archmage('wizard'), a: foe('orc'), b: foe('orc') });
  const AGAIN = { ...casting('web'), again: true };
  const twice = after(scene, [casting('web'), 'b', '2', 20], [AGAIN, 1, 3]);
  expect([sheet(twice).mana, sheet(twice, 'b').turns]).toEqual([62 - 16, [3]]);
  expect(tryTo(after(twice, { type: 'hurt', actor: 'b', amount: 2 }), AGAIN).request.kind).toBe('choice');
});
