import { expect, test } from 'vitest';
import { toFormat4 } from './format-4';

test('a saved encounter is marked as one, and a written adventure of one room is not', () => {
  const room = { id: 'room', name: 'Ambush', readAloud: '', foes: [{ id: 'room/0' }] };
  const upgraded = (name) => toFormat4({ kind: 'adventure', body: { name, rooms: [room] } }).body.encounter;
  expect([upgraded('Ambush'), upgraded('The Old Road')]).toEqual([true, undefined]);
});
