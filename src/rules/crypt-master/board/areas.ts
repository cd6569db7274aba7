// Ruling 60: the squares that a power covers.

import { span, sum } from '../../basics';
import { cheapest, distance, isAmong, isSame, minus, plus } from '../map/squares';
import type { Area, CreatureId, GreatBlow, Ids, Power, Spell, Square, ZoneKind } from '../model';
import { type Size, sizeOf } from '../queries';
import type { Scene } from '../scene';
import type { Field } from './field';
import { CHASM, hasFlag, ICE, indexOf, isOn, NO_MAGIC, placeOn, ROCK, SANCTUARY, squareAt, WATER } from './field';
import { FAR } from './moves';
import { powerReach, reaches } from './reach';

export type Squares = readonly Square[];

const zoneOf = ({ steps }: Power): ZoneKind | undefined =>
  steps.flatMap((step) => (step.do === 'effect' && step.zone) || [])[0];

/** Each way that a wind can lie. */
export const rectanglesOf = ({ cost }: Spell): Square[] =>
  (typeof cost === 'object' && 'shapes' in cost ? cost.shapes : []).flatMap(({ sides }): Square[] =>
    !sides ? [] : sides[0] === sides[1] ? [sides] : [sides, [sides[1], sides[0]]],
  );

const block = (corner: Square, [width, height]: Square): Square[] =>
  span(0, width * height - 1).map((index) => plus(corner, squareAt({ width }, index)));

const isOpen = (field: Field, square: Square): boolean =>
  isOn(field, square) && !hasFlag(field, indexOf(field, square), ROCK);

/** The centre comes first. */
const burst = (field: Field, centre: Square): Square[] =>
  [centre, ...block(minus(centre, [1, 1]), [3, 3]).filter((square) => !isSame(square, centre))].filter((square) =>
    isOpen(field, square),
  );

/** From beside `from`, along the row, column or diagonal that `toward` is on. */
function line(field: Field, from: Square, toward: Square): Square[] {
  const [across, down] = minus(toward, from);
  if (isSame(from, toward) || (across !== 0 && down !== 0 && Math.abs(across) !== Math.abs(down))) return [];
  const step: Square = [Math.sign(across), Math.sign(down)];
  const isSolid = (square: Square): boolean =>
    !isOn(field, square) || hasFlag(field, indexOf(field, square), ROCK | ICE);
  const isPinched = ([x, y]: Square): boolean => isSolid([x - step[0], y]) && isSolid([x, y - step[1]]);
  const squares: Square[] = [];
  for (let at = plus(from, step); !isSolid(at) && !isPinched(at); at = plus(at, step)) squares.push(at);
  return squares;
}

/** What a tap on one square covers. A rectangle has that square at its top left, as far as the room allows. */
export function areaAt(field: Field, area: Area, from: Square, tapped: Square, sides: Square = [1, 1]): Square[] {
  if (area === 'line') return line(field, from, tapped);
  if (area === 'around') return burst(field, from);
  if (area === 'burst') return isOpen(field, tapped) ? burst(field, tapped) : [];
  const inside = (at: number, room: number): number => Math.max(0, Math.min(at, room));
  const corner: Square = [inside(tapped[0], field.width - sides[0]), inside(tapped[1], field.height - sides[1])];
  return block(corner, sides).filter((square) => isOn(field, square));
}

function areJoined([first, ...rest]: Squares): boolean {
  const reached = first ? [first] : [];
  for (const square of reached)
    reached.push(...rest.filter((each) => distance(each, square) === 1 && !isAmong(reached, each)));
  return reached.length === rest.length + 1;
}

const sidesOf = (squares: Squares): Square => plus(minus(squares.at(-1) ?? [0, 0], squares[0] ?? [1, 1]), [1, 1]);

