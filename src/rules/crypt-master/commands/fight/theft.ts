import type { Rolling } from '../../../dice/rolling';
import type { CreatureId } from '../../model/creature';
import type { Impact } from '../../model/impact';
import type { Scene } from '../../scene/scene';
import { change, foeAt } from '../../scene/scene';
import { deliver } from '../impacts/deliver';

/** Ruling 53: what a thief took goes back to its owners. */
export function* returnStolen(start: Scene, id: CreatureId): Rolling<Scene> {
  const { name, stolen } = foeAt(start, id) ?? {};
  if (!stolen) return start;
  let scene = change(start, id, { stolen: undefined });
  for (const { owner, ...item } of stolen) {
    const marks: Impact['marks'] = [{ do: 'gift', items: [item] }];
    ({ scene } = yield* deliver(scene, { to: owner, impact: { name: `Back from ${name}`, origin: 'table', marks } }));
  }
  return scene;
}
