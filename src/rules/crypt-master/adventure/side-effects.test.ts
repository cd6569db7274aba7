import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { attempt, finish } from '../../dice/given-dice.fixture';
import { runs } from '../../runs.fixture';
import { exitText, roomNamed, thingName } from '../dungeon/descriptions';
import { adventureOf, anyPlan, withAdventure } from '../dungeon/dungeon.fixture';
import { endOf, exitsFrom, roomsFrom } from '../map/exits';
import { layOut, withoutMap } from '../map/lay-out';
import { squaresOf } from '../map/squares';
import { adventureSchema, newRoom } from '../model/adventure';
import { roomIn } from '../scene/runs';
import { DROWNED_BELL } from './drowned-bell';
import { editAdventure } from './editing';
import { GROUNDS } from './edits';

const area = (x, y, width, height) => squaresOf({ at: [0, 0], width, height }).map(([dx, dy]) => [x + dx, y + dy]);

/** The adventure after some edits, and what the last one's result said. */
function edited(start, ...edits) {
  let [adventure, said] = [start, ''];
  for (const edit of edits) {
    const { state, report } = finish(editAdventure(withAdventure(adventure), 'a', edit));
    [adventure, said] = [adventureOf(state), report.lines.join(' ')];
  }
  return { adventure, said };
}

const door = (from, to, more) => ({ id: from + to, from, to, kind: 'door', ...more });
const needle = { id: 'needle', name: 'Needle', kind: 'trap', guards: 'BC' };
const LIST = {
  name: 'List',
  rooms: ['A', 'B', 'C'].map((id) => newRoom(id, id)),
  exits: [door('A', 'B'), door('B', 'C')],
};
const TRAPPED = { ...LIST, rooms: LIST.rooms.with(1, { ...LIST.rooms[1], features: [needle] }) };
const MAPPED = {
  ...TRAPPED,
  rooms: TRAPPED.rooms.map((room, n) => ({ ...room, layout: { at: [5 * n, 0], width: 5, height: 3 } })),
};
const ways = ({ exits }) => exits.map(({ from, to }) => from + to);

test.each([{ locked: true }, { secret: true }])(
  'a new exit that is %o takes the open door’s place, and its trap',
  (bar) => {
    const { adventure, said } = edited(MAPPED, { type: 'save-exit', exit: door('C', 'B', bar) });
    expect(adventure.exits).toEqual([door('A', 'B'), door('B', 'C', bar)]);
    expect([adventure.rooms[1].features[0].guards, said]).toEqual([
      'BC',
      expect.stringMatching(/^It takes the place of the open door/),
    ]);
  },
);

test('a locked exit that takes an open one’s place keeps each hint on its own side', () => {
  const hinted = { ...MAPPED, exits: [door('A', 'B'), door('B', 'C', { hint: 'Drums.' })] };
  const { adventure } = edited(hinted, { type: 'save-exit', exit: door('C', 'B', { locked: true, hint: 'Rain.' }) });
  expect(adventure.exits[1]).toMatchObject({ from: 'B', hint: 'Drums.', hintBack: 'Rain.' });
});

test('a countdown is said to lose what it waited for, or to be used up', () => {
  const tide = { id: 'tide', name: 'Tide', counts: 'time', from: 6, after: ['needle'], outcome: { opens: ['BC'] } };
  const timed = { ...TRAPPED, countdowns: [tide], run: { counted: { tide: 3 } } };
  const { adventure, said } = edited(timed, { type: 'remove-room', room: 'B' });
  expect(adventure.countdowns).toEqual([{ ...tide, after: undefined, outcome: {} }]);
  expect(said).toContain('Tide no longer starts after Needle. Tide no longer opens the door between B and C.');
  const shorter = { type: 'amend-adventure', what: 'Edit', fields: { countdowns: [{ ...tide, from: 3 }] } };
  expect(edited(timed, shorter).said).toContain('Tide stops until you start over');
});

test('a second exit between two rooms has a square of its own, and is said to lead round a lock', () => {
  const locked = { ...MAPPED, exits: [door('A', 'B', { locked: true }), door('B', 'C')] };
  const { adventure, said } = edited(locked, { type: 'save-exit', exit: door('B', 'A') });
  const squares = exitsFrom(adventure, 'A').map((exit) => endOf(adventure, exit, adventure.rooms[0]).at);
  expect(squares[0]).not.toEqual(squares[1]);
  expect(said).toContain('The party can now reach B and C without the locked door between A and B.');
});

