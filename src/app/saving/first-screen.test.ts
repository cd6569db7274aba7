import { beforeEach, expect, test } from 'vitest';
import { DROWNED_BELL } from '../../rules/crypt-master/adventure/drowned-bell';
import { readRows } from '../../storage/first-read';
import { recordsOf } from '../../storage/records';
import { act } from '../commands/act';
import { switchHero } from '../heroes';
import { create, newPhone, play, seededPhone, shown, stored } from '../phone.fixture';
import { showFirst, showTheRest } from './first-screen';

let phone = await newPhone();

const kept = () => ['hero', 'adventure'].flatMap((kind) => recordsOf(phone.records.value, kind).map(({ id }) => id));

beforeEach(async () => {
  phone = await seededPhone();
  globalThis.indexedDB = phone.storage.options.indexedDB;
  await create(phone, 'bo', 'knight');
  await play(phone, { type: 'add-allies', ids: ['bo'] });
  await create(phone, 'ann', 'knight');
  await create(phone, 'kay', 'knight');
  await act(phone, { on: 'phone', type: 'adventure', id: 'bell', body: DROWNED_BELL });
  await switchHero(phone, 'kay');
});

test('Play opens on the hero in hand and the fight, and then has every record, a torn one too', async () => {
  const [meta, rows] = await readRows();
  showFirst(phone, [meta, [...rows, { id: 'torn', kind: 'hero' }]], 'play');
  expect(kept()).toEqual(['bo', 'kay']);
  showTheRest(phone);
  expect(kept()).toEqual(['ann', 'bo', 'kay', 'bell']);
  expect(phone.unreadable.value.map(({ raw }) => raw.id)).toEqual(['torn']);
});

test('an action straight after the first frame sees every record', async () => {
  showFirst(phone, await readRows(), 'play');
  await play(phone, { type: 'add-allies', ids: ['ann'] });
  showTheRest(phone);
  expect(recordsOf(phone.records.value, 'fight')[0].body.seats.toSorted()).toEqual(['ann', 'bo']);
  expect(shown(phone)).toEqual(await stored(phone));
});

test.each([
  ['heroes', 'kay'],
  ['play', 'gone'],
  ['play', ''],
])('nothing waits on %s with “%s” in hand', async (path, hero) => {
  await switchHero(phone, hero);
  showFirst(phone, await readRows(), path);
  expect(kept()).toEqual(['ann', 'bo', 'kay', 'bell']);
});
