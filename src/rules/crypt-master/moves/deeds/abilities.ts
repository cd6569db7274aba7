import { forbid, type Rolling, refuse, report, say } from '../../../dice/rolling';
import { signed } from '../../../wording';
import type { CreatureId } from '../../model/creature';
import { abilitiesOf, change, heroOf, type Scene } from '../../scene/scene';
import { attemptTask } from '../basic/checks';
import { requireAlive } from '../basic/health';
import { attack } from './combat';
import { exert } from './items';

const flipped = (ids: readonly string[], id: string): string[] =>
  ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id];

/** Does whatever the ability's button does. */
export function* useAbility(scene: Scene, id: CreatureId, abilityId: string): Rolling<Scene> {
  const hero = heroOf(scene, id);
  const [, ability] =
    abilitiesOf(scene.book, hero).find(([key]) => key === abilityId) ??
    (yield* refuse(`${hero.name} has no such ability.`));
  const { name, bonus, use } = ability;
  const topic = `ability/${abilityId}`;
  yield* report({ what: name, headline: name, topic });
  if (ability.strike) return yield* attack(scene, id, { ability: abilityId });
  if (ability.attempts) return yield* attemptTask(scene, id, ability.attempts);
  if (bonus) {
    const toggled = flipped(hero.toggled, abilityId);
    const on = toggled.includes(abilityId);
    yield* say(on ? `On: ${signed(bonus.dice)} attack die ${bonus.once ? 'on the next attack' : bonus.when}.` : 'Off.');
    return change(scene, id, { toggled });
  }
  if (ability.peaceful) {
    yield* say(hero.spent.includes(abilityId) ? 'Restored.' : 'Lost for this fight.');
    return change(scene, id, { spent: flipped(hero.spent, abilityId) });
  }
  if (!use) return yield* refuse(`${name} is always at work, and needs no tap.`);
  yield* requireAlive(scene, id);
  const spent = hero.spent.includes(abilityId);
  if (spent) yield* forbid(`${name} has been used on this quest.`);
  const paid = ability.oncePerQuest && !spent ? change(scene, id, { spent: [...hero.spent, abilityId] }) : scene;
  return yield* exert(paid, id, use, { name, origin: 'ability', topic });
}
