import { expect, test } from 'vitest';
import { alone, play, sheet } from '../scene.fixture';
import { shortcutsOf } from './shortcuts';

const offered = (scene, topic, byHand = 0) =>
  shortcutsOf(scene, 'me', topic, byHand).map(({ label, detail }) => [label, detail].filter(Boolean).join(' | '));

test.each([
  ['barbarian', 'rule/poison', ['Resist poison | needs 7 or less · 58%']],
  ['barbarian', 'rule/disease', ['Resist disease | needs 7 or less · 58%']],
  ['barbarian', 'term/str', ['Roll STR | needs 8 or less · 67%']],
  ['barbarian', 'rule/attacking', ['Attack | 3 dice']],
  ['barbarian', 'ability/all-out-attack', ['Use All Out Attack | 5 dice']],
  ['barbarian', 'foe/giant-scorpion', ['Resist poison | needs 6 or less · 50%']],
  ['barbarian', 'spell/fireball', []],
  ['barbarian', 'ability/poison', []],
  ['thief', 'action/lock', ['Pick a lock | needs 8 or less · 67%']],
  ['wizard', 'action/lock', ['Pick a lock | needs 2 or less · 17%']],
  ['wizard', 'spell/mana-bolt', ['Cast Mana Bolt | 83% to land']],
  ['wizard', 'spell/fireball', ['Cast Fireball | 65% to land']],
  // 95% to cast, and then INT − 2 saves 1 time in 12 at the least, and 5 in 12 for the Enchanter.
  ['wizard', 'spell/fear', ['Cast Fear | 55–87% to land']],
  ['wizard', 'spell/lightning', [expect.stringContaining('Too far above level 1')]],
  ['wizard', 'item/plate-mail', [expect.stringContaining('grade C')]],
  ['knight', 'item/plate-mail', [expect.stringContaining('pays 467 GP')]],
])('for a %s, %s', (heroClass, topic, offers) => {
  expect(offered(alone(heroClass), topic)).toEqual(offers);
});

test('a Ranger’s poison roll takes the +4', () => {
  const [{ detail, action }] = shortcutsOf(alone('ranger', { ailments: ['poison'] }), 'me', 'rule/poison');
  expect(detail).toContain('10 or less');
  expect(action).toEqual({ type: 'suffer', ailment: 'poison' });
});

test('a modifier set by hand shows in a free check, and leaves a rule’s own check alone', () => {
  expect(offered(alone('thief'), 'term/dex', -2)).toEqual(['Roll DEX | at −2: needs 6 or less · 50%']);
  expect(offered(alone('barbarian', { ailments: ['poison'] }), 'rule/poison', -2)).toEqual([
    'Roll CON − 2 | needs 5 or less · 42%',
  ]);
});

test.each([
  ['poison', ['poison'], [5], { ailments: [], damage: 0 }],
  ['poison', ['poison'], [6], { ailments: ['poison'], damage: 1 }],
  ['disease', ['disease'], [2, 8], { ailments: ['disease'], damage: 1 }],
  ['disease', [], [8], { ailments: ['disease'], damage: 0 }],
])('the roll on the %s card, with %j and dice %j, counts', (card, ailments, dice, expected) => {
  const scene = alone('barbarian', { ailments });
  const [{ action }] = shortcutsOf(scene, 'me', `rule/${card}`);
  expect(sheet(play(scene, action, dice).state)).toMatchObject(expected);
});
