import { signed } from '../../wording';
import type { Acting, CreatureId } from '../model/creature';
import type { Activity } from '../model/vocabulary';
import { MOVE_DIE } from '../model/vocabulary';
import { isDead, statOf } from '../queries/stats';
import type { Scene } from '../scene/scene';
import { conditionsOn, foeAt, isVeiled } from '../scene/scene';

// What is said of a foe in its turn.

/** Why the foe cannot do this now, such as `asleep`. */
export function hindranceOf(scene: Scene, id: CreatureId, activity: Activity): string | undefined {
  const foe = foeAt(scene, id);
  if (isDead(scene, id)) return 'dead';
  const held = conditionsOn(scene, id).find(({ bars }) => bars?.includes(activity));
  if (held) return held.adjective;
  if (scene.creatures.get(id)?.missesTurn) return 'misses this turn';
  return activity === 'move' && foe?.kind.immobile ? 'never moves' : undefined;
}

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
export const moveText = (scene: Scene, { id, squares }: Acting): string =>
  hindranceOf(scene, id, 'move') ?? `moves ${squares ?? moveDiceText(scene, id)}`;
