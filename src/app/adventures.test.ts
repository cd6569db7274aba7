import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { DROWNED_BELL } from '../rules/crypt-master/adventure/drowned-bell';
import { nextRoom } from '../rules/crypt-master/adventure/rooms';
import { foes } from '../rules/crypt-master/data/foes';
import { items } from '../rules/crypt-master/data/items';
import { newRoom } from '../rules/crypt-master/model/adventure';
import { readBackup } from '../storage/backup-file';
import { withDatabase } from '../storage/database';
import { upgrade } from '../storage/records';
import { planRestore } from '../storage/restore-plan';
import { withItsHomebrew } from '../storage/travelling';
import { act } from './act';
import { currentHero, isGamesMaster, scene } from './heroes';
import { draftAt, draftNotes, finishNotes } from './notes';
import { head, records, recordsOf, result } from './phone';
import { create, freshPhone, play, shown } from './phone.fixture';
import { prefer } from './preferences';
import { question } from './questions';
import { refresh } from './saving';
import { undo } from './undo';

const adventure = () => records.value.get('bell').body;
const edit = (change) => act({ on: 'phone', type: 'edit-adventure', id: 'bell', edit: change });
const fightText = () => JSON.stringify(recordsOf(records.value, 'fight'));
const seated = () => scene.value.fight.seats.map((id) => scene.value.creatures.get(id).name);
const cleared = () => adventure().rooms.flatMap(({ id, cleared }) => (cleared ? id : []));

async function open(id, way = undefined) {
  const { name, foes, treasure } = adventure().rooms.find((room) => room.id === id);
  const opening = play({ type: 'open-room', room: { adventure: 'bell', id }, name, foes, treasure });
  if (way) {
    await expect.poll(() => question.value).toBeDefined();
    question.value.reply(way === 'cancel' ? way : { chosen: [way] });
  }
  return opening;
}

beforeEach(async () => {
  (await freshPhone())();
  await prefer('tableDice', false);
  await act({ on: 'phone', type: 'adventure', id: 'bell', body: DROWNED_BELL });
});
afterEach(() => prefer('drafts', []));

test('opening a room seats its foes with the party, and is one Undo', async () => {
  await create('kay', 'knight', 'Kay');
  const before = shown();
  await open('belfry');
  expect(seated()).toEqual(['Kay', 'Sexton Marl', 'The Bell Boy']);
  expect(await open('belfry')).toBe(false);
  await undo();
  expect(shown()).toEqual(before);
});

test('the fight holds no text of any room, and editing a room never touches it', async () => {
  await open('vestry');
  const before = fightText();
  for (const room of adventure().rooms)
    for (const secret of [room.name, room.notes.slice(0, 20), room.readAloud.slice(0, 20)])
      expect(before).not.toContain(secret);
  await edit({ type: 'add-foe', room: 'vestry', kindId: 'orc' });
  await edit({ type: 'remove-room', room: 'vestry' });
  expect(fightText()).toBe(before);
  expect(await play({ type: 'end-fight' })).toBe(true);
});

test('End fight pays a room with no foes and ticks it, Undo takes both back, and opening it again unticks it', async () => {
  await create('kay', 'knight', 'Kay');
  const { exp } = scene.value.creatures.get('kay');
  await open('nave');
  await play({ type: 'end-fight' });
  expect([cleared(), scene.value.creatures.get('kay').exp - exp]).toEqual([['nave'], 20]);
  expect(nextRoom(adventure()).id).toBe('vestry');
  await undo();
  expect([cleared(), scene.value.creatures.get('kay').exp - exp]).toEqual([[], 0]);
  await play({ type: 'end-fight', actor: 'kay' });
  expect(cleared()).toEqual(['nave']);
  await open('nave');
  expect(cleared()).toEqual([]);
});

test('with a fight still running, the GM cancels, ends it first, or makes one fight of both', async () => {
  await create('kay', 'knight', 'Kay');
  await open('landing');
  expect(await open('loft', 'cancel')).toBe(false);
  await open('loft', 'end');
  expect([cleared(), seated().length]).toEqual([['landing'], 4]);
  await open('belfry', 'join');
  expect(seated()).toHaveLength(6);
  expect(scene.value.fight.treasure).toMatchObject({
    gold: '3d6+6d20+200',
    exp: 80,
    items: [{ count: 2 }, { count: 1 }],
  });
  await play({ type: 'end-fight' });
  expect(cleared()).toEqual(['landing', 'loft', 'belfry']);
});

