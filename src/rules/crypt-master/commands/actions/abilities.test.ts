import { expect, test } from 'vitest';
import { allSpells } from '../../book/all-spells';
import { attackPool } from '../../queries/combat-odds';
import {
  ATTACK,
  ability,
  after,
  alone,
  BOOK,
  casting,
  foe,
  hero,
  NEXT,
  play,
  receiving,
  sceneOf,
  sheet,
  tryTo,
} from '../../scene.fixture';

const END = { type: 'end-fight' };
const WOUNDED = { type: 'wounded' };
const RAGE = ability('battle-rage');
const dice = (scene, target) => attackPool(scene, 'me', {}, target).dice;

// The class, the moves made first, then the action with its answers, the words and the sheet that follow.
const USES = [
  ['all-out-attack', 'barbarian', [], [ability('all-out-attack'), [1, 1, 1, 1, 1]], '5 skulls', { DEF: 0, ATT: 3 }],
  ['battle-rage', 'barbarian', [RAGE], [ATTACK, [1, 1, 1, 1, 4]], '4 skulls', { ATT: 5 }],
  ['loyalty-to-country', 'knight', [ability('loyalty-to-country')], [ATTACK, [1, 2, 3, 1]], '4 skulls', {}],
  ['champion-of-the-king', 'knight', [], [{ type: 'buy', item: 'broadsword' }], '200', { gold: 100 }],
  ['paladin-magic', 'paladin', [], [casting('poison'), 5], 'Success', { mana: 4 }],
  ['holy-cause', 'paladin', [ability('holy-cause')], [ATTACK, [1, 1, 1]], '3 skulls', {}],
  ['mage-warrior-magic', 'mage-warrior', [], [casting('fear'), 5], 'Success', { mana: 3 }],
  ['shinraken', 'mage-warrior', [], [ability('shinraken'), [5], 7], /1 hit.*flies back/, { ATT: 2 }],
  ['shinraken', 'mage-warrior', [], [ability('shinraken'), [6], 8], /0 hits.*on the floor/, { ATT: 2 }],
  ['bard-magic', 'bard', [], [casting('battle-hymn'), 5], 'Success', { mana: 6, ATT: 3 }],
  ['pacify', 'bard', [], [ability('pacify')], /Animal or Humanoid.*Calm/, { spent: ['pacify'], mana: 7 }],
  ['wizard-magic', 'wizard', [], [casting('fear'), 5], 'Success', { mana: 9 }],
  ['cleric-magic', 'cleric', [], [casting('poison'), 5], 'Success', { mana: 8 }],
  ['peace-aura', 'cleric', [], [casting('protection'), 'me', 20], 'Aura is lost', { spent: ['peace-aura'] }],
  ['peace-aura', 'cleric', [[ATTACK, 0]], [END], 'over', { spent: [] }],
  ['natural-instincts', 'ranger', [ability('natural-instincts')], [ATTACK, [1, 1]], '2 skulls', { toggled: [] }],
  ['poison-resistant', 'ranger', [], [{ type: 'resist', ailment: 'poison', modifier: -4 }, 8], 'Success', {}],
  ['poison-resistant', 'ranger', [], [{ type: 'resist', ailment: 'disease', modifier: 0 }, 9], 'Failed', {}],
  ['pickpocket', 'thief', [], [ability('pickpocket'), 8], /^Success.*GM says/, {}],
  ['pickpocket', 'thief', [], [ability('pickpocket'), 9], /^Failed/, {}],
  ['lockpick', 'thief', [], [{ ...ability('lockpick'), hand: -1 }, 7], /lock opens.*needed 7/, {}],
  ['poison', 'assassin', [[ATTACK, 1]], [WOUNDED, 2, 2], /is poisoned.*no effect/, {}],
  ['assassinate', 'assassin', [[ATTACK, 1]], [WOUNDED, 3, 1], /dies, unless it is a boss.*no effect/, {}],
];

test.each(USES)('%s, for a %s', (_, classId, first, [action, ...given], words, expected) => {
  const { state, text } = play(after(alone(classId, { gold: 300 }), ...first), action, given);
  expect(text).toMatch(words);
  expect(sheet(state)).toMatchObject(expected);
});

test('that covers all 20 but Mage Sight, a reminder of what the GM owes', () => {
  expect([...BOOK.abilities.keys()].filter((id) => !USES.some(([used]) => used === id))).toEqual(['mage-sight']);
  expect(BOOK.abilities.get('mage-sight').text).toMatch(/door within 1 square/);
  expect(tryTo(alone('wizard'), ability('mage-sight')).reason).toMatch('needs no tap');
});

test('ruling 17: All Out Attack and Battle Rage add up; the debt goes on press 1 and the rage on press 2', () => {
  const wild = after(alone('barbarian', { carries: ['chain-mail'] }), RAGE, [ability('all-out-attack'), 7]);
  expect(sheet(wild)).toMatchObject({ ATT: 5, DEF: 1 });
  expect(sheet(after(wild, NEXT))).toMatchObject({ ATT: 5, DEF: 3 });
  expect(sheet(after(wild, NEXT, NEXT))).toMatchObject({ ATT: 3, DEF: 3 });
});

