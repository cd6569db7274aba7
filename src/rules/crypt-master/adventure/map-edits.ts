// Edits to the map, and to the exits.

import { capitalized, clamp, counted } from '../../basics';
import { freshId, type Rolling, refuse } from '../../dice/rolling';
import { seededDie } from '../../dice/seeded-dice';
import { report, say } from '../../results/telling';
import { exitText, thingName } from '../dungeon/descriptions';
import { EXIT_NAMES } from '../dungeon/features';
import { thingsIn } from '../dungeon/links';
import { beyond, endOf, endsIn, exitsOf, isBarred, joinsSameRooms, layoutOf, touches, withEnd } from '../map/exits';
import { chestOf, furnished } from '../map/furnish';
import { layOut, layOutAfresh } from '../map/lay-out';
import { isAmong, isFloor, isInside, isSame, plus, sharedWalls, squareName, squaresOf } from '../map/squares';
import { type Adventure, BOARD, type Exit, type Layout, MOST_EXITS, type Room, type Square } from '../model';
import { roomIn, roomName } from '../scene';
import { type EditOf, GROUNDS } from './edits';
import { withRoom } from './side-effects';

export const saved = (what: string, headline = what): Rolling<void> => report({ what, headline });

/** A new locked or secret exit takes the place of an open one between the same rooms, which would lead round it. */
export function* saveExit(adventure: Adventure, typed: Exit): Rolling<Adventure> {
  if (typed.from === typed.to || !roomIn(adventure, typed.from) || !roomIn(adventure, typed.to))
    yield* refuse('An exit leads from one room to another.');
  const exits = exitsOf(adventure);
  const index = exits.findIndex(({ id }) => id === typed.id);
  yield* saved(`${index < 0 ? 'Add' : 'Edit'} exit`, capitalized(exitText(adventure, typed)));
  if (index >= 0) return { ...adventure, exits: exits.with(index, typed) };
  const open = exits.find((exit) => joinsSameRooms(exit, typed) && !isBarred(exit));
  if (open && isBarred(typed)) {
    yield* say(`It takes the place of the open ${EXIT_NAMES[open.kind]}.`);
    const { kind, locked, secret } = typed;
    const hints = open.from === typed.from ? [typed.hint, typed.hintBack] : [typed.hintBack, typed.hint];
    const [hint = open.hint, hintBack = open.hintBack] = hints;
    return { ...adventure, exits: exits.with(exits.indexOf(open), { ...open, kind, locked, secret, hint, hintBack }) };
  }
  if (exits.length >= MOST_EXITS) yield* refuse(`An adventure holds ${MOST_EXITS} exits at most.`);
  return { ...adventure, exits: [...exits, typed] };
}

export function* layOutMap(adventure: Adventure, { afresh, seed }: EditOf<'lay-out'>): Rolling<Adventure> {
  const after = (afresh ? layOutAfresh : layOut)(adventure, seed === undefined ? undefined : seededDie(seed));
  const left = after.rooms.filter(({ layout }) => !layout).length;
  yield* saved('Lay out the map', 'The map is laid out');
  if (left > 0) yield* say(`The board has no space for ${counted(left, 'room')}, which can be played without a map.`);
  return after;
}

const NEW_LAYOUT: Layout = { at: [0, 0], width: 5, height: 4 };

/** The layout that an edit would give. A drag is shown by it too. */
export function placedLayout(old = NEW_LAYOUT, { to, by = [0, 0], grow = [0, 0] }: EditOf<'place-room'>): Layout {
  const [x, y] = to ?? plus(old.at, by);
  const [width, height] = [clamp(old.width + grow[0], 1, BOARD.width), clamp(old.height + grow[1], 1, BOARD.height)];
  const sized: Layout = { width, height, at: [clamp(x, 0, BOARD.width - width), clamp(y, 0, BOARD.height - height)] };
  const inside = (squares?: Square[]): Square[] | undefined => squares?.filter((square) => isInside(sized, square));
  return { ...old, ...sized, water: inside(old.water), chasm: inside(old.chasm), rock: inside(old.rock) };
}

export function* placeRoom(adventure: Adventure, room: Room, edit: EditOf<'place-room'>): Rolling<Adventure> {
  const [old, layout] = [room.layout, placedLayout(room.layout, edit)];
  const { width, height } = layout;
  const name = roomName(adventure, room);
  const outcome = edit.grow ? `${width} by ${height} squares` : `Moved to ${squareName(layout.at)}`;
  yield* saved(`${edit.grow ? 'Resize' : 'Move'} ${name}`, outcome);
  if (old && isSame(old.at, layout.at) && width === old.width && height === old.height)
    yield* refuse(`${name} can go no further that way.`);
  return furnished(withRoom(adventure, room.id, { layout }));
}