/** What these squares cost, for a spell that is paid for by them. */
export function sizeOfArea({ cost }: Spell, squares: Squares): Size | undefined {
  if (typeof cost === 'number') return undefined;
  if ('per' in cost) return cost.per === 'square' ? sizeOf(cost, Math.max(cost.least, squares.length)) : undefined;
  const wanted = sidesOf(squares).toSorted().join();
  const shape = cost.shapes.find(({ sides }) => sides?.toSorted().join() === wanted);
  return shape && { id: shape.label, label: shape.label, mana: shape.mana };
}

function hasItsShape(field: Field, spell: Spell, from: Square, squares: Squares): boolean {
  const { area = 'joined', cost } = spell;
  const [first] = squares;
  if (!first) return false;
  const most = (typeof cost === 'object' && 'per' in cost && cost.most) || Infinity;
  if (area === 'joined')
    return squares.every((each) => isOpen(field, each)) && areJoined(squares) && squares.length <= most;
  const sides = sidesOf(squares);
  if (area === 'rectangle' && !isAmong(rectanglesOf(spell), sides)) return false;
  return areaAt(field, area, from, first, sides).join() === squares.join();
}

const SHAPES: Partial<Record<Area, string>> = {
  line: 'runs along a row, a column or a diagonal',
  joined: 'takes squares that are joined side to side',
};

/** Those whom it touches: nobody in a Sanctuary or where no magic works. */
export const caughtIn = (field: Field, squares: Squares): string[] =>
  squares.flatMap((square) => {
    const index = indexOf(field, square);
    return (!hasFlag(field, index, SANCTUARY | NO_MAGIC) && field.pieces[index]) || [];
  });

/** Why a spell can never go on these squares, or ''. */
export function whyMisplaced(scene: Scene, field: Field, id: CreatureId, spell: Spell, squares: Squares): string {
  const { name, area = 'joined' } = spell;
  if (!hasItsShape(field, spell, squareAt(field, placeOn(scene, id)), squares))
    return `${name} ${SHAPES[area] ?? 'does not fit there'}.`;
  const indexes = squares.map((square) => indexOf(field, square));
  const zone = zoneOf(spell);
  if (zone === 'ice' && indexes.some((index) => field.pieces[index] || hasFlag(field, index, ICE)))
    return `${name} needs empty squares.`;
  if (zone === 'bridge' && !indexes.every((index) => hasFlag(field, index, WATER | CHASM)))
    return `${name} spans only water or a chasm.`;
  return '';
}

/** A burst needs sight of its centre, and any other area of one square. A line starts beside its caster. */
export function isInSight(scene: Scene, field: Field, id: CreatureId, spell: Spell, squares: Squares): boolean {
  // A wall or a bridge attacks nobody, so it can be cast from a Sanctuary.
  const reach = { ...powerReach(spell, true), ...(zoneOf(spell) && { barredBy: NO_MAGIC }) };
  return (spell.area === 'burst' ? squares.slice(0, 1) : squares).some((square) =>
    reaches(field, reach, placeOn(scene, id), indexOf(field, square), id),
  );
}

// The squares of a boss's great blow.

/** Those that catch most of its quarry and, of equals, are many and near to them. It never falls on its own square. */
export function greatBlowSquares(scene: Scene, field: Field, id: string, { area }: GreatBlow, quarry: Ids): Square[] {
  const from = squareAt(field, placeOn(scene, id));
  const places = quarry.map((each) => placeOn(scene, each)).filter((index) => index >= 0);
  const aims =
    area === 'line'
      ? areaAt(field, 'around', from, from)
      : places.flatMap((index) => areaAt(field, 'burst', from, squareAt(field, index)));
  const areas = (area === 'around' ? [from] : aims).map((aim) =>
    areaAt(field, area, from, aim).filter((square) => !isSame(square, from)),
  );
  const caught = (squares: Square[]): number =>
    squares.filter((square) => places.includes(indexOf(field, square))).length;
  const gap = (squares: Square[]): number =>
    sum(places.map((index) => Math.min(FAR, ...squares.map((square) => distance(square, squareAt(field, index))))));
  return cheapest(areas, (squares) => gap(squares) - FAR * caught(squares) - 2 * squares.length) ?? [];
}
