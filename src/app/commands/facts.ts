// What an action changed, found by comparing the scene before it with the scene after it.

import { isReward } from '../../rules/command-kinds';
import type { Command } from '../../rules/commands';
import { isFoe, isHero } from '../../rules/crypt-master/model/creature';
import { isDead } from '../../rules/crypt-master/queries/stats';
import { carriedBy } from '../../rules/crypt-master/scene/carrying';
import type { Scene } from '../../rules/crypt-master/scene/scene';
import type { Facts } from '../../storage/log-entry';

/** Holds only the kinds of fact that happened, and is `undefined` if none did. */
export function factsOf(command: Command, before: Scene, after: Scene): Facts | undefined {
  if (command.on === 'phone' || command.on === 'realmz') return undefined;
  const facts: Required<Facts> = { slain: 0, fell: [], raised: [], levelled: [], gains: [], found: [], bought: [] };
  for (const [id, now] of after.creatures) {
    const was = before.creatures.get(id);
    if (!was || was === now) continue;
    const died = Number(isDead(after, id)) - Number(isDead(before, id));
    if (isFoe(now) && !now.summoned?.forHeroes) facts.slain += died;
    else if (died) facts[died > 0 ? 'fell' : 'raised'].push(now.name);
    if (!isHero(was) || !isHero(now)) continue;
    if (command.type === 'level-up' && now.level > was.level) facts.levelled.push(now.name);
    const lots = now.gear
      .map(({ item, name, count }) => ({ name, count: count - (carriedBy(was, item)?.count ?? 0) }))
      .filter(({ count }) => count > 0);
    if (command.type === 'buy') facts.bought.push(...lots);
    if (!isReward(command)) continue;
    facts.found.push(...lots);
    const [gold, exp] = [Math.max(0, now.gold - was.gold), now.exp - was.exp];
    if (gold || exp) facts.gains.push({ hero: id, gold, exp });
  }
  const happened = Object.entries(facts).filter(([, fact]) => (Array.isArray(fact) ? fact.length : fact) !== 0);
  return happened.length > 0 ? Object.fromEntries(happened) : undefined;
}
