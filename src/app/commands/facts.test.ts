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

async function factsOf(actor, type, fields = {}) {
  expect(await play(phone, { actor, type, ...fields })).toBe(true);
  return phone.head.value.last.facts;
}

test('a death is recorded by its side, whatever the name, and so is a return to life', async () => {
  await play(phone, { type: 'add-foe', kindId: 'orc' });
  const [orc] = foeIds(phone.scene.value);
  expect(await factsOf('a', 'hurt', { amount: 1 })).toBeUndefined();
  expect(await factsOf('a', 'hurt', { amount: 99 })).toEqual({ fell: ['Orc 1'] });
  expect(await factsOf(orc, 'hurt', { amount: 99 })).toEqual({ slain: 1 });
  expect(await factsOf(orc, 'heal', { amount: 1 })).toEqual({ slain: -1 });
  expect(await factsOf('a', 'raise', { shares: [] })).toEqual({ raised: ['Orc 1'] });
});

test('rewards are gains, here or from the GM’s phone, and gifts, sales and edits are not', async () => {
  const gains = [{ hero: 'a', gold: 42, exp: 15 }];
  expect(await factsOf('a', 'end-fight', { gold: 42, exp: 15 })).toEqual({ gains });
  const impact = { ...FIGHT_OVER, marks: [{ do: 'gift', gold: 42, exp: 15 }] };
  expect(await factsOf('a', 'land', { impact })).toEqual({ gains });
  expect(await factsOf('a', 'land', { impact: { ...impact, by: 'b' } })).toBeUndefined();
  expect(await factsOf('a', 'give', { to: 'b', gift: { gold: 5 } })).toBeUndefined();
  expect(await factsOf('a', 'edit-counter', { counter: 'gold', value: 9000 })).toBeUndefined();
  expect(await factsOf('a', 'buy', { item: 'plate-mail' })).toEqual({ bought: [{ name: 'Plate Mail', count: 1 }] });
  expect(await factsOf('a', 'sell', { item: 'plate-mail' })).toBeUndefined();
});

test('a find is recorded, and again by Redo', async () => {
  const found = [{ name: 'Rope', count: 2 }];
  expect(await factsOf('a', 'loot', { found: { name: 'Rope' }, count: 2 })).toEqual({ found });
  await undo(phone);
  expect(phone.head.value.last.facts).toBeUndefined();
  await redo(phone);
  expect(phone.head.value.last.facts).toEqual({ found });
});
