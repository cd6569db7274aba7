import { expect, test } from 'vitest';
import { toFormat4 } from './format-4';

test('a saved encounter is marked as one, and a written adventure of one room is not', () => {
  const room = { id: 'room', name: 'Ambush', readAloud: '', foes: [{ id: 'room/0' }] };
  const upgraded = (name) => toFormat4({ kind: 'adventure', body: { name, rooms: [room] } }).body.encounter;
  expect([upgraded('Ambush'), upgraded('The Old Road')]).toEqual([true, undefined]);
});

test('the doors that rooms had by their order are written down, under the ids that traps and runs know', () => {
  const rooms = ['r0', 'r1', 'r2', 'r3'].map((id) => ({ id }));
  const ways = (exits) =>
    toFormat4({ kind: 'adventure', body: { rooms, exits } }).body.exits.map(({ id, from, to }) => `${id} ${from}${to}`);
  expect(ways(undefined)).toEqual(['next/0 r0r1', 'next/1 r1r2', 'next/2 r2r3']);
  expect(ways(['r1', 'r2'].map((to) => ({ id: to, from: 'r0', to })))).toEqual(['r1 r0r1', 'r2 r0r2', 'next/2 r2r3']);
});
