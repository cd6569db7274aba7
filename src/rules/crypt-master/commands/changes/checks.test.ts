import { expect, test } from 'vitest';
import { after, alone, play, receiving, sheet, tryTo } from '../../scene.fixture';

test.each([
  [-2, 6, 'Success'],
  [-2, 7, 'Failed'],
  [0, 8, 'Success'],
  [0, 9, 'Failed'],
  [-20, 1, 'Critical success'],
  [-20, 2, 'Failed'],
  [20, 11, 'Success'],
  [20, 12, 'Critical failure'],
])('ruling 1: DEX 8 at %i, rolling %i, is a %s', (modifier, face, headline) => {
  expect(play(alone('thief'), { type: 'check', attribute: 'DEX', hand: modifier }, [face]).report.headline).toBe(
    headline,
  );
});

test('ruling 1: attributes are never clamped', () => {
  const cursed = after(alone('barbarian', { race: 'dwarf' }), [receiving('greater-curse'), '2']);
  expect(sheet(cursed).INT).toBe(-2);
  expect(tryTo(cursed, { type: 'check', attribute: 'INT', hand: 5 }).request.hint).toBe('3 or less · 25%');
});

test.each([
  ['ranger', [], 'search', 6],
  ['ranger', [], 'lock', 4],
  ['ranger', [], 'trap', 3],
  ['thief', [], 'lock', 8],
  ['thief', [], 'trap', 7],
  ['ranger', ['tool-kit'], 'trap', 7],
  ['ranger', ['tool-kit'], 'lock', 4],
  ['thief', ['tool-kit'], 'trap', 8],
])('ruling 7: a %s with %j tries a %s on %i or less', (classId, carries, task, needs) => {
  expect(tryTo(alone(classId, { carries }), { type: 'task', task, hand: 0 }).request.good).toEqual([1, needs]);
});

test.each([
  ['search', 2, /reveals.*every 2 whole squares, and at least 1/],
  ['lock', 2, /opens.*2 turns/],
  ['trap', 11, /less\. \| It takes 2 turns/],
  ['trap', 12, /goes off/],
])('ruling 7: a %s rolling %i says what follows', (task, face, words) => {
  expect(play(alone('ranger'), { type: 'task', task, hand: 0 }, [face]).text).toMatch(words);
});
