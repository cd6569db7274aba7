import { headline, insist, type Rolling, refuse, report, say } from '../../../dice/rolling';
import { readName } from '../../../typed-input';
import type { HeroPlan } from '../../model/commands';
import type { CreatureId } from '../../model/creature';
import { newHero } from '../../queries/new-hero';
import { isDead } from '../../queries/stats';
import { standInFor } from '../../queries/takers';
import { withSuggestedGains } from '../../scene/levels';
import { heroOf, isInFight, nameOf, place, type Scene } from '../../scene/scene';
import { requireOrigin } from '../creature/sheet';
import { joinFight } from '../fight/combatants';

// Ruling 56: a player whose hero is dead plays a stand-in, who is a hireling that costs nothing.

export function* callStandIn(
  start: Scene,
  id: CreatureId,
  newId: CreatureId,
  plan: Omit<HeroPlan, 'level' | 'gold'>,
): Rolling<Scene> {
  const fallen = heroOf(start, id);
  yield* report({ what: 'Call a stand-in', topic: 'rule/stand-in' });
  if (fallen.hiredBy) yield* refuse('A hireling has no stand-in.');
  if (!isDead(start, id)) yield* refuse(`${fallen.name} is alive.`);
  const other = standInFor(start, id);
  if (other) yield* refuse(`${nameOf(start, other)} already stands in for ${fallen.name}.`);
  if (start.creatures.has(newId)) yield* refuse('That hero already exists.');
  const name = yield* insist(readName(plan.name));
  yield* requireOrigin(start, plan);
  const hero = withSuggestedGains(newHero(start.book, { ...plan, name, level: fallen.level, gold: 0 }));
  const scene = place(start, newId, { ...hero, hiredBy: id });
  yield* headline(`${name} joins`, 'good');
  yield* say(`Play ${name} for this quest. Your share of gold and EXP still goes to ${fallen.name}.`);
  yield* report({ focus: newId });
  // At a live table, the GM's phone seats whoever arrives.
  return !scene.host && isInFight(scene, id) ? yield* joinFight(scene, newId) : scene;
}
