// Where a creature that the app plays goes on the board.

import { areaAt, caughtIn, isInSight, rectanglesOf, sizeOfArea } from '../board/areas';
import { type Field, ICE, iceTarget, indexOf, placeOn, squareAt } from '../board/field';
import { effortTo, FAR, footingOf, isSafe, movesOf, pathTo, spread } from '../board/moves';
import { type Mover, powerReach, type Reach, reaches, strikeReach } from '../board/reach';
import { cheapest } from '../map/squares';
import { type CreatureId, type Ids, isPlaced, type Spell, type Square } from '../model';
import { hitPointsLeft } from '../queries';
import { creatureOf } from '../scene';
import { assault, harms, type Intent, type Picker, spellsReady } from './intent';

export const pathOf = ({ at, moves }: Mover, end: number): number[] | undefined =>
  end === at ? undefined : pathTo(moves(), end);

export const apart = ({ width }: Field, a: number, b: number): number =>
  Math.abs((a % width) - (b % width)) + Math.abs(Math.floor(a / width) - Math.floor(b / width));

/** A square to attack from, and those whom it reaches. */
export interface Stand {
  at: number;
  targets: CreatureId[];
}

function standAt(mover: Mover, at: number, quarry: Ids, reach: Reach): Stand | undefined {
  const { scene, field, id, shuns } = mover;
  if (shuns?.(at)) return undefined;
  const targets = quarry.filter((each) => reaches(field, reach, at, placeOn(scene, each), id));
  return targets.length > 0 ? { at, targets } : undefined;
}

/** Its own square, or else the nearest that reaches anyone, by a safe way if it can. */
export function nearestStand(mover: Mover, quarry: Ids, reach: Reach): Stand | undefined {
  const here = standAt(mover, mover.at, quarry, reach);
  if (here) return here;
  const { scene, field, id } = mover;
  const [moves, places] = [mover.moves(), quarry.map((each) => placeOn(scene, each))];
  let [best, least] = [-1, Infinity];
  for (const end of moves.ends) {
    const effort = effortTo(moves, end);
    if (effort < least && !mover.shuns?.(end) && places.some((to) => reaches(field, reach, end, to, id)))
      [best, least] = [end, effort];
  }
  return best < 0 ? undefined : standAt(mover, best, quarry, reach);
}

/** Further than this from every enemy is no safer. */
const FAR_ENOUGH = 4;

/** For a bow or a spell: the safe square furthest from its enemies that has one of them in sight. */
export function distantStand(mover: Mover, quarry: Ids, reach: Reach): Stand | undefined {
  const places = quarry.map((each) => placeOn(mover.scene, each));
  const room = (at: number): number =>
    places.reduce((least, to) => Math.min(least, apart(mover.field, at, to)), FAR_ENOUGH);
  let best = standAt(mover, mover.at, quarry, reach);
  let most = best ? room(mover.at) : 0;
  if (most === FAR_ENOUGH) return best;
  const moves = mover.moves();
  for (const end of moves.ends) {
    const its = room(end);
    const isBetter =
      its > most || (its === most && best && best.at !== mover.at && effortTo(moves, end) < effortTo(moves, best.at));
    const stand = isBetter && isSafe(moves, end) ? standAt(mover, end, quarry, reach) : undefined;
    if (stand) [best, most] = [stand, its];
  }
  return best;
}

/** To the safe square that is furthest from its enemies. */
export function retreat(mover: Mover, enemies: Ids): Intent {
  const [moves, places] = [mover.moves(), enemies.map((each) => placeOn(mover.scene, each))];
  const risk = (end: number): number =>
    (mover.shuns?.(end) ? FAR : 0) - Math.min(...places.map((to) => apart(mover.field, end, to)));
  const end = cheapest([mover.at, ...moves.ends.filter((each) => isSafe(moves, each))], risk) ?? mover.at;
  return { path: pathOf(mover, end) };
}

/** What a square of ice, and a wall of magic or a trap, are worth in squares of the way round. */
const [THROUGH_ICE, THROUGH_HARM] = [12, 30];

/**
 * With nobody in reach, it goes by the best way towards them, and chops at ice that bars that. It moves only to a square
 * that is nearer, so it never dithers.
 */