test('typing is one action a field, and text that is too long is refused and kept', async () => {
  const spot = { id: 'bell', room: 'nave', field: 'notes' };
  const { counter } = head.value;
  for (const text of ['M', 'Mi', 'Mind <b>it</b>']) await draftNotes(spot, text);
  await draftNotes({ id: 'bell', field: 'name' }, ' ');
  await Promise.all([finishNotes(), finishNotes()]);
  expect([adventure().name, adventure().rooms[1].notes, head.value.counter - counter]).toEqual([
    'Untitled adventure',
    'Mind <b>it</b>',
    2,
  ]);

  await draftNotes({ ...spot, field: 'name' }, 'x'.repeat(61));
  await finishNotes();
  expect(result.value.report.lines).toEqual(['Room name can hold 60 characters, and this has 61.']);
  expect(draftAt({ ...spot, field: 'name' })).toHaveLength(61);
});

test('a phone with an adventure is a GM’s until it has a hero', async () => {
  expect(isGamesMaster()).toBe(true);
  await create('kay', 'knight');
  expect(isGamesMaster()).toBe(false);
});

test('an adventure travels with its homebrew, and follows it to a new id', async () => {
  const brew = (id, shelf, entry) => act({ on: 'phone', type: 'homebrew', id, body: { shelf, entry } });
  await brew('troll', 'foe', { ...foes.orc, name: 'Troll' });
  await brew('club', 'item', { ...items.mace, name: 'Club' });
  await brew('unused', 'item', items.mace);
  await edit({ type: 'add-foe', room: 'nave', kindId: 'troll' });
  const treasure = { gold: '0', exp: 0, items: [{ item: 'club', name: 'Club', count: 1 }] };
  await edit({ type: 'amend', room: 'nave', what: 'Treasure', fields: { treasure } });
  const travelling = withItsHomebrew(records.value, records.value.get('bell'));
  expect(travelling.map(({ id }) => id).sort()).toEqual(['bell', 'club', 'troll']);
  expect(await act({ on: 'phone', type: 'purge', id: 'club' })).toBe(false);

  const taken = new Map(['troll', 'club'].map((id) => [id, { ...records.value.get('bell'), id }]));
  let made = 0;
  const plan = planRestore(
    { records: taken, unreadable: [] },
    { records: travelling, unreadable: [], log: [] },
    new Map(),
    () => `new ${made++}`,
  );
  const arrived = new Map(plan.value.changes.map(({ id, after }) => [id, after]));
  const room = arrived.get('bell').body.rooms[1];
  expect([room.foes[0].kindId, room.treasure.items[0].item].map((id) => arrived.get(id).body.entry.name)).toEqual([
    'Troll',
    'Club',
  ]);
});

test('a format 1 encounter becomes a room, whole, in a backup, the database and an Undo step', async () => {
  const text = readFileSync('tests/frozen/format-1/backup.json', 'utf8');
  const old = JSON.parse(text).records.find(({ kind }) => kind === 'encounter');
  const whole = {
    kind: 'adventure',
    body: { name: 'Bridge', rooms: [{ ...newRoom('room', 'Bridge'), foes: old.body.foes }] },
  };
  expect(old.body.foes.length).toBeGreaterThan(0);
  expect(readBackup(text).value.records.find(({ id }) => id === old.id)).toMatchObject(whole);

  await withDatabase((database) => database.records.put(old));
  await refresh();
  expect(records.value.get(old.id)).toMatchObject(whole);

  await act({ on: 'phone', type: 'purge', id: old.id });
  await withDatabase((database) =>
    database.steps.update(head.value.undo.at(-1).id, { changes: [{ id: old.id, before: old }] }),
  );
  await undo();
  expect(records.value.get(old.id)).toMatchObject(whole);

  for (const body of [null, 7, { name: 'Bridge' }]) expect(upgrade({ ...old, body })).toHaveProperty('raw');
});

test('Undo of Next turn brings back the hero whose turn it was', async () => {
  await create('kay', 'knight', 'Kay');
  await create('tam', 'thief', 'Tam');
  await open('nave');
  await play({ type: 'next-turn' });
  await play({ type: 'next-turn' });
  expect(currentHero.value.id).toBe('kay');
  await undo();
  expect(currentHero.value.id).toBe('tam');
});
