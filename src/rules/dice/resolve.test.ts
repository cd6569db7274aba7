import { expect, test } from 'vitest';
import { attempt, finish } from './given-dice.fixture';
import { fits } from './requests';
import { forbid, refuse, roll, rollCombat, skippable } from './rolling';

function* story() {
  const first = yield* skippable(roll('any', 1, 6, 'first'));
  const second = yield* skippable(roll('any', 1, 6, 'second'));
  return [first?.total, second?.total, (yield* roll('any', 1, 8, 'owed')).total];
}

test('a rule stops at its first open request', () => {
  expect(attempt(story(), [4])).toMatchObject({ status: 'needs', request: { purpose: 'second' } });
});

test('skipping passes over every later skippable roll, and no other', () => {
  expect(finish(story(), ['skip', 7]).state).toEqual([undefined, undefined, 7]);
  expect(attempt(story(), [1, 2, 'skip'])).toMatchObject({ status: 'needs', request: { purpose: 'owed' } });
});

test('no dice means no request', () => {
  expect(finish(rollCombat('any', 0, ['white'], 'defence')).state.total).toBe(0);
});

test('the table can overrule what is forbidden, but not what is refused', () => {
  expect(attempt(forbid('Asleep.'))).toMatchObject({ status: 'refused', overrulable: true });
  expect(finish(forbid('Asleep.'), [], { overruled: true }).text).toBe('Overruled: Asleep.');
  expect(attempt(refuse('No gold.'), [], { overruled: true })).toMatchObject({ status: 'refused', overrulable: false });
});

const dice = { kind: 'dice', count: 2, sides: 6 };
const combat = { kind: 'combat', count: 3, scoring: ['skull'] };
const choice = { kind: 'choice', options: [{ id: 'a' }, { id: 'b' }, { id: 'c' }], most: 2 };

test.each([
  [dice, { faces: [1, 6] }, true],
  [dice, { faces: [1, 7] }, false],
  [dice, { faces: [1] }, false],
  [dice, { total: 12 }, true],
  [dice, { total: 1 }, false],
  [{ ...dice, eachFace: true }, { total: 7 }, false],
  [combat, { total: 0 }, true],
  [combat, { total: 4 }, false],
  [choice, { chosen: ['a', 'c'] }, true],
  [choice, { chosen: [] }, true],
  [choice, { chosen: ['a', 'a'] }, false],
  [choice, { chosen: ['a', 'b', 'c'] }, false],
  [choice, { chosen: ['z'] }, false],
])('%j answered with %j fits: %s', (request, answer, fitting) => {
  expect(fits(request, answer)).toBe(fitting);
});
