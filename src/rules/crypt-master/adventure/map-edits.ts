// Edits to the map, and to the exits.

import { freshId, type Rolling, refuse } from '../../dice/rolling';
import { seededDie } from '../../dice/seeded-dice';
import { clamp } from '../../parts';
import { report, say } from '../../results/telling';
import { capitalized, counted } from '../../wording';
import { exitText, thingName } from '../dungeon/descriptions';
import { beyond, endOf, exitsFrom, exitsOf, touches } from '../map/exits';
import { furnished } from '../map/furnish';
import { layOut, withoutMap } from '../map/lay-out';
import {
  isAmong,
  isFloor,
  isInside,
  isSame,
  overlaps,
  plus,
  STEPS,
  seenFrom,
  sharedWalls,
  squareName,
} from '../map/squares';
import { type Adventure, type Exit, MOST_EXITS, type Room } from '../model/adventure';
import { BOARD, type Layout, type Square } from '../model/board';
import { roomIn, roomName } from '../scene/runs';
import { type EditOf, GROUNDS } from './edits';
import { withRenamed } from './references';
import { withRoom } from './rooms';

export const saved = (what: string, headline = what): Rolling<void> => report({ what, headline });

/** Writes down the doors that rooms have by default, so that changing one exit takes no other away. */
export function* withOwnExits(adventure: Adventure): Rolling<[Adventure, (id: string) => string]> {
  const stem = yield* freshId();
  const isOwn = (id: string): boolean => !id.startsWith('next/');
  const rename = (id: string): string => (isOwn(id) ? id : `${stem}-${id}`);
  const exits = exitsOf(adventure).map((exit) => ({ ...exit, id: rename(exit.id) }));
  return [withRenamed({ ...adventure, exits }, rename), rename];
}

export function* saveExit(start: Adventure, typed: Exit): Rolling<Adventure> {
  if (typed.from === typed.to || !roomIn(start, typed.from) || !roomIn(start, typed.to))
    yield* refuse('An exit leads from one room to another.');
  const [adventure, rename] = yield* withOwnExits(start);
  const { exits = [] } = adventure;
  const exit = { ...typed, id: rename(typed.id) };
  const index = exits.findIndex(({ id }) => id === exit.id);
  if (index < 0 && exits.length >= MOST_EXITS) yield* refuse(`An adventure holds ${MOST_EXITS} exits at most.`);
  yield* saved(`${index < 0 ? 'Add' : 'Edit'} exit`, capitalized(exitText(adventure, exit)));
  return { ...adventure, exits: index < 0 ? [...exits, exit] : exits.with(index, exit) };
}

export function* removeExit(start: Adventure, id: string): Rolling<Adventure> {
  const [adventure, rename] = yield* withOwnExits(start);
  const after = { ...adventure, exits: adventure.exits?.filter((exit) => exit.id !== rename(id)) };
  yield* saved('Remove exit', 'Exit removed');
  if (exitsOf(after).length > (after.exits?.length ?? 0))
    yield* say('A room with no exit of its own has doors to the rooms before and after it.');
  return after;
}

export function* layOutMap(adventure: Adventure, { afresh, seed }: EditOf<'lay-out'>): Rolling<Adventure> {
  const after = layOut(afresh ? withoutMap(adventure) : adventure, seed === undefined ? undefined : seededDie(seed));
  const left = after.rooms.filter(({ layout }) => !layout).length;
  yield* saved('Lay out the map', 'The map is laid out');
  if (left > 0) yield* say(`The board has no space for ${counted(left, 'room')}, which can be played without a map.`);
  return after;
}

const NEW_LAYOUT: Layout = { at: [0, 0], width: 5, height: 4 };

export function* placeRoom(adventure: Adventure, room: Room, edit: EditOf<'place-room'>): Rolling<Adventure> {
  const { to, by = [0, 0], grow = [0, 0] } = edit;
  const old = room.layout ?? NEW_LAYOUT;
  const name = roomName(adventure, room);
  const [width, height] = [clamp(old.width + grow[0], 1, BOARD.width), clamp(old.height + grow[1], 1, BOARD.height)];
  const [x, y] = to ?? plus(old.at, by);
  const sized: Layout = {
    ...old,
    width,
    height,
    at: [clamp(x, 0, BOARD.width - width), clamp(y, 0, BOARD.height - height)],
  };
  const grounds = GROUNDS.map((ground) => [ground, old[ground]?.filter((square) => isInside(sized, square))]);
  const layout: Layout = { ...sized, ...Object.fromEntries(grounds) };
  yield* saved(`${edit.grow ? 'Resize' : 'Move'} ${name}`, `${name}: ${width} by ${height} squares`);
  if (room.layout && isSame(old.at, layout.at) && width === old.width && height === old.height)
    yield* refuse(`${name} can go no further that way.`);
  // A room has to cross others on its way, so this is said and allowed.
  const under = adventure.rooms.find((other) => other !== room && other.layout && overlaps(layout, other.layout));
  if (under) yield* say(`It overlaps ${roomName(adventure, under)}.`);
  return furnished(withRoom(adventure, room.id, { layout }));
}

