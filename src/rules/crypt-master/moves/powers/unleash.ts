// The gates between a power and its steps: a miss, a contest, the GM's verdict, the target's resistance.
import { confirm, type Rolling, report, roll, say, skippable } from '../../../dice/rolling';
import { listed, signed } from '../../../wording';
import { checkName } from '../../figures/check-odds';
import { contestBonus } from '../../figures/power-odds';
import type { Power } from '../../model/content';
import type { CreatureId } from '../../model/creature';
import { creatureOf, foeAt, nameOf, type Scene } from '../../scene/scene';
import { check } from '../basic/checks';
import { isHere, listenerOf } from './aim';
import type { Delivery } from './power-in-use';
import { runSteps } from './steps';

function* misses({ missDie }: Power, { name }: Delivery): Rolling<boolean> {
  if (!missDie) return false;
  const { total } = yield* roll('todo', 1, missDie, `${name}’s aim`, {
    hint: `It misses on ${missDie}`,
    good: [1, missDie - 1],
  });
  if (total === missDie) {
    yield* report({ total: 'but it misses', tone: 'plain' });
    yield* say(`The d${missDie} came up ${total}: no damage.`);
  }
  return total === missDie;
}

function* losesContest(
  scene: Scene,
  { contest }: Power,
  { name, user, here: [target], level = 1 }: Delivery,
): Rolling<boolean> {
  if (!contest || !user) return false;
  const bonus = contestBonus(contest, creatureOf(scene, user).level, target ? creatureOf(scene, target).level : level);
  const least = Math.max(1, contest.needs - bonus);
  const { total } = yield* roll('todo', 1, contest.sides, name, {
    hint: `${least} or more works`,
    good: [least, contest.sides],
  });
  const levels = bonus ? `, ${signed(bonus)} for levels` : '';
  yield* say(`The d${contest.sides} came up ${total}${levels}, and needed ${contest.needs} or more.`);
  if (total < least) yield* say('It stands its ground.');
  return total < least;
}

function* reaches(scene: Scene, { verdict, resist }: Power, delivery: Delivery, id: CreatureId): Rolling<boolean> {
  const name = nameOf(scene, id);
  const obvious = verdict?.always !== undefined && verdict.always === foeAt(scene, id)?.kind.type;
  if (verdict && !obvious && !(yield* confirm('todo', `Does the GM judge ${name} ${verdict.is}?`))) {
    yield* say(`${name} is not ${verdict.is}, and is unharmed.`);
    return false;
  }
  if (!resist) return true;
  const { passed, account } = yield* check(scene, id, resist, `against ${delivery.name}`);
  yield* say(`${name} ${passed ? 'resists' : 'is caught'} (${account}).`);
  return !passed;
}

function* passGates(scene: Scene, power: Power, delivery: Delivery): Rolling<Scene> {
  if ((yield* misses(power, delivery)) || (yield* losesContest(scene, power, delivery))) return scene;
  const here: CreatureId[] = [];
  for (const id of delivery.here) if (yield* reaches(scene, power, delivery, id)) here.push(id);
  return here.length > 0 || delivery.tell ? yield* runSteps(scene, power.steps, { ...delivery, here }) : scene;
}

function opening(
  scene: Scene,
  { target, only, contest, verdict, resist }: Power,
  user: CreatureId,
  targets: readonly string[],
): string {
  const listener = target === 'party' ? 'the party' : listenerOf(scene, user, targets, target === 'ally');
  const subject = target === 'foes' ? 'a target' : 'the target';
  const conditions = [
    only && !contest && `if ${subject} is ${listed(only, 'or')}`,
    verdict && `if ${subject} is ${verdict.is}`,
    resist && `unless ${subject} passes ${checkName(resist)}`,
  ];
  return `Tell ${listener}: ${conditions.map((condition) => (condition ? `${condition}, ` : '')).join('')}`;
}

/** Carries a power to its targets. When none is on this phone, the player may leave its dice to the table. */
export function* deliver(
  scene: Scene,
  power: Power,
  targets: readonly string[],
  from: Omit<Delivery, 'here' | 'tell'>,
): Rolling<Scene> {
  const here = targets.filter((target) => isHere(scene, target));
  const tell = from.user && here.length < targets.length ? opening(scene, power, from.user, targets) : undefined;
  const rule = passGates(scene, power, { ...from, here, tell });
  const after = here.length > 0 ? yield* rule : yield* skippable(rule);
  if (!after) yield* say('The rest is rolled at the table.');
  return after ?? scene;
}
