import { expect, test } from 'vitest';
import { canDieNextTurn, isInDanger } from '../queries/ticker-odds';
import { after, alone, NEXT } from '../scene.fixture';
import { curesOf, nextRollParts, sinceText } from './ticker-text';

const catching = (ailment) => ({ type: 'ailment', ailment });
const FAILING = [NEXT, 11];

test('each ailment keeps the turn on which it began, and a new fight counts anew', () => {
  const poisoned = after(alone('barbarian'), NEXT, NEXT, catching('poison'), FAILING);
  const both = after(poisoned, catching('disease'));
  expect([sinceText(both, 'me', 'poison'), sinceText(both, 'me', 'disease')]).toEqual([
    'Poisoned since turn 2',
    'Diseased since turn 3',
  ]);
  const again = after(poisoned, catching('poison'), catching('poison'));
  expect(sinceText(again, 'me', 'poison')).toBe('Poisoned since turn 3');
  const between = after(poisoned, { type: 'end-fight' });
  expect(sinceText(between, 'me', 'poison')).toBe('Poisoned');
  expect(sinceText(after(between, FAILING), 'me', 'poison')).toBe('Poisoned before turn 1');
});

test('an ailment from an older save claims no turn', () => {
  expect(sinceText(alone('knight', { turn: 4, ailments: ['poison'] }), 'me', 'poison')).toBe('Poisoned');
});

test('the next roll is CON − 2 for poison and CON − 6 for disease', () => {
  // A human Barbarian has CON 7.
  const scene = alone('barbarian', { ailments: ['poison', 'disease'] });
  expect(nextRollParts(scene, 'me', 'poison').join('')).toBe('5 or less ends it, or 1 damage');
  expect(nextRollParts(scene, 'me', 'disease').join('')).toBe('a 1 ends it, or risk 1 damage');
});

test('only a cure for an ailment that the hero has is offered, with its odds', () => {
  const carries = ['herbal-remedy', 'antitoxin', 'healing-potion'];
  const labels = (ailments) => curesOf(alone('barbarian', { carries, ailments }), 'me').map(({ label }) => label);
  expect(labels([])).toEqual([]);
  // CON + 3 is 10 in 12, and CON is 7 in 12.
  expect(labels(['poison'])).toEqual(['Use Herbal Remedy · 83%']);
  expect(labels(['poison', 'disease'])).toEqual(['Use Herbal Remedy · 83%', 'Use Antitoxin · 58%']);
});

test.each([
  [{ damage: 5 }, false, false],
  [{ damage: 6 }, true, false],
  [{ damage: 7, ailments: ['poison'] }, true, true],
  [{ damage: 6, ailments: ['poison'] }, true, false],
  [{ damage: 6, ailments: ['poison', 'disease'] }, true, true],
  [{ ailments: ['poison'] }, false, false],
])('a Barbarian of 8 hit points with %j: in danger %s, can die next turn %s', (fields, danger, fatal) => {
  const scene = alone('barbarian', fields);
  expect([isInDanger(scene, 'me'), canDieNextTurn(scene, 'me')]).toEqual([danger, fatal]);
});
