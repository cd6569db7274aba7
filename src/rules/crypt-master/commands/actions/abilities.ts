import { signed } from '../../../basics';
import { forbid, type Rolling, refuse } from '../../../dice/rolling';
import { report, say } from '../../../results/telling';
import { enemiesOf } from '../../forecasts/targets';
import type { CreatureId } from '../../model';
import { useOf } from '../../queries';
import { abilitiesOf } from '../../scene/class-and-gear';
import { change, heroOf, isWithoutGm, type Scene } from '../../scene/scene';
import { requireAlive } from '../changes/health';
import { doTask } from './attempting';
import { attack } from './combat';
import { exert } from './items';
import { tryTheft } from './steal';

const flipped = (ids: readonly string[], id: string): string[] =>
  ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id];

/** Does whatever the ability's button does. */
export function* useAbility(scene: Scene, id: CreatureId, abilityId: string, target?: string): Rolling<Scene> {
  const hero = heroOf(scene, id);
  const [, ability] =
    abilitiesOf(scene.book, hero).find(([key]) => key === abilityId) ??
    (yield* refuse(`${hero.name} has no such ability.`));
  const { name } = ability;
  const topic = `ability/${abilityId}`;
  yield* report({ what: name, headline: name, topic });
  const use = useOf(ability) ?? (yield* refuse(`${name} is always at work, and needs no tap.`));
  const spent = hero.spent.includes(abilityId);
  switch (use.kind) {
    case 'strike':
      return yield* attack(scene, id, { ability: abilityId }, target);
    case 'task':
      return yield* doTask(scene, id, use.task);
    case 'situation': {
      const { dice, once, when } = use.bonus;
      const on = !hero.toggled.includes(abilityId);
      yield* say(on ? `On: ${signed(dice)} attack die ${once ? 'on the next attack' : when}.` : 'Off.');
      return change(scene, id, { toggled: flipped(hero.toggled, abilityId) });
    }
    case 'peace':
      yield* say(spent ? 'Restored.' : 'Lost for this fight.');
      return change(scene, id, { spent: flipped(hero.spent, abilityId) });
    case 'power': {
      yield* requireAlive(scene, id);
      if (ability.steals && (enemiesOf(scene, id).length > 0 || isWithoutGm(scene)))
        return yield* tryTheft(scene, id, topic, target);
      if (spent) yield* forbid(`${name} has been used on this quest.`);
      const paid = ability.oncePerQuest && !spent ? change(scene, id, { spent: [...hero.spent, abilityId] }) : scene;
      return yield* exert(paid, id, use.power, { name, origin: 'ability', topic }, target);
    }
  }
}
