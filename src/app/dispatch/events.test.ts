import { beforeEach, expect, test } from 'vitest';
import { FIGHT_OVER } from '../../rules/crypt-master/model/impact';
import { foeIds } from '../../rules/crypt-master/scene/scene';
import { create, newPhone, play, seededPhone } from '../phone.fixture';
import { redo, undo } from './act';

let phone = await newPhone();

beforeEach(async () => {
  phone = await seededPhone();
  // A hero who is named as a foe is.
  await create(phone, 'a', 'knight', 'Orc 1');
  await create(phone, 'b', 'wizard', 'Bo');
});

const lastEvents = () => phone.head.value.last.report.events ?? [];

async function eventsOf(actor, type, fields = {}) {
  expect(await play(phone, { actor, type, ...fields })).toBe(true);
  return lastEvents();
}

const typesOf = async (...action) => (await eventsOf(...action)).map(({ type, who }) => `${who?.side} ${type}`);

test('a death is recorded by its side, whatever the name, and so is a return to life', async () => {
  await play(phone, { type: 'add-foe', kindId: 'orc' });
  const [orc] = foeIds(phone.scene.value);
  expect(await typesOf('a', 'hurt', { amount: 1 })).toEqual(['hero damaged']);
  expect(await typesOf('a', 'hurt', { amount: 99 })).toEqual(['hero damaged', 'hero died']);
  expect(await typesOf(orc, 'hurt', { amount: 99 })).toEqual(['enemy damaged', 'enemy died']);
  expect(await typesOf(orc, 'heal', { amount: 1 })).toEqual(['enemy healed', 'enemy revived']);
  expect(await typesOf('a', 'raise', { shares: [] })).toEqual(['hero revived']);
});

test('rewards are gains, here or from the GM’s phone, and gifts, sales and edits are not', async () => {
  const gain = { type: 'gained', who: { id: 'a' }, gold: 42, exp: 15 };
  expect(await eventsOf('a', 'end-fight', { gold: 42, exp: 15 })).toMatchObject([gain, { type: 'fight-ended' }]);
  const impact = { ...FIGHT_OVER, marks: [{ do: 'gift', gold: 42, exp: 15 }] };
  expect(await eventsOf('a', 'land', { impact })).toMatchObject([gain]);
  expect(await eventsOf('a', 'land', { impact: { ...impact, by: 'b' } })).toEqual([]);
  expect(await eventsOf('a', 'give', { to: 'b', gift: { gold: 5 } })).toEqual([]);
  expect(await eventsOf('a', 'edit-counter', { counter: 'gold', value: 9000 })).toEqual([]);
  expect(await eventsOf('a', 'buy', { item: 'plate-mail' })).toMatchObject([
    { type: 'bought', items: [{ name: 'Plate Mail', count: 1 }] },
  ]);
  expect(await eventsOf('a', 'sell', { item: 'plate-mail' })).toEqual([]);
});

test('a find is recorded, and again by Redo', async () => {
  const found = [{ type: 'gained', items: [{ name: 'Rope', count: 2 }] }];
  expect(await eventsOf('a', 'loot', { found: { name: 'Rope' }, count: 2 })).toMatchObject(found);
  await undo(phone);
  expect(lastEvents()).toEqual([]);
  await redo(phone);
  expect(lastEvents()).toMatchObject(found);
});
