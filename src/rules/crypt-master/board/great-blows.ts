// The squares of a boss's great blow.

import { sum } from '../../parts';
import { cheapest, distance, isSame } from '../map/squares';
import type { Square } from '../model/board';
import type { GreatBlow } from '../model/content';
import type { CreatureId } from '../model/creature';
import type { Scene } from '../scene/scene';
import { areaAt } from './areas';
import { type Field, indexOf, placeOn, squareAt } from './field';
import { FAR } from './moves';

/** Those that catch most of its quarry and, of equals, come nearest to them. It never falls on its own square. */
export function greatBlowSquares(
  scene: Scene,
  field: Field,
  id: CreatureId,
  { area }: GreatBlow,
  quarry: readonly CreatureId[],
): Square[] {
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
  return cheapest(areas, (squares) => gap(squares) - FAR * caught(squares)) ?? [];
}
