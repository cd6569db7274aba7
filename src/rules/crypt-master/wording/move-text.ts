// What is said of a creature's move.

import { signed } from '../../basics';
import { type CreatureId, MOVE_DIE } from '../model';
import { statOf } from '../queries';
import { conditionsOn } from '../scene/conditions';
import { isVeiled, type Scene } from '../scene/scene';
import { hindranceOf, thisTurnOf } from '../turn/state';

export const moveRollsOf = (scene: Scene, id: CreatureId): number =>
  Math.max(1, ...conditionsOn(scene, id).map(({ moveRolls = 1 }) => moveRolls));

/** `d8+3`, or `d8+3 ×2` for one who rolls twice. */
export function moveDiceText(scene: Scene, id: CreatureId): string {
  const [bonus, rolls] = [statOf(scene, id, 'Move'), moveRollsOf(scene, id)];
  return `d${MOVE_DIE}${bonus ? signed(bonus) : ''}${rolls > 1 ? ` ×${rolls}` : ''}`;
}

/** The same for a result, which must not state a hidden figure. */
export const publicMoveDice = (scene: Scene, id: CreatureId): string =>
  isVeiled(scene, id) ? `d${MOVE_DIE} + Move` : moveDiceText(scene, id);

/** `moves 9`; with real dice, `moves d8+3`. */
export const moveText = (scene: Scene, id: CreatureId): string =>
  hindranceOf(scene, id, 'move') ?? `moves ${thisTurnOf(scene, id).squares ?? moveDiceText(scene, id)}`;
