import type { Adventure, Exit, Feature, Layout, Room, RoomFoe, Square } from '../model';
import { beyond, type ExitEnd, endOf, endsIn, exitsFrom, exitsOf, layoutOf, roomsFrom, withEnd } from './exits';
import { centreOf, cheapest, distance, floorOf, isAmong, isFloor, isSame, sharedWalls, wallsOf } from './squares';

// Squares for the foes, features and stairs that have none.

const START_SQUARES = 4;

/** The chest that a foe such as a Mimic passes for. They share a square. */
export function chestOf({ features, foes }: Room, foe: RoomFoe): Feature | undefined {
  const inside = ({ success, failure }: Feature): RoomFoe | undefined =>
    foes.find(({ id, kind }) => kind.lurks && [success, failure].some((each) => each?.reveals?.includes(id)));
  return foe.kind.lurks ? features.find((each) => each.kind === 'chest' && inside(each) === foe) : undefined;
}

/** An exit that would lie on another moves along the wall, or across the floor. */
function withExitsApart(adventure: Adventure): Adventure {
  const moved = new Map<string, Exit>();
  for (const room of adventure.rooms) {
    const { layout } = room;
    const taken: ExitEnd[] = [];
    for (const saved of exitsFrom(adventure, room.id)) {
      const exit = moved.get(saved.id) ?? saved;
      const [end, other] = [endOf(adventure, exit, room), layoutOf(adventure, beyond(exit, room.id))];
      if (!end) continue;
      const isFree = ({ at, side }: ExitEnd): boolean =>
        !taken.some((each) => isSame(each.at, at) && (!side || side === each.side));
      if (!layout || isFree(end)) {
        taken.push(end);
        continue;
      }
      const places: ExitEnd[] = end.side && other ? sharedWalls(layout, other) : floorOf(layout).map((at) => ({ at }));
      const place = cheapest(places.filter(isFree), ({ at }) => distance(at, end.at)) ?? end;
      taken.push(place);
      moved.set(exit.id, withEnd(exit, room, other, place));
    }
  }
  if (moved.size === 0) return adventure;
  return { ...adventure, exits: adventure.exits?.map((exit) => moved.get(exit.id) ?? exit) };
}

/** What it is worth to a foe to stand so far from the entrance. Only a boss is more than two ordinary moves away. */
const depthOf = ({ boss, job, kind }: RoomFoe, far: number): number =>
  boss ? far : -2 * Math.abs(far - (job ? 7 : kind.stats.Move < 0 ? 5 : 6));

function furnishedRoom(adventure: Adventure, room: Room, layout: Layout, depths: ReadonlyMap<string, number>): Room {
  const ends = endsIn(adventure, room);
  const isFirst = room === adventure.rooms[0];
  const wayIn = isFirst ? undefined : cheapest(ends, ({ exit }) => depths.get(beyond(exit, room.id)) ?? 0);
  const wayOn = ends[0]?.at ?? [layout.width, layout.height];
  const across = ([x, y]: Square): number => Math.max(Math.abs(x - wayOn[0]), Math.abs(y - wayOn[1]));
  // The middle of the far wall, as a corner would box the party in.
  const entrance =
    wayIn?.at ?? cheapest(floorOf(layout), (at) => distance(at, centreOf(layout)) - 2 * across(at)) ?? wayOn;
  const taken = [...ends.map(({ at }) => at), ...(layout.start ?? [])];
  const keeps = ({ at }: { at?: Square }): boolean => at !== undefined && isFloor(layout, at);
  for (const thing of [...room.foes, ...room.features]) if (thing.at && keeps(thing)) taken.push(thing.at);
  const hazard = (at: Square): number => (isAmong(layout.water, at) ? 100 : isAmong(layout.chasm, at) ? 1000 : 0);
  const take = (cost: (square: Square) => number): Square | undefined => {
    const free = floorOf(layout).filter((square) => !isAmong(taken, square));
    const square = cheapest(free, (each) => cost(each) + hazard(each));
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
  const disguises = room.foes.map((foe) => {
    const chest = chestOf(room, foe);
    return chest && features[room.features.indexOf(chest)]?.at;
  });
  // Foes stand spread over the far side, with the slow in front and those with jobs apart. A boss faces the entrance from behind its guards.
  let bossAt = room.foes.find((foe) => foe.boss && keeps(foe))?.at;
  let jobAt: Square | undefined;
  const foes = room.foes.map((foe, index) => {
    const shared = disguises[index];
    if (shared) return { ...foe, at: shared };
    const offLine = ([x, y]: Square): number =>
      foe.boss ? Math.min(Math.abs(x - entrance[0]), Math.abs(y - entrance[1])) : 0;
    const cost = (square: Square): number =>
      (foe.guard ?? foe.kind.guard) && bossAt
        ? 2 * distance(square, bossAt) + distance(square, entrance)
        : 2 * (crowding(square) + offLine(square)) +
          distance(square, centreOf(layout)) / 2 -
          depthOf(foe, distance(square, entrance)) -
          (foe.job && jobAt ? distance(square, jobAt) : 0);
    if (keeps(foe) && !disguises.some((at) => at && isSame(foe.at, at))) return foe;
    const at = take(cost);
    if (foe.boss) bossAt = at;
    if (foe.job) jobAt = at;
    return { ...foe, at };
  });
  const near = (at: Square): Square | undefined => take((square) => distance(square, at));
  const squares =
    isFirst && !layout.start
      ? Array.from({ length: START_SQUARES }, () => near(entrance))
      : layout.start?.map((at) => (isFloor(layout, at) ? at : near(at)));
  return { ...room, foes, features, layout: { ...layout, start: squares?.filter((at) => !!at) } };
}

/** Whatever has no square on its room's floor is given a free one, where there is one. A choice needs none. */
export function furnished(start: Adventure): Adventure {
  const adventure = withExitsApart(start);
  const depths = roomsFrom(exitsOf(adventure), adventure.rooms[0]?.id ?? '');
  const rooms = adventure.rooms.map((room) =>
    room.layout ? furnishedRoom(adventure, room, room.layout, depths) : room,
  );
  return { ...adventure, rooms };
}
