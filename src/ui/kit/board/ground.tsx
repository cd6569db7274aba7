// What a room's own ground looks like.

import { isAmong, isInside, plus, STEPS } from '../../../rules/crypt-master/map/squares';
import type { DungeonLook, Layout, Square } from '../../../rules/crypt-master/model';
import { type EmblemId, emblemPath } from '../look';

/** What stands on a square of rock that is clear of the walls. Where there is nothing, it is a pillar. */
const PROPS: Record<DungeonLook, (EmblemId | undefined)[]> = {
  mine: ['foe/earth-elemental', 'prop/wagon'],
  tomb: [undefined, 'prop/coffin'],
  shore: ['prop/barrel', 'prop/crate'],
  hall: [undefined, 'prop/bookshelf'],
  sand: [undefined, 'prop/jar'],
  stage: ['prop/crate', undefined],
};

/** The rock that is not joined to the room's edge. */
export function freeRock(layout: Layout): Square[] {
  const { rock = [] } = layout;
  const around = (square: Square): Square[] => Object.values(STEPS).map((step) => plus(square, step));
  const walls = new Set(rock.filter((square) => !around(square).every((each) => isInside(layout, each))));
  for (const wall of walls) for (const square of rock) if (isAmong(around(wall), square)) walls.add(square);
  return rock.filter((square) => !walls.has(square));
}

const propOn = ([x, y]: Square, look?: DungeonLook): EmblemId | undefined => look && PROPS[look][(x + y) % 2];

/** Its name, and its class on the board. `free` is the room's free rock. */
export function groundOf(
  layout: Layout,
  free: readonly Square[],
  square: Square,
  look?: DungeonLook,
): [name?: string, look?: string] {
  const name = (['rock', 'water', 'chasm'] as const).find((each) => isAmong(layout[each], square));
  return [name, isAmong(free, square) ? (propOn(square, look) ? 'prop' : 'pillar') : name];
}

export const Props = ({ free, look }: { free: readonly Square[]; look?: DungeonLook }): VNode[] =>
  free.flatMap(([x, y]) => {
    const [prop, transform] = [propOn([x, y], look), `translate(${20 * x - 8} ${20 * y - 8}) scale(.095)`];
    return prop ? <path class="prop" d={emblemPath(prop)} transform={transform} /> : [];
  });
