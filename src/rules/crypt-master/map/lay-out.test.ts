import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { seededDie } from '../../dice/seeded-dice';
import { DROWNED_BELL } from '../adventure/drowned-bell';
import { anyPlan } from '../dungeon/dungeon.fixture';
import { canBeFinished, faultsOf } from '../dungeon/faults';
import { adventureSchema, newRoom } from '../model/adventure';
import { BOOK } from '../scene.fixture';
import { endOf } from './exits';
import { layOut, withoutMap } from './lay-out';
import { distance, plus } from './squares';

const door = (from, to, more) => ({ id: from + to, from, to, kind: 'door', ...more });
const plain = (count) => ({
  name: 'Plain',
  rooms: Array.from({ length: count }, (_, n) => newRoom(`r${n}`)),
  exits: Array.from({ length: count - 1 }, (_, n) => door(`r${n}`, `r${n + 1}`)),
});
const endsOf = (adventure, exit) =>
  [exit.from, exit.to].map((id) => {
    const room = adventure.rooms.find((each) => each.id === id);
    const end = endOf(adventure, exit, room);
    return { ...end, at: plus(room.layout.at, end.at) };
  });

test('any ten rooms fit the board, with a square for everything and nearly every door in a wall', () => {
  const doors = [];
  fc.assert(
    fc.property(anyPlan(10), fc.nat(), (plan, seed) => {
      const laid = layOut(plan, seededDie(seed));
      expect(v.is(adventureSchema, laid)).toBe(true);
      expect(faultsOf(BOOK, laid).filter((fault) => !fault.includes('stuck'))).toEqual([]);
      for (const { layout, foes, features } of laid.rooms)
        expect([layout, ...foes, ...features.filter(({ kind }) => kind !== 'choice')].every(({ at }) => at)).toBe(true);
      for (const exit of laid.exits.filter(({ kind }) => kind !== 'stairs')) {
        const [a, b] = endsOf(laid, exit);
        doors.push(a.side !== undefined);
        if (a.side) expect(distance(a.at, b.at)).toBe(1);
      }
      expect(layOut(laid)).toEqual(laid);
    }),
    { numRuns: 40, seed: 23 },
  );
  expect(doors.filter(Boolean).length / doors.length).toBeGreaterThan(0.95);
});

test('thirty rooms shrink to fit, and those that cannot are left without a map', () => {
  expect(layOut(plain(30)).rooms.every(({ layout }) => layout)).toBe(true);
  const [first, second] = plain(2).rooms;
  const full = { name: 'Full', rooms: [{ ...first, layout: { at: [0, 0], width: 26, height: 19 } }, second] };
  expect(layOut(full).rooms.map(({ layout }) => layout?.width)).toEqual([26, undefined]);
});

test('a seed gives one map, and another seed another', () => {
  const map = (seed) => layOut(withoutMap(DROWNED_BELL), seededDie(seed));
  expect(map(1)).toEqual(map(1));
  expect(map(1)).not.toEqual(map(2));
});

test('faults are named: an overlap, a room that is cut off, and an end behind a secret or a single try', () => {
  const [a, b, c, d] = plain(4).rooms;
  const layout = { at: [0, 0], width: 3, height: 3 };
  expect(faultsOf(BOOK, { ...plain(2), rooms: [a, b].map((room) => ({ ...room, layout })) })).toEqual([
    'Room 2 overlaps Room 1.',
  ]);
  expect(faultsOf(BOOK, { name: 'x', rooms: [a, b, c, d], exits: [door('r0', 'r1'), door('r2', 'r3')] })).toEqual([
    'No exit leads to Room 3 or Room 4.',
  ]);
  const finishes = (more, features = []) =>
    canBeFinished(BOOK, { name: 'x', rooms: [{ ...a, features }, b], exits: [door('r0', 'r1', more)] });
  const lever = {
    id: 'lever',
    name: 'Lever',
    kind: 'lever',
    check: { attribute: 'STR' },
    success: { opens: ['r0r1'] },
  };
  expect([
    finishes({ locked: true }),
    finishes({ locked: true }, [lever]),
    finishes({ locked: true }, [{ ...lever, once: true }]),
    finishes({ locked: true }, [{ ...lever, hidden: 'search' }]),
    finishes({ secret: true }),
  ]).toEqual([true, true, false, false, false]);
});
