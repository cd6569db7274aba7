import type { Adventure, Exit, Room } from '../model/adventure';
import type { Layout, Square } from '../model/board';
import type { Side } from '../model/dungeon-view';
import { cheapest, distance, floorOf, isFloor, isSame, OPPOSITE, plus, STEPS, seenFrom, sharedWalls } from './squares';

// How rooms are joined, and where on the map each exit is.

export const touches = ({ from, to }: Exit, room: string): boolean => from === room || to === room;
export const beyond = ({ from, to }: Exit, room: string): string => (from === room ? to : from);

/** A room that is given no exit has a door to the room before it, and one to the room after. */
export function exitsOf({ rooms, exits = [] }: Adventure): Exit[] {
  const joined = new Set(exits.flatMap(({ from, to }) => [from, to]));
  const usual = rooms.flatMap(({ id: from }, index): Exit[] => {
    const to = rooms[index + 1]?.id;
    return to && !(joined.has(from) && joined.has(to)) ? [{ id: `next/${index}`, from, to, kind: 'door' }] : [];
  });
  return [...exits, ...usual];
}

export const exitsFrom = (adventure: Adventure, room: string): Exit[] =>
  exitsOf(adventure).filter((exit) => touches(exit, room));

/** Each room that can be reached from one, nearest first, with the number of exits on the way. */
export function roomsFrom(exits: readonly Exit[], start: string): Map<string, number> {
  const reached = new Map([[start, 0]]);
  for (const [room, far] of reached) {
    for (const exit of exits.filter((each) => touches(each, room)))
      if (!reached.has(beyond(exit, room))) reached.set(beyond(exit, room), far + 1);
  }
  return reached;
}

/** With a side it is in that wall, and without one on the floor. */
export interface ExitEnd {
  at: Square;
  side?: Side;
}

function onFloor(layout: Layout, wanted: Square | undefined, corner: Square): ExitEnd | undefined {
  const at = wanted && isFloor(layout, wanted) ? wanted : cheapest(floorOf(layout), (each) => distance(each, corner));
  return at && { at };
}

/** Where an exit is in one of its rooms. A door follows its rooms as they move, and lies on the floor if they part. */
export function endOf({ rooms }: Adventure, exit: Exit, room: Room): ExitEnd | undefined {
  const [from, to] = [exit.from, exit.to].map((id) => rooms.find((each) => each.id === id)?.layout);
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
