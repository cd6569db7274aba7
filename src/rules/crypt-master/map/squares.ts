import { span } from '../../basics';
import { BOARD, type Layout, type Side, type Square } from '../model';

// The geometry of rooms on the board. Walls run between squares, so two rooms that touch share one.

export const STEPS: Record<Side, Square> = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };
export const SIDES = Object.keys(STEPS) as Side[];
export const OPPOSITE: Record<Side, Side> = { north: 'south', east: 'west', south: 'north', west: 'east' };

export const plus = (a: Square, b: Square): Square => [a[0] + b[0], a[1] + b[1]];
export const minus = (a: Square, b: Square): Square => [a[0] - b[0], a[1] - b[1]];
export const isSame = (a: Square | undefined, b: Square): boolean => a?.[0] === b[0] && a[1] === b[1];
export const isAmong = (squares: readonly Square[] | undefined, square: Square): boolean =>
  squares?.some((each) => isSame(each, square)) ?? false;

/** In moves along rows and columns (ruling 51). */
export const distance = (a: Square, b: Square): number => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);

export const isInside = ({ width, height }: Layout, [x, y]: Square): boolean =>
  x >= 0 && y >= 0 && x < width && y < height;

export const isFloor = (layout: Layout, square: Square): boolean =>
  isInside(layout, square) && !isAmong(layout.rock, square);

/** Row by row. */
export const squaresOf = ({ width, height }: Layout): Square[] =>
  span(0, width * height - 1).map((index) => [index % width, Math.floor(index / width)]);

export const floorOf = (layout: Layout): Square[] => squaresOf(layout).filter((square) => isFloor(layout, square));

export const centreOf = ({ width, height }: Layout): Square => [(width - 1) / 2, (height - 1) / 2];

export const fitsBoard = ({ at: [x, y], width, height }: Layout): boolean =>
  x >= 0 && y >= 0 && x + width <= BOARD.width && y + height <= BOARD.height;

/** How many columns and rows two rooms have in common: 0 where they only touch, and less where they are apart. */
export const commonSpan = (a: Layout, b: Layout): Square => [
  Math.min(a.at[0] + a.width, b.at[0] + b.width) - Math.max(a.at[0], b.at[0]),
  Math.min(a.at[1] + a.height, b.at[1] + b.height) - Math.max(a.at[1], b.at[1]),
];

/** A square of one room, counted from another's corner. */
export const seenFrom = (other: Layout, layout: Layout, square: Square): Square =>
  minus(plus(layout.at, square), other.at);

/** One room may lie in the rock of another. */
export const overlaps = (a: Layout, b: Layout): boolean =>
  Math.min(...commonSpan(a, b)) > 0 && floorOf(a).some((square) => isFloor(b, seenFrom(b, a, square)));

/** One square's length of wall. */
export interface Wall {
  at: Square;
  side: Side;
}

export const wallsOf = (layout: Layout): Wall[] =>
  floorOf(layout).flatMap((at) =>
    SIDES.filter((side) => !isFloor(layout, plus(at, STEPS[side]))).map((side) => ({ at, side })),
  );

/** The walls of `a` that have the floor of `b` behind them. */
export const sharedWalls = (a: Layout, b: Layout): Wall[] =>
  Math.min(...commonSpan(a, b)) < 0
    ? []
    : wallsOf(a).filter(({ at, side }) => isFloor(b, seenFrom(b, a, plus(at, STEPS[side]))));

/** The smallest rectangle that holds them all. */
export function boundsOf(layouts: readonly Layout[]): Layout {
  const at: Square = [Math.min(...layouts.map(({ at }) => at[0])), Math.min(...layouts.map(({ at }) => at[1]))];
  const width = Math.max(...layouts.map((each) => each.at[0] + each.width)) - at[0];
  const height = Math.max(...layouts.map((each) => each.at[1] + each.height)) - at[1];
  return { at, width, height };
}

/** The first of those with the lowest cost. */
export function cheapest<T>(things: readonly T[], cost: (thing: T) => number): T | undefined {
  let best: { thing: T; cost: number } | undefined;
  for (const thing of things) {
    const its = cost(thing);
    if (!best || its < best.cost) best = { thing, cost: its };
  }
  return best?.thing;
}

/** `C2`: the column as a letter and the row as a number, from the room's top left. */
export const squareName = ([x, y]: Square): string => `${String.fromCharCode(65 + x)}${y + 1}`;