test('a trap stays on its door when rooms are moved, copied or removed', () => {
  for (const edit of [
    { type: 'move-room', room: 'C', by: -1 },
    { type: 'duplicate-room', room: 'A' },
    { type: 'duplicate-room', room: 'B' },
    { type: 'remove-room', room: 'A' },
  ]) {
    const { adventure } = edited(TRAPPED, edit);
    const traps = adventure.rooms.flatMap(({ features }) => features).filter(({ guards }) => guards);
    expect(traps.map(({ guards }) => thingName(adventure, guards))).toEqual(['the door between B and C']);
  }
  expect(edited(TRAPPED, { type: 'remove-room', room: 'C' }).said).toContain(
    'Needle no longer guards the door between B and C.',
  );
  expect(edited(TRAPPED, { type: 'duplicate-room', room: 'B' }).said).toContain('in the copy: Needle.');
});

test('in a plain list of rooms the doors follow the order, and the result says so', () => {
  const { adventure, said } = edited(LIST, { type: 'move-room', room: 'C', by: -1 });
  expect([ways(adventure), said]).toEqual([
    ['AC', 'BC'],
    'Removed: the door between A and B. Added: the door between A and C.',
  ]);
  expect(ways(edited(LIST, { type: 'remove-room', room: 'B' }).adventure)).toEqual(['AC']);
});

test('shrinking a room keeps its starting squares, and says what ground it cuts off', () => {
  const { adventure, said } = edited(
    MAPPED,
    { type: 'paint', room: 'C', ground: 'start', at: [4, 0] },
    { type: 'paint', room: 'C', ground: 'water', at: [3, 2], through: area(4, 1, 1, 2) },
    { type: 'place-room', room: 'C', grow: [-1, 0] },
  );
  expect(adventure.rooms[2].layout).toMatchObject({ start: [[3, 0]], water: [[3, 2]] });
  expect(said).toBe('C loses 2 squares of water. Moved: the starting squares of C.');
});

test('a Mimic stays on its chest, however the room is laid out and whichever of them is moved', () => {
  for (const [start, edit] of [
    [DROWNED_BELL, { type: 'lay-out', afresh: true, seed: 3 }],
    [withoutMap(DROWNED_BELL), { type: 'lay-out' }],
    [DROWNED_BELL, { type: 'place', room: 'vestry', id: 'mimic', to: [2, 2] }],
    [DROWNED_BELL, { type: 'place', room: 'vestry', id: DROWNED_BELL.rooms[2].features[0].id, to: [2, 2] }],
  ]) {
    const { foes, features } = roomIn(edited(start, edit).adventure, 'vestry');
    expect(foes[0].at).toEqual(edit.to ?? expect.any(Array));
    expect(features[0].at).toEqual(foes[0].at);
  }
});

test('laying out afresh keeps each room’s shape and ground', () => {
  const shapes = ({ rooms }) => rooms.map(({ layout }) => ({ ...layout, at: undefined }));
  const { adventure } = edited(DROWNED_BELL, { type: 'lay-out', afresh: true, seed: 3 });
  expect(shapes(adventure)).toEqual(shapes(DROWNED_BELL));
  expect(adventure.rooms.map(({ layout }) => layout.at)).not.toEqual(DROWNED_BELL.rooms.map(({ layout }) => layout.at));
});

test('rock that parts a room’s doors is warned of', () => {
  const { said } = edited(MAPPED, { type: 'paint', room: 'B', ground: 'rock', at: [2, 0], through: area(2, 0, 1, 3) });
  expect(said).toContain('In B, rock cuts the door to C off from the door to A.');
});

