import { signed } from '../../../basics';
import { forbid, type Rolling, refuse } from '../../../dice/rolling';
import { happened, report, say } from '../../../results/telling';
import { powerReach } from '../../board/reach';
import { enemiesOf } from '../../forecasts/targets';
import type { CreatureId, Impact } from '../../model';
import { useOf } from '../../queries';
import { abilitiesOf, change, foeAt, heroOf, isWithoutGm, nameOf, type Scene, subjectOf, targetOf } from '../../scene';
import { openCheck } from '../changes/checks';
import { requireAlive } from '../changes/health';
import { stoppedShort, unchanged } from '../changes/in-vain';
import { deliver } from '../impacts/deliver';
import { doTask } from './attempting';
import { closeIn } from './closing-in';
import { attack } from './combat';
import { exert } from './items';

/** A hero's or a foe's. `topic` is the Lookup entry that allows it. */
function* tryTheft(start: Scene, id: CreatureId, topic: string, named?: string): Rolling<Scene> {
  const reach = powerReach({ range: 1 }, false);
  const aiming = { aim: { target: 'foe' }, reach, what: `${nameOf(start, id)} steals`, named } as const;
  const [scene, [to]] = yield* closeIn(start, id, aiming);
  if (!to) return yield* stoppedShort(scene);
  const { passed } = yield* openCheck(scene, id, { attribute: 'DEX' }, 'to steal');
  yield* happened({ type: 'picked-pocket', who: subjectOf(scene, id), target: targetOf(scene, to), works: passed });
  if (!passed) return yield* unchanged(scene, `${nameOf(scene, id)} gets nothing.`);
  const impact: Impact = { name: 'Theft', origin: 'ability', topic, by: id, marks: [{ do: 'theft' }] };
  return yield* deliver(scene, { to, impact });
}

export function* steal(scene: Scene, id: CreatureId): Rolling<Scene> {
  const thief = foeAt(scene, id);
  if (!thief?.kind.steals) return yield* refuse(`${nameOf(scene, id)} is not a foe that steals.`);
  const topic = `foe/${thief.kindId}`;
  yield* report({ what: 'Steal', topic });
  return yield* tryTheft(scene, id, topic);
}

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
