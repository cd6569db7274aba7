// The party between dungeons.

import { sum } from '../../basics';
import type { CreatureId } from '../model';
import { heroIds, heroOf, placeNow, type Scene } from '../scene';
import { living } from './stats';

/** The adventure on the Table has reached an ending. */
export const hasEnded = (scene: Scene): boolean =>
  Boolean(scene.fight.dungeon?.ending ?? placeNow(scene)?.adventure.run?.ending);

export const isInTown = (scene: Scene): boolean => scene.fight.inTown === true && hasEnded(scene);

/** Those whose gold is pooled for a purchase. A dead hero's is kept for the raising, and a hireling's is his own. */
export const poolersOf = (scene: Scene): CreatureId[] =>
  living(scene, heroIds(scene)).filter((id) => !heroOf(scene, id).hiredBy);

export const pooled = (scene: Scene): number => sum(poolersOf(scene).map((id) => heroOf(scene, id).gold));

/** What a hero can spend: in town with the party, all that it pools. */
export function fundsOf(scene: Scene, id: CreatureId): number {
  const others = isInTown(scene) ? poolersOf(scene).filter((each) => each !== id) : [];
  return sum([id, ...others].map((each) => heroOf(scene, each).gold));
}