export function advance(mover: Mover, quarry: Ids): Intent {
  const { scene, field, id, at } = mover;
  const { bars, slows, harms } = footingOf(scene, id);
  const starts = quarry.map((each) => placeOn(scene, each)).filter((index) => index >= 0);
  const { cost } = spread(field, starts, FAR - 1, (index) => {
    const flags = field.flags[index] as number;
    if (flags & ICE) return THROUGH_ICE;
    if (flags & bars) return 0;
    if (flags & harms && index !== at) return THROUGH_HARM;
    return flags & slows ? 2 : 1;
  });
  const moves = mover.moves();
  const isHarmful = (end: number): boolean => mover.shuns?.(end) || (end !== at && !isSafe(moves, end));
  const left = (end: number): number => (cost[end] ?? FAR) + (isHarmful(end) ? THROUGH_HARM - 1 : 0);
  const end = cheapest([at, ...moves.ends], left) ?? at;
  const path = pathOf(mover, end);
  const reach = strikeReach(scene, id);
  const ice = field.zones
    .flatMap(({ kind, squares }) => (kind === 'ice' ? squares.map((square) => indexOf(field, square)) : []))
    .filter((index) => (cost[index] ?? FAR) <= left(end) - 1 && reaches(field, reach, end, index, id));
  const chopped = cheapest(ice, (index) => cost[index] ?? FAR);
  if (chopped === undefined) return { path, reason: path ? 'comes nearer' : 'finds no way to attack' };
  return { path, command: { on: 'creature', actor: id, type: 'attack', target: iceTarget(squareAt(field, chopped)) } };
}

/** Towards the nearest exit, and out by it if the move is long enough. Nothing, if it is cornered. */
export function flight(mover: Mover, reason?: string): Intent | undefined {
  const { scene, field, id } = mover;
  const { exits = [], entrance } = scene.fight.board ?? {};
  const all = movesOf(scene, field, id, FAR - 1);
  const open = [...exits, ...(entrance ? [entrance] : [])]
    .map((square) => indexOf(field, square))
    .filter((index) => index === mover.at || all.ends.includes(index));
  const exit = cheapest(open, (index) => effortTo(all, index));
  if (exit === undefined) return undefined;
  const end = pathTo(all, exit).findLast((index) => mover.moves().ends.includes(index)) ?? mover.at;
  return { path: pathOf(mover, end), flees: end === exit, reason: end === exit ? reason : 'runs for the way out' };
}

// What a creature that the app plays attacks with on the board, and from where.

/** The squares that catch most of its quarry, if that is two or more, and nobody else. */
function bestArea({ scene, field, id, at }: Mover, spell: Spell, quarry: Ids): Square[] | undefined {
  const { area = 'joined' } = spell;
  const { mana } = creatureOf(scene, id);
  let [best, most]: [Square[] | undefined, number] = [undefined, 1];
  for (const target of quarry.filter((each) => placeOn(scene, each) >= 0)) {
    for (const sides of area === 'rectangle' ? rectanglesOf(spell) : [undefined]) {
      const squares = areaAt(field, area, squareAt(field, at), squareAt(field, placeOn(scene, target)), sides);
      const caught = caughtIn(field, squares);
      const isBetter = caught.length > most && caught.every((each) => quarry.includes(each));
      if (isBetter && (sizeOfArea(spell, squares)?.mana ?? 0) <= mana && isInSight(scene, field, id, spell, squares))
        [best, most] = [squares, caught.length];
    }
  }
  return best;
}

/** Chooses the square to attack from. */
export type Closer = (mover: Mover, quarry: Ids, reach: Reach) => Stand | undefined;

export function strikeFrom(mover: Mover, { at, targets }: Stand, pick: Picker, spell?: [string, Spell]): Intent {
  return { ...assault(mover.id, pick(targets), targets, pick, spell), path: pathOf(mover, at) };
}

/** An area that catches several, or else its best spell that finds a target, or else its weapon. Nothing, if nobody can be reached in this turn. */
export function attackOnBoard(
  mover: Mover,
  quarry: Ids,
  pick: Picker,
  close: Closer = nearestStand,
  far: Closer = distantStand,
): Intent | undefined {
  const { scene, id } = mover;
  const spells = spellsReady(scene, id);
  const openTo = (spell: Spell): CreatureId[] => quarry.filter((each) => harms(spell, scene.creatures.get(each)));
  for (const [key, spell] of spells) {
    const squares = isPlaced(spell) ? bestArea(mover, spell, openTo(spell)) : undefined;
    if (squares) return { command: { on: 'creature', actor: id, type: 'cast', spell: key, squares } };
  }
  for (const entry of spells) {
    const stand = entry[1].area ? undefined : far(mover, openTo(entry[1]), powerReach(entry[1], true));
    if (stand) return strikeFrom(mover, stand, pick, entry);
  }
  const reach = strikeReach(scene, id);
  const stand = (reach.ranged ? far : close)(mover, quarry, reach);
  return stand && strikeFrom(mover, stand, pick);
}

/** Goes round for the weakest that it can reach. */
export const goRound: Closer = (mover, quarry, reach) => {
  const left = (id: CreatureId): number => (mover.scene.creatures.has(id) ? hitPointsLeft(mover.scene, id) : Infinity);
  for (const target of quarry.toSorted((a, b) => left(a) - left(b))) {
    const stand = nearestStand(mover, [target], reach);
    if (stand) return stand;
  }
  return undefined;
};