test('with no defence dice left after All Out Attack, nothing is asked and the damage is whole', () => {
  const open = after(alone('barbarian'), [ability('all-out-attack'), 'skip']);
  expect(sheet(after(open, { type: 'defend', skulls: 3 })).damage).toBe(3);
});

test.each([
  ['barbarian', 'battle-rage'],
  ['bard', 'pacify'],
])('ruling 8: a %s has %s once a quest', (classId, id) => {
  const used = after(alone(classId), ability(id), END);
  expect(sheet(used).effects).toEqual([]);
  expect(tryTo(used, ability(id)).reason).toMatch('has been used');
  expect(tryTo(after(used, { type: 'new-quest' }), ability(id)).status).toBe('done');
});

test('Pacify reaches Animals and Humanoids only', () => {
  const foes = Object.fromEntries(['wolf', 'orc', 'zombie', 'mimic'].map((id) => [id, foe(id)]));
  const { request } = tryTo(sceneOf({ me: hero('bard'), ...foes }), ability('pacify'));
  expect(request.options.map(({ id }) => id)).toEqual(['wolf', 'orc', 'elsewhere']);
});

test.each([
  ['knight', 'orc', 4],
  ['knight', 'ettin', 4],
  ['knight', 'goblin', 3],
  ['paladin', 'zombie', 3],
  ['paladin', 'orc', 2],
])('rulings 17 and 20: a %s against a %s on this phone rolls %i dice', (classId, kindId, count) => {
  expect(dice(sceneOf({ me: hero(classId), it: foe(kindId) }), 'it')).toBe(count);
});

test('ruling 17: class bonus dice never join a spell', () => {
  const scene = after(alone('paladin', { level: 4 }), ability('holy-cause'));
  expect(play(scene, casting('smite-unholy'), [1, 3]).report.total).toBe('3 damage');
});

test.each([
  ['a blade', {}, 'dagger', [1, 0, 2, 2], { ailments: ['poison'], damage: 1 }],
  ['a blade', {}, 'dagger', [1, 0, 3, 1], { ailments: [], dead: true }],
  ['a blocked blade', {}, 'dagger', [1, 1], { damage: 0 }],
  ['a blowgun', {}, 'blowgun', [1, 0, 1], { dead: true }],
  ['a blade, on a boss', { boss: true }, 'dagger', [1, 0, 1], { ailments: ['poison'], dead: false }],
])('ruling 18: an Assassin strikes with %s', (_, fields, item, given, expected) => {
  const scene = sceneOf({ me: hero('assassin'), it: foe('ettin', fields) });
  const struck = after(scene, { type: 'equip', item, worn: true }, [ATTACK, 'it', ...given]);
  expect(sheet(struck, 'it')).toMatchObject(expected);
});

test('ruling 18: “It wounded” rolls a d6 and a d10, once, after a hit and before the next turn', () => {
  const hit = after(alone('assassin'), [ATTACK, 1]);
  expect(play(hit, WOUNDED, [6, 10]).report.rolls.map(({ sides }) => sides)).toEqual([6, 10]);
  for (const move of [NEXT, [WOUNDED, 6, 10], [ATTACK, 0]]) {
    expect(tryTo(after(hit, move), WOUNDED).status).toBe('refused');
  }
});

test('ruling 19: the Shinraken rolls one die before effects, stays down until the fight ends, and has no price', () => {
  const scene = after(alone('mage-warrior', { changes: { ATT: 2 } }), receiving('minor-bless'));
  const THROW = ability('shinraken');
  expect(tryTo(scene, THROW).request).toMatchObject({ count: 2, scoring: ['skull', 'white'] });
  const dropped = after(scene, [THROW, 1, 8]);
  expect(tryTo(dropped, THROW).reason).toMatch('on the floor');
  expect(tryTo(after(dropped, END), THROW).status).toBe('needs');
  expect(tryTo(scene, { type: 'sell', item: 'shinraken' }).reason).toMatch('cannot be sold');
});

test('ruling 21: the Ranger’s +4 joins every check against poison', () => {
  const ranger = alone('ranger', { changes: { CON: -6 }, ailments: ['poison'], carries: ['herbal-remedy'] });
  const actions = [NEXT, { type: 'use', item: 'herbal-remedy' }, { ...receiving('poison-wind'), resisting: true }];
  expect(actions.map((action) => tryTo(ranger, action).request.good[1])).toEqual([4, 9, 2]);
});

test.each(['mage-sight', 'pickpocket', 'poison'])('ruling 36: %s is both a spell and an ability', (id) => {
  expect([allSpells(BOOK).has(id), BOOK.abilities.has(id)]).toEqual([true, true]);
});
