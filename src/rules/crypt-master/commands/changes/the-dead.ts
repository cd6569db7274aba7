import { forbid, type Rolling } from '../../../dice/rolling';
import type { CreatureId } from '../../model';
import { isDead } from '../../queries';
import { nameOf, type Scene } from '../../scene';

/** The table may overrule, as when the party sells a dead hero's armor to pay for the raising. */
export function* forbidIfDead(scene: Scene, id: CreatureId, verb: string): Rolling<void> {
  if (isDead(scene, id)) yield* forbid(`${nameOf(scene, id)} is dead and cannot ${verb}.`);
}
