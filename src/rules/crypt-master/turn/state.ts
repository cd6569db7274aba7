import type { Acting, CreatureId } from '../model/creature';
import { groupName } from '../queries/foe-names';
import { isDead } from '../queries/stats';
import type { Scene } from '../scene/scene';
import { changeFight, foeAt, isEnemy, isHeldStill, isInFight, nameOf } from '../scene/scene';
import { turnOrder } from './order';

// Ruling 55: foes of one kind who are next to each other in the order take their turns together.

/** `first`, and the foes who would share its turn. `acted` are passed over, as are those who can take no turn. */
export function groupLedBy(scene: Scene, first: string, acted: readonly string[]): string[] {
  const kindId = foeAt(scene, first)?.kindId;
  if (!kindId) return [first];
  const order = turnOrder(scene);
  const waiting = order
    .slice(order.indexOf(first) + 1)
    .filter((id) => !acted.includes(id) && !isDead(scene, id) && !isHeldStill(scene, id));
  const end = waiting.findIndex(
    (id) => foeAt(scene, id)?.kindId !== kindId || isEnemy(scene, id) !== isEnemy(scene, first),
  );
  return [first, ...(end < 0 ? waiting : waiting.slice(0, end))];
}

/** The foes whose turn it is. A fight from format 2 names only one. */
export function actingFoes(scene: Scene): Acting[] {
  const { current, acting } = scene.fight;
  if (!current || !foeAt(scene, current)) return [];
  return (acting ?? [{ id: current }]).filter(({ id }) => isInFight(scene, id));
}

/** Whose turn it is: one name, or a group's. */
export function turnHolderName(scene: Scene): string {
  const { current = '', acting } = scene.fight;
  return acting
    ? groupName(
        scene,
        actingFoes(scene).map(({ id }) => id),
      )
    : nameOf(scene, current);
}

export const hasTheTurn = (scene: Scene, id: string): boolean =>
  scene.fight.current === id || actingFoes(scene).some((each) => each.id === id);

/** Notes what a foe has done with the turn in hand. Out of its turn, nothing is noted. */
export function withActing(scene: Scene, id: CreatureId, done: Omit<Acting, 'id'>): Scene {
  const { acting } = scene.fight;
  return acting?.some((each) => each.id === id)
    ? changeFight(scene, { acting: acting.map((each) => (each.id === id ? { ...each, ...done } : each)) })
    : scene;
}
