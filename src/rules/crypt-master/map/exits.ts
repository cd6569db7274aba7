import { memoized } from '../../basics';
import { type Adventure, type Exit, type Layout, type Room, roomNumber, type Side, type Square } from '../model';
import { cheapest, distance, floorOf, isFloor, isSame, OPPOSITE, plus, STEPS, seenFrom, sharedWalls } from './squares';

// How rooms are joined, and where on the map each exit is.

export const touches = ({ from, to }: Exit, room: string): boolean => from === room || to === room;
export const beyond = ({ from, to }: Exit, room: string): string => (from === room ? to : from);

const NONE: readonly Exit[] = [];
export const exitsOf = ({ exits }: Adventure): readonly Exit[] => exits ?? NONE;

const byRoom = memoized((exits: readonly Exit[]) => {
  const found = new Map<string, Exit[]>();
  for (const exit of exits)
    for (const room of new Set([exit.from, exit.to])) found.set(room, [...(found.get(room) ?? []), exit]);
  return found;
});

export const exitsFrom = (adventure: Adventure, room: string): readonly Exit[] =>
  byRoom(exitsOf(adventure)).get(room) ?? NONE;

/** What is noticed through an exit, from this room. */
export const hintOf = (exit: Exit, room: string): string | undefined =>
  exit.from === room ? exit.hint : exit.hintBack;

export const isBarred = ({ locked, secret }: Exit): boolean => Boolean(locked || secret);
export const joinsSameRooms = (a: Exit, b: Exit): boolean => touches(a, b.from) && touches(a, b.to);

/** Each room that can be reached from one, nearest first, with the number of exits on the way. */
export function roomsFrom(exits: readonly Exit[], start: string): Map<string, number> {
  const reached = new Map([[start, 0]]);
  for (const [room, far] of reached) {
    for (const exit of byRoom(exits).get(room) ?? NONE)
      if (!reached.has(beyond(exit, room))) reached.set(beyond(exit, room), far + 1);
  }
  return reached;
}

/** The other ways that a fork offers. */
export const rivalsOf = (adventure: Adventure, exit: Exit): Exit[] =>
  exit.fork
    ? exitsFrom(adventure, exit.from).filter((each) => each.fork && each.from === exit.from && each.to !== exit.to)
    : [];

/** The adventure as it is for a party that takes the first way at each fork, and for one that takes the last. */
export const waysThrough = (adventure: Adventure): Adventure[] =>
  [1, -1].map((side) => {
    const exits = exitsOf(adventure);
    const isPassedOver = (exit: Exit): boolean =>
      rivalsOf(adventure, exit).some((rival) => side * exits.indexOf(rival) < side * exits.indexOf(exit));
    const shut = exits.filter(isPassedOver).map(({ to }) => to);
    return { ...adventure, exits: exits.filter((exit) => !shut.some((room) => touches(exit, room))) };
  });

/** With a side it is in that wall, and without one on the floor. */
export interface ExitEnd {
  at: Square;
  side?: Side;
}

function onFloor(layout: Layout, wanted: Square | undefined, corner: Square): ExitEnd | undefined {
  const at = wanted && isFloor(layout, wanted) ? wanted : cheapest(floorOf(layout), (each) => distance(each, corner));
  return at && { at };
}

export const layoutOf = (adventure: Adventure, room: string): Layout | undefined =>
  adventure.rooms[roomNumber(adventure, room) - 1]?.layout;

/** Where an exit is in one of its rooms. A door follows its rooms as they move, and lies on the floor if they part. */
export function endOf(adventure: Adventure, exit: Exit, room: Room): ExitEnd | undefined {
  const [from, to] = [layoutOf(adventure, exit.from), layoutOf(adventure, exit.to)];
  const isFrom = room.id === exit.from;
  if (from && to && exit.kind !== 'stairs') {
    const walls = sharedWalls(from, to);
    const wall = walls.find(({ at }) => isSame(exit.at, at)) ?? walls[Math.floor(walls.length / 2)];
    if (wall)
      return isFrom ? wall : { at: seenFrom(to, from, plus(wall.at, STEPS[wall.side])), side: OPPOSITE[wall.side] };
  }
  const { layout } = room;
  if (!layout) return undefined;
  return isFrom ? onFloor(layout, exit.at, [layout.width, layout.height]) : onFloor(layout, exit.arrives, [0, 0]);
}

/** Each exit of a room that is on the map, and where it is there. */
export const endsIn = (adventure: Adventure, room: Room): (ExitEnd & { exit: Exit })[] =>
  exitsFrom(adventure, room.id).flatMap((exit) => {
    const end = endOf(adventure, exit, room);
    return end ? { ...end, exit } : [];
  });

/** The exit with its end in this room at a new place. `other` is the room beyond. */
export function withEnd(exit: Exit, { id, layout }: Room, other: Layout | undefined, { at, side }: ExitEnd): Exit {
  if (exit.from === id) return { ...exit, at };
  return side && layout && other
    ? { ...exit, at: seenFrom(other, layout, plus(at, STEPS[side])) }
    : { ...exit, arrives: at };
}
