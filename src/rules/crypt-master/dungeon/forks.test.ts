import { expect, test } from 'vitest';
import { bookOf } from '../book';
import { newRoom } from '../model';
import { canBeFinished } from './faults';
import { isLocked } from './features';

const door = (from, to, more) => ({ id: from + to, from, to, kind: 'door', ...more });
const FORK = [door('a', 'b', { fork: true }), door('a', 'c', { fork: true })];
const dungeon = (exits, run) => ({ name: '', rooms: [...'abcd'].map((id) => newRoom(id)), exits, run });
const DIAMOND = [...FORK, door('b', 'd'), door('c', 'd')];

function lockedAfter(opened, unlocked) {
  const adventure = dungeon(DIAMOND, { opened: [...opened], unlocked });
  return DIAMOND.filter((exit) => isLocked(adventure, exit)).map(({ id }) => id);
}

test('one way of a fork shuts the other room from every side, whatever was unlocked', () => {
  expect(lockedAfter('a')).toEqual([]);
  expect(lockedAfter('ab')).toEqual(['ac', 'cd']);
  expect(lockedAfter('acd', ['ab'])).toEqual(['ab', 'bd']);
});

test('a room that the GM opens anyway is no longer shut', () => {
  expect(lockedAfter('abc')).toEqual([]);
});

test('an adventure can be finished only if that holds for either way', () => {
  expect(canBeFinished(bookOf(), dungeon(DIAMOND))).toBe(true);
  expect(canBeFinished(bookOf(), dungeon([...FORK, door('b', 'd')]))).toBe(false);
  expect(canBeFinished(bookOf(), dungeon([...FORK, door('c', 'd')]))).toBe(false);
});
