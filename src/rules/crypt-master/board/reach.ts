// Rulings 58 and 60: whom a weapon or a spell can reach, and from where.

import { cheapest, distance } from '../map/squares';
import type { CreatureId, Ids, Power } from '../model';
import { canBeThrown, enemiesStanding, type Strike } from '../queries';
import { creatureOf, foeAt, isEnemy, type Scene, weaponOf } from '../scene';
import { hasTheTurn, hindranceOf, thisTurnOf } from '../turn/state';
import { type Field, hasFlag, ICE, NO_MAGIC, placeOn, ROCK, SANCTUARY, squareAt, threatenedOn } from './field';
import { effortTo, FAR, isSafe, type Moves, movesOf } from './moves';

/**
 * Rulings 51 and 57: whether the line between two squares' centres is clear. It is worked out in whole numbers, so it is
 * the same both ways. `viewer` blocks nothing, so that it can look from a square that it has yet to walk to.
 */
export function sees(field: Field, from: number, to: number, viewer?: string): boolean {
  const { width, pieces } = field;
  const [across, down] = [(to % width) - (from % width), Math.floor(to / width) - Math.floor(from / width)];
  const [columns, rows] = [Math.abs(across), Math.abs(down)];
  const [sideways, onward] = [Math.sign(across), Math.sign(down) * width];
  for (let at = from, x = 0, y = 0; at !== to; ) {
    // Which the line crosses first: the next column's edge, the next row's, or both at a corner.
    const lean = (2 * x + 1) * rows - (2 * y + 1) * columns;
    if (lean === 0 && hasFlag(field, at + sideways, ROCK | ICE) && hasFlag(field, at + onward, ROCK | ICE))
      return false;
    if (lean <= 0) [at, x] = [at + sideways, x + 1];
    if (lean >= 0) [at, y] = [at + onward, y + 1];
    if (at !== to && (hasFlag(field, at, ROCK | ICE) || (pieces[at] !== undefined && pieces[at] !== viewer)))
      return false;
  }
  return true;
}

export interface Reach {
  adjacent: boolean;
  diagonal: boolean;
  ranged: boolean;
  /** In squares along rows and columns. */
  most?: number;
  /** The zones that it works neither from nor into. */
  barredBy: number;
}

export function strikeReach(scene: Scene, id: CreatureId, { ability = '', throws }: Strike = {}): Reach {
  const { abilities, items } = scene.book;
  const foe = foeAt(scene, id);
  const weapon = foe ? items.get(foe.kind.wields ?? '') : weaponOf(scene.book, creatureOf(scene, id))?.[1];
  const isThrown = throws !== undefined || abilities.get(ability)?.strike?.weapon !== undefined;
  const columns = isThrown ? ['ranged'] : weapon?.reach?.length ? weapon.reach : ['adjacent'];
  // A dagger reaches further only by leaving the hand.
  const isKeptInHand = !isThrown && weapon !== undefined && canBeThrown(weapon) && !weapon.returnDie;
  return {
    adjacent: columns.includes('adjacent'),
    diagonal: columns.includes('diagonal'),
    ranged: columns.includes('ranged') && !isKeptInHand,
    barredBy: SANCTUARY,
  };
}

export const powerReach = ({ range, target }: Partial<Pick<Power, 'range' | 'target'>>, isSpell: boolean): Reach => ({
  adjacent: true,
  diagonal: true,
  ranged: true,
  most: range,
  barredBy: (target === 'ally' ? 0 : SANCTUARY) | (isSpell ? NO_MAGIC : 0),
});

export function reaches(field: Field, reach: Reach, from: number, to: number, viewer?: string): boolean {
  const { width } = field;
  const across = Math.abs((to % width) - (from % width));
  const down = Math.abs(Math.floor(to / width) - Math.floor(from / width));
  const fits = across > 1 || down > 1 ? reach.ranged : across + down === 2 ? reach.diagonal : reach.adjacent;
  if (!fits || from < 0 || to < 0 || across + down > (reach.most ?? FAR)) return false;
  return !hasFlag(field, from, reach.barredBy) && !hasFlag(field, to, reach.barredBy) && sees(field, from, to, viewer);
}

/** How far a creature may still walk. With no foe standing, that is anywhere. */
export function squaresLeft(scene: Scene, id: CreatureId): number {
  if (!scene.creatures.has(id) || hindranceOf(scene, id, 'move')) return 0;
  if (enemiesStanding(scene) === 0) return FAR - 1;
  const { squares = 0, walked } = thisTurnOf(scene, id);
  return walked || !hasTheTurn(scene, id) ? 0 : squares;
}

/** One creature's turn on the board. Its moves are worked out only if it needs them. */
export interface Mover {
  scene: Scene;
  field: Field;
  id: CreatureId;
  at: number;
  moves: () => Moves;
  /** The squares that it will not end its move on, if it can help it. */
  shuns?: (index: number) => boolean;
}

export const movesLeft = (scene: Scene, field: Field, id: CreatureId, feared?: number[]): Moves =>
  movesOf(scene, field, id, squaresLeft(scene, id), feared);

export function moverOf(scene: Scene, field: Field, id: CreatureId, traps?: number[]): Mover {
  let known: Moves | undefined;
  const moves = (): Moves => {
    known ??= movesLeft(scene, field, id, traps);
    return known;
  };
  return { scene, field, id, at: placeOn(scene, id), moves };
}

/** What a square that a great blow will fall on is worth, in squares of walking. */
const UNDER_A_BLOW = 20;

/** Its own square, if that will do, or else the nearest safe one that reaches the target. */
export function standToReach(mover: Mover, target: string, reach: Reach): number | undefined {
  const { scene, field, id, at: from } = mover;
  const to = placeOn(scene, target);
  if (reaches(field, reach, from, to, id)) return from;
  const all = mover.moves();
  const threatened = threatenedOn(scene, field);
  const stands = all.ends.filter((end) => reaches(field, reach, end, to, id));
  // A bow or a spell is used from out of the other side's reach, if it can be.
  const foes = reach.ranged
    ? field.pieces.flatMap((each, at) => (each && isEnemy(scene, each) !== isEnemy(scene, id) ? at : []))
    : [];
  const risk = (end: number): number =>
    UNDER_A_BLOW * Number(threatened.includes(end)) +
    5 * foes.filter((at) => distance(squareAt(field, at), squareAt(field, end)) < 3).length;
  return cheapest(stands, (end) => effortTo(all, end) + risk(end));
}

/** Those among `targets` whom it can reach in this turn by a safe way, each with the square to do that from. */
export function inReach(scene: Scene, field: Field, id: CreatureId, targets: Ids, reach: Reach): Map<string, number> {
  const mover = moverOf(scene, field, id);
  const [stands, shunned] = [new Map<string, number>(), foeAt(scene, id) ? [] : threatenedOn(scene, field)];
  for (const target of targets) {
    const stand = standToReach(mover, target, reach);
    if (stand === undefined) continue;
    if (stand === mover.at || (isSafe(mover.moves(), stand) && !shunned.includes(stand))) stands.set(target, stand);
  }
  return stands;
}
