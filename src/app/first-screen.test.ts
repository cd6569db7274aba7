import 'fake-indexeddb/auto';
import { beforeEach, expect, test } from 'vitest';
import { DROWNED_BELL } from '../rules/crypt-master/adventure/drowned-bell';
import { readRows } from '../storage/first-read';
import { act } from './act';
import { showFirst, showTheRest } from './first-screen';
import { switchHero } from './heroes';
import { records, recordsOf, unreadable } from './phone';
import { create, freshPhone, play, shown, stored } from './phone.fixture';

const kept = () => ['hero', 'adventure'].flatMap((kind) => recordsOf(records.value, kind).map(({ id }) => id));

beforeEach(async () => {
  const stop = await freshPhone();
  await create('bo', 'knight');
  await play({ type: 'add-allies', ids: ['bo'] });
  await create('ann', 'knight');
  await create('kay', 'knight');
  await act({ on: 'phone', type: 'adventure', id: 'bell', body: DROWNED_BELL });
  await switchHero('kay');
  return stop;
});

test('Play opens on the hero in hand and the fight, and then has every record, a torn one too', async () => {
  const [meta, rows] = await readRows();
  showFirst([meta, [...rows, { id: 'torn', kind: 'hero' }]], 'play');
  expect(kept()).toEqual(['bo', 'kay']);
  showTheRest();
  expect(kept()).toEqual(['ann', 'bo', 'kay', 'bell']);
  expect(unreadable.value.map(({ raw }) => raw.id)).toEqual(['torn']);
});

test('an action straight after the first frame sees every record', async () => {
  showFirst(await readRows(), 'play');
  await play({ type: 'add-allies', ids: ['ann'] });
  showTheRest();
  expect(recordsOf(records.value, 'fight')[0].body.seats.toSorted()).toEqual(['ann', 'bo']);
  expect(shown()).toEqual(await stored());
});

test.each([
  ['heroes', 'kay'],
  ['play', 'gone'],
  ['play', ''],
])('nothing waits on %s with “%s” in hand', async (path, hero) => {
  await switchHero(hero);
  showFirst(await readRows(), path);
  expect(kept()).toEqual(['ann', 'bo', 'kay', 'bell']);
});
