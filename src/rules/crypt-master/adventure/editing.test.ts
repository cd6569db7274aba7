import { expect, test } from 'vitest';
import { attempt, finish } from '../../dice/given-dice.fixture';
import { orderOf, run } from '../commands/fight/fight.fixture';
import { foes } from '../data/foes';
import { adventureOf, inRoom, leversOf, opening, slay, withAdventure } from '../dungeon/dungeon.fixture';
import { faultsOf } from '../dungeon/faults';
import { gmRooms } from '../dungeon/views';
import { endOf, exitsOf } from '../map/exits';
import { newRoom } from '../model/adventure';
import { roomIn } from '../scene/runs';
import { change, foeIds } from '../scene/scene';
import { BOOK, sheet } from '../scene.fixture';
import { editAdventure } from './editing';

const edited = (start, ...edits) => edits.reduce((scene, edit) => finish(editAdventure(scene, 'a', edit)).state, start);
const roomOf = (scene, id) => roomIn(adventureOf(scene), id);

test('an edit to the open room changes the Table, and keeps wounds', () => {
  const start = change(inRoom('belfry'), 'skeleton.1', { damage: 2 });
  const [marl] = roomOf(start, 'belfry').foes;
  const fields = { dark: true, foes: [{ ...marl, name: 'Old Marl', own: { HP: 12 } }] };
  const scene = edited(
    start,
    { type: 'amend', room: 'belfry', what: 'Edit', fields },
    { type: 'add-foe', room: 'belfry', kindId: 'goblin' },
  );
  expect(orderOf(scene)).toEqual(['Goblin 1', 'Old Marl', 'Knight']);
  expect([sheet(scene, 'skeleton.1').HP, sheet(scene, 'skeleton.1').damage, scene.fight.dark]).toEqual([12, 2, true]);
  expect(edited(start, { type: 'add-foe', room: 'nave', kindId: 'orc' }).fight).toBe(start.fight);
});

test('Start over and Remove room take the open room off the Table', () => {
  const start = slay(inRoom('landing'), ['goblin.1']);
  const over = edited(start, { type: 'start-over' });
  expect([orderOf(over), over.fight.rooms, over.fight.fallen, adventureOf(over).run]).toEqual([
    ['Knight'],
    undefined,
    [],
    undefined,
  ]);
  expect(edited(start, { type: 'remove-room', room: 'landing' }).fight.rooms).toBeUndefined();
});

test('a copy of a room has its shape, a place of its own, and features that act on its own foes', () => {
  const scene = edited(withAdventure(), { type: 'duplicate-room', room: 'vestry' });
  const copy = adventureOf(scene).rooms[3];
  expect(copy).toMatchObject({ name: 'The Dry Vestry copy', layout: { width: 7, height: 6 } });
  expect(copy.features[0].success.reveals).toEqual([copy.foes[0].id]);
  expect(faultsOf(BOOK, adventureOf(scene))).toEqual([]);
});

test('removing a room leaves nothing that names it', () => {
  const scene = edited(withAdventure(), { type: 'remove-room', room: 'nave' });
  expect(roomOf(scene, 'landing').features[0].success.reveals).toBeUndefined();
  expect(faultsOf(BOOK, adventureOf(scene)).join()).not.toContain('names something');
});

test('rooms are placed and sized by hand, and a door is tapped into the wall that they share', () => {
  const start = edited(
    withAdventure({ name: 'Three', rooms: [] }),
    ...['a', 'b', 'c'].map((id) => ({ type: 'add-room', added: newRoom(id) })),
  );
  const placed = edited(
    start,
    { type: 'place-room', room: 'a', to: [0, 0] },
    { type: 'place-room', room: 'b', to: [5, 0] },
    { type: 'place-room', room: 'c', to: [0, 4] },
    { type: 'add-foe', room: 'a', kindId: 'orc', at: [4, 3] },
    { type: 'cut-door', room: 'c', at: [1, 0] },
    { type: 'cut-door', room: 'b', at: [0, 3] },
  );
  const adventure = adventureOf(placed);
  expect(
    exitsOf(adventure).map((exit) => [exit.from + exit.to, endOf(adventure, exit, roomIn(adventure, exit.from))]),
  ).toEqual([
    ['ab', { at: [4, 3], side: 'east' }],
    ['bc', { at: [4, 3] }],
    ['ca', { at: [1, 0], side: 'north' }],
  ]);
  const narrow = edited(placed, { type: 'place-room', room: 'a', grow: [-1, 0] });
  expect(roomOf(narrow, 'a').foes[0].at[0]).toBeLessThan(4);
  expect(attempt(editAdventure(placed, 'a', { type: 'place-room', room: 'a', by: [-1, 0] })).reason).toBe(
    'Room 1 can go no further that way.',
  );
});

test('unlike foes have unlike marks on the map', () => {
  const kinds = ['skeleton', 'skeleton', 'orc', 'goblin'].map((kindId) => ({ kindId, kind: foes[kindId] }));
  const adventure = { name: 'Den', rooms: [newRoom('r', '', [...kinds, { ...kinds[2], name: 'Old Snag' }])] };
  const [room] = gmRooms(withAdventure(adventure), 'a', adventure);
  expect(room.foes.map(({ tag }) => tag)).toEqual(['s1', 's2', 'o1', 'g1', 'N']);
});

test('a room with more foes than a fight holds can be entered, and the rest come next', () => {
  const crowd = newRoom('r', 'Warren', Array(100).fill({ kindId: 'goblin', kind: foes.goblin }));
  const { state, report } = run(withAdventure({ name: 'Crowd', rooms: [crowd] }), opening('r'));
  expect([foeIds(state).length, report.lines.join()]).toEqual([99, expect.stringContaining('1 foe must wait')]);
  const ended = run(slay(state), { type: 'end-fight' }, [300]).state;
  expect(foeIds(run(ended, opening('r')).state)).toHaveLength(1);
});

test('an adventure’s page does work in proportion to its rooms', () => {
  const readsOf = (count) => {
    let reads = 0;
    const counter = {
      get(target, key) {
        reads++;
        return target[key];
      },
    };
    const watched = (value) => {
      if (typeof value !== 'object') return value;
      const fields = Object.entries(value).map(([key, each]) => [key, watched(each)]);
      return new Proxy(Array.isArray(value) ? fields.map(([, each]) => each) : Object.fromEntries(fields), counter);
    };
    const adventure = watched(leversOf(count));
    gmRooms(withAdventure(adventure), 'a', adventure);
    expect(faultsOf(BOOK, adventure)).toEqual([]);
    return reads;
  };
  expect(readsOf(100) / readsOf(10)).toBeLessThan(15);
});

test('a foe with more stages than hit points is warned of', () => {
  const faultsAt = (HP) => {
    const foe = { kindId: 'orc', kind: foes.orc, own: { HP }, stages: ['It roars.'] };
    return faultsOf(BOOK, { name: 'Den', rooms: [newRoom('r', '', [foe])] });
  };
  expect([faultsAt(1), faultsAt(2)]).toEqual([['Orc has more stages than hit points.'], []]);
});
