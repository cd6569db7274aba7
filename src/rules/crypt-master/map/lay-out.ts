import { clamp, span, sum } from '../../basics';
import { type Adventure, BOARD, type Layout, type Room } from '../model';
import { beyond, exitsOf, layoutOf, roomsFrom, touches } from './exits';
import { furnished } from './furnish';
import { boundsOf, cheapest, commonSpan } from './squares';

// Automatic layout: each room goes where it shares a wall with the rooms that it has exits to.

/** Rolls a die, to vary the map. */
type Die = (sides: number) => number;

/** The floor that a room would like, with space for a party to fight in. */
const areaFor = ({ foes, features }: Room): number =>
  16 + 3 * foes.length + 2 * features.length + (foes.some(({ boss }) => boss) ? 10 : 0);

/** Long and square rooms take turns, so that the map is no chessboard. */
const PROPORTIONS = [1.3, 2.2, 1, 1.6];

function sizesFor(room: Room, scale: number, turn: number): [number, number][] {
  const least = room.foes.length + room.features.length + 3;
  const area = Math.max(least, areaFor(room) * scale);
  const short = clamp(Math.round(Math.sqrt(area / (PROPORTIONS[turn % PROPORTIONS.length] ?? 1))), 2, BOARD.height);
  const long = clamp(Math.ceil(area / short), 2, BOARD.width);
  return [
    [long, short],
    [short, long],
  ];
}

const wallBetween = (a: Layout, b: Layout): number => {
  const common = commonSpan(a, b);
  return Math.min(...common) === 0 ? Math.max(...common) : 0;
};

/** Lower is better: a wall with every neighbour, little with strangers, and a map that stays small and squarish. */
function costOf(layout: Layout, neighbours: readonly Layout[], placed: readonly Layout[], packed: boolean): number {
  const { width, height } = boundsOf([layout, ...placed]);
  const apart = neighbours.map((each) => [400, 40, 6][wallBetween(layout, each)] ?? 0);
  const touching = sum(placed.filter((each) => !neighbours.includes(each)).map((each) => wallBetween(layout, each)));
  if (packed) return sum(apart) + layout.at[0] + 2 * layout.at[1] - touching;
  const offCentre =
    Math.abs(2 * layout.at[0] + layout.width - BOARD.width) + Math.abs(2 * layout.at[1] + layout.height - BOARD.height);
  return sum(apart) + 4 * touching + Math.max(width, height) + (placed.length === 0 ? offCentre : 0);
}

/** The shape that some rooms must have, by their ids. Its place on the board is ignored. */
type Shapes = ReadonlyMap<string, Layout>;

const shapesOf = ({ rooms }: Adventure): Map<string, Layout> =>
  new Map(rooms.flatMap(({ id, layout }) => (layout ? [[id, layout] as const] : [])));

function placeRooms(adventure: Adventure, scale: number, die: Die, shapes: Shapes): Map<string, Layout> {
  const { rooms } = adventure;
  const [exits, layouts] = [exitsOf(adventure), shapesOf(adventure)];
  const first = rooms.find(({ layout }) => layout) ?? rooms[0];
  const order = [...roomsFrom(exits, first?.id ?? '').keys()];
  const rank = ({ id }: Room): number => (order.includes(id) ? order.indexOf(id) : order.length);
  for (const room of rooms.filter(({ layout }) => !layout).sort((a, b) => rank(a) - rank(b))) {
    const placed = [...layouts.values()];
    const neighbours = exits.flatMap((exit) => (touches(exit, room.id) && layouts.get(beyond(exit, room.id))) || []);
    const shape = shapes.get(room.id);
    const sizes: [number, number][] = shape
      ? [[shape.width, shape.height]]
      : sizesFor(room, scale, rooms.indexOf(room) + die(PROPORTIONS.length) - 1);
    const free = sizes
      .flatMap(([width, height]) =>
        span(0, Math.max(-1, BOARD.height - height)).flatMap((y) =>
          span(0, BOARD.width - width).map((x): Layout => ({ ...shape, at: [x, y], width, height })),
        ),
      )
      .filter((layout) => placed.every((other) => Math.min(...commonSpan(layout, other)) <= 0));
    const best = cheapest(free, (layout) => costOf(layout, neighbours, placed, scale < 0.6) + die(4));
    if (best) layouts.set(room.id, best);
  }
  return layouts;
}

/** Rooms shrink until they all fit, and are then packed from a corner. */
const SCALES = [1, 0.8, 0.55, 0.3, 0];

const UNPLACED = 1000;

/** Counts the doors that are in no wall, and much more each room that has no place. */
function lackOf(adventure: Adventure): number {
  const parted = exitsOf(adventure).filter(({ kind, from, to }) => {
    const [a, b] = [layoutOf(adventure, from), layoutOf(adventure, to)];
    return kind !== 'stairs' && a && b && wallBetween(a, b) === 0;
  });
  return parted.length + UNPLACED * adventure.rooms.filter(({ layout }) => !layout).length;
}

/**
 * Gives a place to each room that has none, and a square to all that is in any room. What has one keeps it. Rooms that
 * do not fit the board are left without. With a die, the same adventure has many maps.
 */
export function layOut(adventure: Adventure, die: Die = () => 1, shapes: Shapes = new Map()): Adventure {
  let best = { adventure, lack: Infinity };
  for (const scale of SCALES) {
    const layouts = placeRooms(adventure, scale, die, shapes);
    const tried = { ...adventure, rooms: adventure.rooms.map((room) => ({ ...room, layout: layouts.get(room.id) })) };
    const lack = lackOf(tried);
    if (lack < best.lack) best = { adventure: tried, lack };
    // A door that is in no wall is not worth the smallest rooms.
    if (best.lack < (scale > 0.6 ? 1 : UNPLACED)) break;
  }
  return furnished(best.adventure);
}

/** Gives every room a new place. They keep their shapes and all that is in them, unless that leaves some off the board. */
export function layOutAfresh(adventure: Adventure, die?: Die): Adventure {
  const bare = withoutMap(adventure);
  const rooms = adventure.rooms.map((room) => ({ ...room, layout: undefined }));
  const kept = layOut({ ...bare, rooms }, die, shapesOf(adventure));
  return kept.rooms.every(({ layout }) => layout) ? kept : layOut(bare, die);
}

/** The adventure with no map. */
export const withoutMap = (adventure: Adventure): Adventure => ({
  ...adventure,
  exits: adventure.exits?.map((exit) => ({ ...exit, at: undefined, arrives: undefined })),
  rooms: adventure.rooms.map((room) => ({
    ...room,
    layout: undefined,
    foes: room.foes.map((foe) => ({ ...foe, at: undefined })),
    features: room.features.map((feature) => ({ ...feature, at: undefined })),
  })),
});
