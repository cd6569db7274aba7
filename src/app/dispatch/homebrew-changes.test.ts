import { expect, test } from 'vitest';
import { items } from '../../rules/crypt-master/data/items';
import { spells } from '../../rules/crypt-master/data/spells';
import { restore } from '../backups/restores';
import { codeFrom, createOn, newPhone } from '../phone.fixture';
import { act, undo } from './act';

const brew = (phone, changes) =>
  act(phone, {
    on: 'phone',
    type: 'homebrew',
    id: 'cap',
    body: { shelf: 'item', entry: { ...items['small-helm'], name: 'Cap', ...changes } },
  });
const kay = (phone, deed) => act(phone, { on: 'creature', actor: 'Kay', ...deed });
const worn = (phone) =>
  phone.scene.value.creatures.get('Kay').gear.flatMap(({ name, equipped }) => (equipped ? name : []));
const said = (phone) => phone.result.value.report.lines;

async function kayInCapAndLeather() {
  const phone = await newPhone();
  await createOn(phone, 'Kay');
  await brew(phone, {});
  await kay(phone, { type: 'loot', found: { item: 'cap' } });
  expect(worn(phone)).toEqual(expect.arrayContaining(['Cap', 'Leather Armor']));
  return phone;
}

test('results call a renamed item by its new name', async () => {
  const phone = await kayInCapAndLeather();
  await brew(phone, { name: 'Crown' });
  expect(said(phone)).toEqual(['Kay’s Cap is now Crown.']);
  await kay(phone, { type: 'drop', item: 'cap' });
  expect(phone.result.value.report.headline).toBe('Crown dropped');
});

test.each([
  ['body', 'Kay puts away Cap: Leather Armor is already in that place.'],
  [undefined, 'Kay puts away Cap: it is no longer something to wear.'],
])('a worn helm whose slot becomes %s comes off, until Undo', async (slot, line) => {
  const phone = await kayInCapAndLeather();
  await brew(phone, { slot });
  expect(said(phone)).toEqual([line]);
  expect(worn(phone)).not.toContain('Cap');
  expect(worn(phone)).toContain('Leather Armor');
  await undo(phone);
  expect(worn(phone)).toContain('Cap');
});

test('it stays on where its new place is free', async () => {
  const phone = await kayInCapAndLeather();
  await brew(phone, { slot: 'amulet' });
  expect([said(phone), worn(phone)]).toEqual([[], expect.arrayContaining(['Cap'])]);
});

test('the same follows when the edit comes from another phone', async () => {
  const [phone, gm] = [await kayInCapAndLeather(), await newPhone()];
  await brew(gm, { name: 'Coat', slot: 'body' });
  await restore(phone, await codeFrom(gm, 'cap'), 'code', new Map([['cap', 'theirs']]));
  expect(said(phone)).toEqual(
    expect.arrayContaining(['Kay’s Cap is now Coat.', 'Kay puts away Coat: Leather Armor is already in that place.']),
  );
  expect(worn(phone)).not.toContain('Coat');
});

test('a renamed spell is offered again by its new name', async () => {
  const phone = await newPhone();
  const write = (name) =>
    act(phone, {
      on: 'phone',
      type: 'homebrew',
      id: 'glow',
      body: { shelf: 'spell', entry: { ...spells.light, name } },
    });
  await write('Glow');
  await kay(phone, { type: 'create', plan: { name: 'Kay', class: 'wizard', race: 'human', level: 1, gold: 0 } });
  await kay(phone, { type: 'cast', spell: 'glow' });
  await write('Gleam');
  expect(phone.scene.value.creatures.get('Kay').recent).toMatchObject([{ name: 'Gleam' }]);
});
