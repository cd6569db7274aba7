import { readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { DROWNED_BELL } from '../../rules/crypt-master/adventure/drowned-bell';
import { nextRoom } from '../../rules/crypt-master/adventure/side-effects';
import { foes } from '../../rules/crypt-master/data/foes';
import { items } from '../../rules/crypt-master/data/items';
import { spells } from '../../rules/crypt-master/data/spells';
import { newRoom } from '../../rules/crypt-master/model/adventure';
import { isCleared } from '../../rules/crypt-master/scene/runs';
import { BOOK } from '../../rules/crypt-master/scene.fixture';
import { readBackup } from '../../storage/backup-file';
import { withDatabase } from '../../storage/database';
import { upgrade } from '../../storage/records';
import { planRestore } from '../../storage/restore-plan';
import { act, undo } from '../dispatch/act';
import { isGamesMaster } from '../hero-in-hand';
import { create, newPhone, play, shown } from '../phone.fixture';
import { draftAt, keepDraft, saveDrafts } from '../saving/drafts';
import { refresh } from '../saving/saving';
import { forSharing } from './adventures';

let phone = await newPhone();

const adventure = () => phone.records.value.get('bell').body;
const edit = (change) => act(phone, { on: 'phone', type: 'edit-adventure', id: 'bell', edit: change });
const seated = () => phone.scene.value.fight.seats.map((id) => phone.scene.value.creatures.get(id).name);
const cleared = () => adventure().rooms.flatMap((room) => (isCleared(BOOK, adventure(), room) ? room.id : []));

async function open(id, way = undefined) {
  const opening = play(phone, { type: 'open-room', room: { adventure: 'bell', id } });
  if (way) {
    await expect.poll(() => phone.question.value).toBeDefined();
    phone.question.value.reply(way === 'cancel' ? way : { chosen: [way] });
  }
  return opening;
}

beforeEach(async () => {
  phone = await newPhone();
  await act(phone, { on: 'phone', type: 'adventure', id: 'bell', body: DROWNED_BELL });
});

test('opening a room seats its foes with the party, and is one Undo', async () => {
  await create(phone, 'kay', 'knight', 'Kay');
  const before = shown(phone);
  await open('belfry');
  expect(seated()).toEqual(['Kay', 'Sexton Marl', 'The Bell Boy']);
  expect(await open('belfry')).toBe(false);
  await undo(phone);
  expect(shown(phone)).toEqual(before);
});

test('play changes only the run, which Undo takes back and sharing leaves behind', async () => {
  await create(phone, 'kay', 'knight', 'Kay');
  await open('landing');
  for (const id of ['goblin.1', 'goblin.2', 'goblin.3']) await play(phone, { type: 'flee', id });
  await play(phone, { type: 'end-fight' });
  expect([cleared(), nextRoom(BOOK, adventure()).id]).toEqual([['landing'], 'nave']);
  expect({ ...adventure(), run: undefined }).toEqual(DROWNED_BELL);
  expect(forSharing(phone, phone.records.value.get('bell'))[0].body).toEqual(DROWNED_BELL);
  for (const _ of ['End fight', 'the last flight']) await undo(phone);
  expect([cleared(), seated()]).toEqual([[], ['Kay', 'Snaggle']]);
});

test('with a fight still running, the GM cancels, ends it first, or makes one fight of both', async () => {
  await create(phone, 'kay', 'knight', 'Kay');
  await open('landing');
  expect(await open('loft', 'cancel')).toBe(false);
  await open('loft', 'end');
  expect([cleared(), seated().length]).toEqual([[], 4]);
  await open('belfry', 'join');
  expect(seated()).toHaveLength(6);
  for (const id of phone.scene.value.fight.seats.slice(1)) await play(phone, { type: 'yield', id });
  await play(phone, { type: 'end-fight' });
  expect(cleared()).toEqual(['loft', 'belfry']);
});

test('deleting the adventure closes its dark room', async () => {
  await open('loft');
  expect(phone.scene.value.fight.dark).toBe(true);
  await act(phone, { on: 'phone', type: 'delete', id: 'bell' });
  expect(phone.scene.value.fight).toMatchObject({ dark: undefined, rooms: undefined });
});

test('a format 2 adventure keeps its ticks, traps and treasure, and its open fight pays once', async () => {
  const { records } = readBackup(readFileSync('tests/frozen/format-2/backup.json', 'utf8')).value;
  await withDatabase(phone.storage, (database) => database.records.bulkPut(records));
  await refresh(phone);
  const { id, body } = records.find((record) => record.body.name === 'The Drowned Bell');
  expect(body.rooms[1].features.map(({ kind, task, save }) => [kind, task?.id ?? save.attribute])).toEqual([
    ['choice', 'search'],
    ['trap', 'trap'],
    ['trap', 'AGI'],
    ['lock', 'lock'],
  ]);
  expect(await play(phone, { type: 'end-fight' })).toBe(true);
  const { run } = phone.records.value.get(id).body;
  expect([run.opened.includes('vestry'), run.done.includes('vestry/treasure'), run.gold > 23]).toEqual([
    true,
    true,
    true,
  ]);
});

test('typing is one action a field, and text that is too long is refused and kept', async () => {
  const spot = { id: 'bell', room: 'nave', field: 'notes' };
  const { counter } = phone.head.value;
  for (const text of ['M', 'Mi', 'Mind <b>it</b>']) await keepDraft(phone, spot, text);
  await keepDraft(phone, { id: 'bell', field: 'name' }, ' ');
  await Promise.all([saveDrafts(phone), saveDrafts(phone)]);
  expect([adventure().name, adventure().rooms[1].notes, phone.head.value.counter - counter]).toEqual([
    'Untitled adventure',
    'Mind <b>it</b>',
    2,
  ]);

  await keepDraft(phone, { ...spot, field: 'name' }, 'x'.repeat(61));
  await saveDrafts(phone);
  expect(phone.result.value.report.lines).toEqual(['Room name can hold 60 characters, and this has 61.']);
  expect(draftAt(phone, { ...spot, field: 'name' })).toHaveLength(61);
});

test('a phone with an adventure is a GM’s until it has a hero', async () => {
  expect(isGamesMaster(phone)).toBe(true);
  await create(phone, 'kay', 'knight');
  expect(isGamesMaster(phone)).toBe(false);
});

test('an adventure travels with its homebrew, and follows it to a new id', async () => {
  const brew = (id, shelf, entry) => act(phone, { on: 'phone', type: 'homebrew', id, body: { shelf, entry } });
  await brew('troll', 'foe', { ...foes.enchanter, name: 'Troll' });
  await brew('hex', 'spell', spells.fear);
  await brew('too-high', 'spell', spells.lightning);
  await brew('club', 'item', { ...items.mace, name: 'Club' });
  await brew('unused', 'item', items.mace);
  await edit({ type: 'add-foe', room: 'nave', kindId: 'troll' });
  const treasure = { gold: '0', exp: 0, items: [{ item: 'club', name: 'Club', count: 1 }] };
  await edit({ type: 'amend', room: 'nave', what: 'Treasure', fields: { treasure } });
  const travelling = forSharing(phone, phone.records.value.get('bell'));
  expect(travelling.map(({ id }) => id).sort()).toEqual(['bell', 'club', 'hex', 'troll']);
  expect(await act(phone, { on: 'phone', type: 'purge', id: 'club' })).toBe(false);

  const taken = new Map(['troll', 'club'].map((id) => [id, { ...phone.records.value.get('bell'), id }]));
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

  await withDatabase(phone.storage, (database) => database.records.put(old));
  await refresh(phone);
  expect(phone.records.value.get(old.id)).toMatchObject(whole);

  await act(phone, { on: 'phone', type: 'purge', id: old.id });
  await withDatabase(phone.storage, async ({ steps }) =>
    steps.put({ ...(await steps.get(phone.head.value.undo.at(-1).id)), changes: [{ id: old.id, before: old }] }),
  );
  await undo(phone);
  expect(phone.records.value.get(old.id)).toMatchObject(whole);

  for (const body of [null, 7, { name: 'Bridge' }]) expect(upgrade({ ...old, body })).toHaveProperty('raw');
});

test('Undo of Next turn brings back the hero whose turn it was', async () => {
  await create(phone, 'kay', 'knight', 'Kay');
  await create(phone, 'tam', 'thief', 'Tam');
  await open('nave');
  await play(phone, { type: 'next-turn' });
  await play(phone, { type: 'next-turn' });
  expect(phone.currentHero.value.id).toBe('kay');
  await undo(phone);
  expect(phone.currentHero.value.id).toBe('tam');
});
