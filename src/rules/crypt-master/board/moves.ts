// Rulings 51 and 57: where a move can go, and by which way.

import type { CreatureId } from '../model';
import { foeAt, isEnemy, type Scene } from '../scene';
import { CHASM, type Field, ICE, placeOn, ROCK, TRAP, WALL, WATER } from './field';

export const FAR = 0xffff;

/** The fewest squares of movement to each square, and the square that the way comes from. */
export interface Ways {
  cost: number[];
  from: number[];
}

/** Spreads out from `starts`, as far as `most`. `toEnter` gives a square's cost, or 0 if it is barred. */
export function spread(
  { width, height }: Field,
  starts: readonly number[],
  most: number,
  toEnter: (index: number) => number,
): Ways {
  const size = width * height;
  const ways = { cost: new Array<number>(size).fill(FAR), from: new Array<number>(size) };
  const { cost, from } = ways;
  const queue = [...starts];
  for (const start of starts) cost[start] = 0;
  const step = (at: number, next: number, sofar: number): void => {
    if ((cost[next] as number) <= sofar + 1) return;
    const more = toEnter(next);
    if (more === 0 || sofar + more > most || sofar + more >= (cost[next] as number)) return;
    cost[next] = sofar + more;
    from[next] = at;
    queue.push(next);
  };
  for (const at of queue) {
    const sofar = cost[at] as number;
    if (at >= width) step(at, at - width, sofar);
    if (at % width > 0) step(at, at - 1, sofar);
    if (at % width < width - 1) step(at, at + 1, sofar);
    if (at + width < size) step(at, at + width, sofar);
  }
  return ways;
}

/** The ground that stops a creature, that slows it, and that harms it. */
export function footingOf(scene: Scene, id: CreatureId): { bars: number; slows: number; harms: number } {
  if (foeAt(scene, id)?.kind.flies) return { bars: ROCK | ICE, slows: 0, harms: WALL };
  return { bars: ROCK | ICE | CHASM, slows: WATER, harms: WALL | TRAP };
}

export interface Moves {
  start: number;
  /** Every square that the move can end on. */
  ends: number[];
  /** The ways that cross no wall of magic and no known trap, and then all ways. */
  safe: Ways;
  any: Ways;
}

/** A move of up to `squares`. `feared` are squares that it takes for traps, though the players do not know of them. */
export function movesOf(scene: Scene, field: Field, id: CreatureId, squares: number, feared: number[] = []): Moves {
  const { flags, pieces } = field;
  const { bars, slows, harms } = footingOf(scene, id);
  const start = placeOn(scene, id);
  const side = isEnemy(scene, id);
  const passes = scene.creatures.get(id)?.effects.some(({ passesThrough }) => passesThrough);
  const solid = passes ? bars & CHASM : bars;
  let metHarm = false;
  const search = (takesHarm: boolean): Ways =>
    spread(field, start < 0 ? [] : [start], squares, (index) => {
      const [here, piece] = [flags[index] as number, pieces[index]];
      if (here & solid || (piece !== undefined && !passes && isEnemy(scene, piece) !== side)) return 0;
      if (!takesHarm && (here & harms || feared.includes(index))) {
        metHarm = true;
        return 0;
      }
      return here & slows ? 2 : 1;
    });
  const safe = search(false);
  const any = metHarm ? search(true) : safe;
  const ends: number[] = [];
  for (let index = 0; index < flags.length; index++)
    if (any.cost[index] !== FAR && pieces[index] === undefined && !((flags[index] as number) & bars)) ends.push(index);
  return { start, ends, safe, any };
}

export const isSafe = ({ safe }: Moves, end: number): boolean => safe.cost[end] !== FAR;

/** More than any safe way costs. */
const HARM = 1000;

/** For choosing among squares: the safe before the harmful, and the near before the far. */
export const effortTo = (moves: Moves, end: number): number =>
  isSafe(moves, end) ? (moves.safe.cost[end] as number) : HARM + (moves.any.cost[end] as number);

/** From where it stands, by a safe way if there is one. */
export function pathTo(moves: Moves, end: number): number[] {
  const { from } = isSafe(moves, end) ? moves.safe : moves.any;
  const path = [end];
  for (let at = end; at !== moves.start; path.push(at)) at = from[at] as number;
  return path.reverse();
}
