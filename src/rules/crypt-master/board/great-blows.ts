import { cheapest, isSame } from '../map/squares';
import type { Square } from '../model/board';
import type { GreatBlow } from '../model/content';
import type { CreatureId } from '../model/creature';
import { shownBlows } from '../queries/fight-state';
import type { Scene } from '../scene/scene';
import { areaAt } from './areas';
import { type Field, indexOf, placeOn, squareAt } from './field';
// The squares of a boss's great blow.

/** Those that catch most of its quarry and, of equals, the most floor. It never falls on its own square. */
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
  return cheapest(areas, (squares) => -100 * caught(squares) - squares.length) ?? [];
}

/** The squares on which a great blow will fall. */
export const threatenedOn = (scene: Scene, field: Field): number[] =>
  shownBlows(scene).flatMap(({ stands }) => stands?.squares.map((square) => indexOf(field, square)) ?? []);