function* requireLayout(room: Room): Rolling<Layout> {
  return room.layout ?? (yield* refuse('Put the room on the map first.'));
}

function* placeExit(adventure: Adventure, room: Room, exit: Exit, at: Square): Rolling<Adventure> {
  const layout = yield* requireLayout(room);
  const other = layoutOf(adventure, beyond(exit, room.id));
  const end =
    other && endOf(adventure, exit, room)?.side
      ? (sharedWalls(layout, other).find((each) => isSame(each.at, at)) ??
        (yield* refuse('A door goes by the wall that its two rooms share.')))
      : { at };
  return yield* saveExit(adventure, withEnd(exit, room, other, end));
}

/** A foe that is put on another's square changes places with it, and so does a feature. A Mimic and its chest go together. */
export function* placeThing(adventure: Adventure, room: Room, edit: EditOf<'place'>): Rolling<Adventure> {
  const { id, to, by = [0, 0] } = edit;
  const layout = yield* requireLayout(room);
  const end = endsIn(adventure, room).find(({ exit }) => exit.id === id);
  const old = (end ?? [...room.foes, ...room.features].find((each) => each.id === id))?.at;
  const at = to ?? (old ? plus(old, by) : ([0, 0] satisfies Square));
  if (!isFloor(layout, at)) yield* refuse('That is not on the room’s floor.');
  if (end) return furnished(yield* placeExit(adventure, room, end.exit, at));
  const foe = room.foes.find((each) => each.id === id);
  const ids = [id, foe && chestOf(room, foe)?.id, room.foes.find((each) => chestOf(room, each)?.id === id)?.id];
  const swapped = <Thing extends { id: string; at?: Square }>(each: Thing): Thing =>
    ids.includes(each.id) ? { ...each, at } : isSame(each.at, at) ? { ...each, at: old } : each;
  const moved = <Thing extends { id: string; at?: Square }>(things: Thing[]): Thing[] =>
    things.some((each) => ids.includes(each.id)) ? things.map(swapped) : things;
  const after = furnished(withRoom(adventure, room.id, { foes: moved(room.foes), features: moved(room.features) }));
  const name = thingName(adventure, id);
  if (!isSame(thingsIn(after.rooms).get(id)?.at, at)) yield* refuse(`${name} cannot stand there.`);
  yield* saved(`Move ${name}`, `${name} is at ${squareName(at)}`);
  return after;
}

const GROUND_NAMES = { start: 'starting squares', water: 'water', chasm: 'chasm', rock: 'rock' };

const strokeOf = (layout: Layout, { at, through = [] }: EditOf<'paint'>): Square[] =>
  squaresOf(layout).filter((square) => isSame(at, square) || isAmong(through, square));

export function paintedLayout(layout: Layout, edit: EditOf<'paint'>): Layout {
  const [{ ground, at }, stroke] = [edit, strokeOf(layout, edit)];
  const unstroked = (squares?: Square[]): Square[] | undefined => squares?.filter((each) => !isAmong(stroke, each));
  const bare = Object.fromEntries(GROUNDS.map((each) => [each, unstroked(layout[each])]));
  if (isAmong(layout[ground], at)) return { ...layout, [ground]: bare[ground] };
  return { ...layout, ...bare, [ground]: [...(bare[ground] ?? []), ...stroke] };
}

export function* paint(adventure: Adventure, room: Room, edit: EditOf<'paint'>): Rolling<Adventure> {
  const { ground, at } = edit;
  const layout = yield* requireLayout(room);
  if (!isInside(layout, at)) yield* refuse('That is not in the room.');
  const { length } = strokeOf(layout, edit);
  const where = length > 1 ? counted(length, 'square') : squareName(at);
  const deed = isAmong(layout[ground], at) ? 'taken off' : 'put on';
  yield* saved(`Change ${where}`, `${capitalized(GROUND_NAMES[ground])} ${deed} ${where}`);
  return furnished(withRoom(adventure, room.id, { layout: paintedLayout(layout, edit) }));
}

/** Two rooms have one door in the wall that they share, so a second tap moves it. */
export function* cutDoor(adventure: Adventure, room: Room, at: Square): Rolling<Adventure> {
  const layout = yield* requireLayout(room);
  const other =
    adventure.rooms.find(
      (each) => each !== room && each.layout && sharedWalls(layout, each.layout).some((wall) => isSame(wall.at, at)),
    ) ?? (yield* refuse('Tap a square that has another room behind its wall. For any other way out, use Add exit.'));
  const between = exitsOf(adventure).filter((exit) => touches(exit, room.id) && touches(exit, other.id));
  const old = between.find(({ kind }) => kind !== 'stairs');
  const exit: Exit = old ?? { id: yield* freshId(), from: room.id, to: other.id, kind: 'door' };
  return yield* placeExit(adventure, room, exit, at);
}
