import type { Adventure, Exit, Feature, Room } from '../model/adventure';
import type { Layout, Square } from '../model/board';
import { beyond, endOf, exitsFrom, exitsOf, roomsFrom } from './exits';
import { centreOf, cheapest, distance, floorOf, isAmong, isFloor, isSame, wallsOf } from './squares';

// Squares for the foes, features and stairs that have none.

const START_SQUARES = 4;

/** Stairs that would lie on other stairs move along the wall. */
function withStairsApart(adventure: Adventure): Adventure {
  let exits = adventure.exits;
  for (const room of adventure.rooms) {
    const { layout } = room;
    const taken: Square[] = [];
    for (const exit of layout ? exitsFrom({ ...adventure, exits }, room.id) : []) {
      const end = endOf(adventure, exit, room);
      if (!end || !layout) continue;
      const free = floorOf(layout).filter((square) => !isAmong(taken, square));
      const at = end.side ? end.at : (cheapest(free, (square) => distance(square, end.at)) ?? end.at);
      taken.push(at);
      if (isSame(at, end.at)) continue;
      const moved: Exit = { ...exit, [exit.from === room.id ? 'at' : 'arrives']: at };
      exits = exits?.map((each) => (each.id === exit.id ? moved : each));
    }
  }
  return { ...adventure, exits };
}

function furnishedRoom(adventure: Adventure, room: Room, layout: Layout, depths: ReadonlyMap<string, number>): Room {
  const ends = exitsFrom(adventure, room.id).flatMap((exit) => {
    const end = endOf(adventure, exit, room);
    return end ? [{ ...end, exit }] : [];
  });
  const isFirst = room === adventure.rooms[0];
  const wayIn = isFirst ? undefined : cheapest(ends, ({ exit }) => depths.get(beyond(exit, room.id)) ?? 0);
  const wayOn = ends[0]?.at ?? [layout.width, layout.height];
  const entrance = wayIn?.at ?? cheapest(floorOf(layout), (square) => -distance(square, wayOn)) ?? wayOn;
  const taken = [...ends.map(({ at }) => at), ...(layout.start ?? [])];
  const keeps = ({ at }: { at?: Square }): boolean => at !== undefined && isFloor(layout, at);
  for (const thing of [...room.foes, ...room.features]) if (thing.at && keeps(thing)) taken.push(thing.at);
  const take = (cost: (square: Square) => number): Square | undefined => {
    const free = floorOf(layout).filter((square) => !isAmong(taken, square));
    const square = cheapest(
      free,
      (each) => cost(each) + (isAmong(layout.water, each) ? 100 : isAmong(layout.chasm, each) ? 1000 : 0),
    );
    if (square) taken.push(square);
    return square;
  };
  const crowding = (square: Square): number => taken.filter((other) => distance(square, other) === 1).length;
  const walls = wallsOf(layout).map(({ at }) => at);
  const featureCost = ({ id, kind, guards, success }: Feature, square: Square): number => {
    const door = ends.find(({ exit }) => exit.id === guards || success?.opens?.includes(exit.id));
    if (door) return distance(square, door.at);
    const guarded = room.features.find((each) => each.id === guards && each.id !== id)?.at;
    if (guarded || kind === 'trap') return distance(square, guarded ?? centreOf(layout));
    return (isAmong(walls, square) ? 0 : 20) + 3 * crowding(square) - distance(square, entrance);
  };
  const features = room.features.map((feature) =>
    keeps(feature) || feature.kind === 'choice'
      ? { ...feature, at: keeps(feature) ? feature.at : undefined }
      : { ...feature, at: take((square) => featureCost(feature, square)) },
  );
  // Foes stand spread over the far side, and a boss behind the rest.
  const foes = room.foes.map((foe) => {
    const cost = (square: Square): number =>
      2 * crowding(square) + distance(square, centreOf(layout)) / 2 - distance(square, entrance) * (foe.boss ? 1 : 0.6);
    return keeps(foe) ? foe : { ...foe, at: take(cost) };
  });
  const start =
    isFirst && !layout.start
      ? Array.from({ length: START_SQUARES }, () => take((square) => distance(square, entrance))).filter((at) => !!at)
      : layout.start;
  return { ...room, foes, features, layout: { ...layout, start } };
}

/** Whatever has no square on its room's floor is given a free one, where there is one. A choice needs none. */
export function furnished(start: Adventure): Adventure {
  const adventure = withStairsApart(start);
  const depths = roomsFrom(exitsOf(adventure), adventure.rooms[0]?.id ?? '');
  const rooms = adventure.rooms.map((room) =>
    room.layout ? furnishedRoom(adventure, room, room.layout, depths) : room,
  );
  return { ...adventure, rooms };
}
