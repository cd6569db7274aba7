import { scene, send, switchHero } from '../../app/heroes';
import type { TableAction } from '../../rules/crypt-master/moves/fight/perform';
import { foeAt } from '../../rules/crypt-master/scene/scene';

/** When the turn passes to a hero on this phone, Play, Spells and Gear follow it. */
export async function run(action: TableAction): Promise<boolean> {
  const before = scene.value.fight.current;
  const done = await send({ game: 'crypt-master', action });
  const { current = '' } = scene.value.fight;
  if (current !== before && scene.value.creatures.has(current) && !foeAt(scene.value, current)) switchHero(current);
  return done;
}
