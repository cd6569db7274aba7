// Who in the party does things, between fights.

import type { CreatureId, Trial } from '../model';
import { living, prospectOf, trialCheck } from '../queries';
import { isHeroAt, type Scene } from '../scene/scene';
import { fightersOf } from '../turn/order';

/** The living heroes in the party, on whichever phone. */
export const heroesAble = (scene: Scene): CreatureId[] =>
  living(scene, fightersOf(scene)).filter((id) => isHeroAt(scene, id));

/** The highest roll that passes, for one hero. */
function needsOf(scene: Scene, id: CreatureId, trial: Trial): number {
  const check = trialCheck(scene, id, trial);
  return check ? prospectOf(scene, id, check).needs : 0;
}

/** Best first. Equals keep their order. */
export const rankedFor = (scene: Scene, ids: readonly CreatureId[], trial: Trial): CreatureId[] =>
  ids.toSorted((a, b) => needsOf(scene, b, trial) - needsOf(scene, a, trial));