/** An edit, made from the adventure as it then stands and some random numbers. */
function editOf(adventure, [kind, a, b, c], serial) {
  const pick = (things, n) => things[n % things.length];
  const { rooms, exits } = adventure;
  const [{ id: room, features, foes }, other, exit] = [pick(rooms, a), pick(rooms, b).id, pick(exits, b)];
  const at = [b % 5, c % 4];
  const bars = pick([{}, { locked: true }, { secret: true }], c);
  const without = (things) => things.filter((each) => each !== pick(things, b));
  return pick(
    [
      { type: 'add-room', added: newRoom(`new${serial}`, `New ${serial}`) },
      { type: 'remove-room', room },
      { type: 'duplicate-room', room },
      { type: 'move-room', room, by: pick([1, -1], b) },
      { type: 'save-exit', exit: { ...door(room, other, bars), id: `exit${serial}` } },
      exit && { type: 'save-exit', exit: { ...exit, to: room } },
      exit && { type: 'remove-exit', id: exit.id },
      { type: 'amend', room, what: 'Remove', fields: { features: without(features) } },
      { type: 'amend', room, what: 'Remove', fields: { foes: without(foes) } },
      { type: 'lay-out', afresh: c % 2 === 0, seed: b },
      { type: 'place-room', room, by: [(b % 3) - 1, (c % 3) - 1] },
      { type: 'place-room', room, grow: [-(b % 3), -(c % 3)] },
      { type: 'paint', room, ground: pick(GROUNDS, c), at, through: area(...at, 1, 3) },
      { type: 'place', room, id: pick([...foes, ...features, ...exitsFrom(adventure, room)], b)?.id ?? '', to: at },
      { type: 'cut-door', room, at },
    ].filter(Boolean),
    kind,
  );
}

/** The rooms that the party cannot reach without this exit. */
function behind({ rooms, exits }, exit) {
  const reached = roomsFrom(
    exits.filter(({ id }) => id !== exit.id),
    rooms[0].id,
  );
  return [...roomsFrom(exits, rooms[0].id).keys()].filter((id) => !reached.has(id));
}

function expectNothingUnsaid(before, edit, after, said) {
  const featuresIn = ({ rooms }) => rooms.flatMap(({ features }) => features);
  const exitIn = ({ exits }, id) => exits.find((each) => each.id === id);
  const ends = (adventure, id) => [exitIn(adventure, id)?.from, exitIn(adventure, id)?.to];
  for (const { id, name, guards, success } of featuresIn(before)) {
    const now = featuresIn(after).find((each) => each.id === id);
    if (now && guards && (now.guards !== guards || String(ends(before, guards)) !== String(ends(after, guards))))
      expect(said).toMatch(new RegExp(`${name} (no longer|now) guards`));
    if (now && String(now.success.reveals) !== String(success.reveals))
      expect(said).toContain(`${name} no longer reveals`);
  }
  const isTrapped = (exit) => featuresIn(before).some(({ guards }) => guards === exit.id);
  for (const exit of before.exits.filter((each) => each.locked || each.secret || isTrapped(each))) {
    const now = exitIn(after, exit.id);
    if (!now && edit.id !== exit.id) expect(said).toContain('Removed: ');
    if (now && (exit.locked || exit.secret)) expect([now.locked, now.secret]).toEqual([exit.locked, exit.secret]);
    const open = roomsFrom(
      after.exits.filter(({ id }) => id !== exit.id),
      after.rooms[0]?.id,
    );
    const [freed] = behind(before, exit).filter((id) => open.has(id));
    if (freed)
      expect(said).toMatch(
        new RegExp(`reach ${roomNamed(after, freed)}[^.]* without the (locked )?${exitText(before, exit)}`),
      );
  }
  for (const { id, layout } of before.rooms)
    for (const ground of GROUNDS.filter((each) => each !== edit.ground && roomIn(after, id)?.layout))
      if ((roomIn(after, id).layout[ground] ?? []).length < (layout?.[ground] ?? []).length)
        expect(said).toContain(`${roomNamed(after, id)} loses`);
}

test('after any edits, every trap, lock and secret guards what it did, or the result said otherwise', () => {
  const made = new Set();
  const anyEdits = fc.array(fc.array(fc.nat(999), { minLength: 4, maxLength: 4 }), { minLength: 8, maxLength: 8 });
  fc.assert(
    fc.property(anyPlan(), fc.boolean(), anyEdits, (plan, isMapped, choices) => {
      // The first edit tidies a plan's empty lists away.
      let { adventure } = edited(isMapped ? layOut(plan) : plan, { type: 'start-over' });
      for (const [serial, numbers] of choices.entries()) {
        if (adventure.rooms.length === 0) return;
        const edit = editOf(adventure, numbers, serial);
        const { state, report } = attempt(editAdventure(withAdventure(adventure), 'a', edit));
        if (!state) continue;
        made.add(edit.type);
        expect(v.is(adventureSchema, adventureOf(state))).toBe(true);
        expectNothingUnsaid(adventure, edit, adventureOf(state), report.lines.join(' '));
        adventure = adventureOf(state);
      }
    }),
    { numRuns: runs(300), seed: 32 },
  );
  expect(made.size).toBe(12);
});
