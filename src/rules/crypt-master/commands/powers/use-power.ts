// Using a power: a miss, a contest, the targets' preconditions, then its steps.

import { signed } from '../../../basics';
import { type Rolling, roll, skippable } from '../../../dice/rolling';
import { totalHeading } from '../../../results/event-words';
import { aside, happened, headWith, report, say } from '../../../results/telling';
import { contestBonus } from '../../forecasts/power-odds';
import type { CreatureId, Power } from '../../model';
import { creatureOf, foeAt, landsAtOnce, queueImpact, type Scene, subjectOf } from '../../scene/scene';
import { meetsPreconditions } from '../impacts/preconditions';
import { impactOf, type PowerInUse, type Source } from './power-in-use';
import { runSteps } from './steps';

function* misses({ missDie }: Power, { name, told }: PowerInUse): Rolling<boolean> {
  if (!missDie || told) return false;
  const { total } = yield* roll('aim', 1, missDie, `${name}’s aim`, {
    hint: `It misses on ${missDie}`,
    good: [1, missDie - 1],
  });
  if (total === missDie) {
    yield* report({ total: 'but it misses', tone: 'plain' });
    yield* say(`The d${missDie} came up ${total}: no damage.`);
  }
  return total === missDie;
}

function* losesContest(scene: Scene, { contest }: Power, use: PowerInUse): Rolling<boolean> {
  if (!contest || !use.by) return false;
  const against = scene.creatures.get(use.targets[0] ?? '')?.level ?? use.level ?? 1;
  const bonus = contestBonus(contest, creatureOf(scene, use.by).level, against);
  const least = Math.max(1, contest.needs - bonus);
  const { total } = yield* roll('contest', 1, contest.sides, use.name, {
    hint: `${least} or more works`,
    good: [least, contest.sides],
  });
  const levels = bonus ? `, ${signed(bonus)} for levels` : '';
  yield* aside(`The d${contest.sides} came up ${total}${levels}, and needed ${contest.needs} or more.`);
  if (total >= least) return false;
  yield* say('It stands its ground.');
  for (const id of use.targets) yield* happened({ type: 'resisted', who: subjectOf(scene, id) });
  return true;
}

/** Targets on this phone meet the preconditions first, so that nobody rolls the dice of a spell that they all resist. */
function* carry(scene: Scene, power: Power, use: PowerInUse, open: boolean): Rolling<Scene> {
  if ((yield* misses(power, use)) || (yield* losesContest(scene, power, use))) return scene;
  const targets: string[] = [];
  for (const id of use.targets) {
    if (!landsAtOnce(scene, id) || (yield* meetsPreconditions(scene, id, impactOf(use, []), open))) targets.push(id);
  }
  if (targets.length === 0) return scene;
  // A bare check has no marks, and must still reach those who are to roll it.
  const away = targets.filter((id) => !landsAtOnce(scene, id) && power.steps.length === 0);
  const asked = away.reduce(
    (sofar, to) => queueImpact(sofar, { to, impact: impactOf(use, []), listener: use.listener }),
    scene,
  );
  const landed = yield* runSteps(asked, power.steps, targets.length < use.targets.length ? { ...use, targets } : use);
  yield* headWith(totalHeading);
  return landed;
}

/**
 * Carries a power to its targets. When all must be told aloud, the player may leave its dice to the table. With `open`,
 * a target's check is the headline.
 */
export function* usePower(scene: Scene, power: Power, use: PowerInUse, open = false): Rolling<Scene> {
  const rule = carry(scene, power, use, open);
  const after = use.targets.some((id) => scene.creatures.has(id)) ? yield* rule : yield* skippable(rule);
  if (!after) yield* say('The rest is rolled at the table.');
  return after ?? scene;
}

/** How a power is used by one creature on targets that it has chosen. */
export function aimedBy(
  scene: Scene,
  by: CreatureId,
  power: Power,
  source: Source,
  targets: readonly string[],
): PowerInUse {
  const { target, verdict, resist } = power;
  // The kind of a target that can be seen was settled when it was chosen.
  const only =
    targets.some((id) => !scene.creatures.has(id)) && !power.contest && targets.length === 1 ? power.only : undefined;
  const check = target === 'ally' ? power.check : undefined;
  const gates = only || verdict || resist || check ? { only, verdict, resist, check } : undefined;
  const listener = target === 'party' ? 'the party' : target === 'ally' || foeAt(scene, by) ? 'them' : 'the GM';
  const { name, origin, topic } = source;
  return { name, origin, topic, by, targets, gates, listener, several: target === 'foes' };
}