function* requireLayout(room: Room): Rolling<Layout> {
  return room.layout ?? (yield* refuse('Put the room on the map first.'));
}

function* placeExit(adventure: Adventure, room: Room, exit: Exit, at: Square): Rolling<Adventure> {
  const layout = yield* requireLayout(room);
  const other = roomIn(adventure, beyond(exit, room.id))?.layout;
  const isFrom = exit.from === room.id;
  if (!other || !endOf(adventure, exit, room)?.side)
    return yield* saveExit(adventure, { ...exit, [isFrom ? 'at' : 'arrives']: at });
  const wall =
    sharedWalls(layout, other).find((each) => isSame(each.at, at)) ??
    (yield* refuse('A door goes by the wall that its two rooms share.'));
  return yield* saveExit(adventure, { ...exit, at: isFrom ? at : seenFrom(other, layout, plus(at, STEPS[wall.side])) });
}

/** A foe that is put on another's square changes places with it, and so does a feature. */
export function* placeThing(
  adventure: Adventure,
  room: Room,
  { id, to, by = [0, 0] }: EditOf<'place'>,
): Rolling<Adventure> {
  const layout = yield* requireLayout(room);
  const exit = exitsFrom(adventure, room.id).find((each) => each.id === id);
  const old = (exit ? endOf(adventure, exit, room) : [...room.foes, ...room.features].find((each) => each.id === id))
    ?.at;
  const at = to ?? (old ? plus(old, by) : ([0, 0] satisfies Square));
  if (!isFloor(layout, at)) yield* refuse('That is not on the room’s floor.');
  if (exit) return yield* placeExit(adventure, room, exit, at);
  const moved = <Thing extends { id: string; at?: Square }>(things: Thing[]): Thing[] =>
    things.some((each) => each.id === id)
      ? things.map((each) => (each.id === id ? { ...each, at } : isSame(each.at, at) ? { ...each, at: old } : each))
      : things;
  yield* saved(`Move ${thingName(adventure, id)}`, `${thingName(adventure, id)} is at ${squareName(at)}`);
  return withRoom(adventure, room.id, { foes: moved(room.foes), features: moved(room.features) });
}

const GROUND_NAMES = { start: 'a starting square', water: 'water', chasm: 'a chasm', rock: 'rock' };

export function* paint(adventure: Adventure, room: Room, { ground, at }: EditOf<'paint'>): Rolling<Adventure> {
  const layout = yield* requireLayout(room);
  if (!isInside(layout, at)) yield* refuse('That is not in the room.');
  const was = isAmong(layout[ground], at);
  const others = (squares: readonly Square[] = []): Square[] => squares.filter((square) => !isSame(square, at));
  const bare = {
    ...layout,
    start: others(layout.start),
    water: others(layout.water),
    chasm: layout.chasm && others(layout.chasm),
    rock: others(layout.rock),
  };
  yield* saved(`Change ${squareName(at)}`, `${squareName(at)} is ${was ? 'plain floor' : GROUND_NAMES[ground]}`);
  return furnished(
    withRoom(adventure, room.id, { layout: was ? bare : { ...bare, [ground]: [...(bare[ground] ?? []), at] } }),
  );
}

/** Two rooms have one door in the wall that they share, so a second tap moves it. */
export function* cutDoor(adventure: Adventure, room: Room, at: Square): Rolling<Adventure> {
  const layout = yield* requireLayout(room);
  const other =
    adventure.rooms.find(
      (each) => each !== room && each.layout && sharedWalls(layout, each.layout).some((wall) => isSame(wall.at, at)),
    ) ?? (yield* refuse('Tap a square that has another room behind its wall. For any other way out, use Add exit.'));
  const old = exitsFrom(adventure, room.id).find((exit) => touches(exit, other.id) && exit.kind !== 'stairs');
  return yield* placeExit(
    adventure,
    room,
    old ?? { id: yield* freshId(), from: room.id, to: other.id, kind: 'door' },
    at,
  );
}
