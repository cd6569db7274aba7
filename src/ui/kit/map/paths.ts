import {
  centreOf,
  cheapest,
  distance,
  floorOf,
  isAmong,
  isFloor,
  minus,
  plus,
  wallsOf,
} from '../../../rules/crypt-master/map/squares';
import type { Layout, RoomView, Side, Square } from '../../../rules/crypt-master/model';

// The map's shapes as SVG path data.

/** A square's side, in the drawing's units. */
export const UNIT = 20;

export type PlacedRoom = RoomView & { layout: Layout };
export const placedRooms = (rooms: readonly RoomView[]): PlacedRoom[] =>
  rooms.filter((room): room is PlacedRoom => room.layout !== undefined);

/** The room whose floor has this square of the board. */
export const roomAt = (rooms: readonly PlacedRoom[], square: Square): PlacedRoom | undefined =>
  rooms.find(({ layout }) => isFloor(layout, minus(square, layout.at)));

export const squaresPath = (layout: Layout, squares: readonly Square[] = floorOf(layout)): string =>
  squares
    .map((square) => plus(layout.at, square))
    .map(([x, y]) => `M${x * UNIT} ${y * UNIT}h${UNIT}v${UNIT}h-${UNIT}z`)
    .join('');

/** Where each wall begins in its square, and the way that it runs. */
const WALLS: Record<Side, [Square, 'h' | 'v']> = {
  north: [[0, 0], 'h'],
  south: [[0, 1], 'h'],
  west: [[0, 0], 'v'],
  east: [[1, 0], 'v'],
};

export const wallsPath = (layout: Layout): string =>
  wallsOf(layout)
    .map(({ at, side }) => {
      const [corner, way] = WALLS[side];
      const [x, y] = plus(plus(layout.at, at), corner);
      return `M${x * UNIT} ${y * UNIT}${way}${UNIT}`;
    })
    .join('');

/** Moves the origin to the middle of one of a room's squares. */
export function toSquare(layout: Layout, square: Square): string {
  const [x, y] = plus(layout.at, square);
  return `translate(${(x + 0.5) * UNIT} ${(y + 0.5) * UNIT})`;
}

/** The empty square nearest the middle, where the room's number goes. */
export function labelSquare({ layout, foes, features, exits }: PlacedRoom): Square {
  const taken = [...[...foes, ...features, ...exits].flatMap(({ at }) => (at ? [at] : [])), ...(layout.start ?? [])];
  const cost = (square: Square): number => distance(square, centreOf(layout)) + (isAmong(taken, square) ? 99 : 0);
  return cheapest(floorOf(layout), cost) ?? [0, 0];
}
