// The question that settles whom an attack or a power is aimed at.

import { listed } from '../../../basics';
import type { Option } from '../../../dice/requests';
import { chooseSome, done, forbid, type Rolling, refuse } from '../../../dice/rolling';
import { type Aim, alliesOf, candidatesFor, enemiesOf, guestsInFight, sideOf, suits } from '../../forecasts/targets';
import { type Creature, type CreatureId, ELSEWHERE, MOST_COMBATANTS, type Power, type Step } from '../../model';
import { hitPointsLeft, living, peaceOf, statOf } from '../../queries';
import { foeAt, guestAt, isEnemy, isMasked, knowsEveryone, nameOf, partyOf, type Scene, traitsOf } from '../../scene';
import { stepKind } from '../../traits/steps';

/** A target to choose. Its detail is worked out when it is shown: exact odds are costly, and a simulated fight reads none. */
class TargetOption implements Option {
  constructor(
    readonly id: string,
    readonly label: string,
    private readonly describe: (id: string) => string | undefined,
  ) {}

  get detail(): string | undefined {
    return this.describe(this.id);
  }
}

function detailOf(scene: Scene, actor: CreatureId, id: string, odds?: (id: CreatureId) => string): string | undefined {
  const creature = scene.creatures.get(id);
  if (!creature) return 'not on this phone';
  if (isMasked(scene, id)) return undefined;
  const aura = foeAt(scene, actor) && peaceOf(scene.book, creature);
  const health = `HP ${hitPointsLeft(scene, id)}/${statOf(scene, id, 'HP')}`;
  return [health, odds?.(id), aura?.[1].name].filter(Boolean).join(' · ');
}

function wholeParty(scene: Scene, actor: CreatureId): string[] {
  if (isEnemy(scene, actor)) return alliesOf(scene, actor);
  const summoned = sideOf(scene, false).filter((id) => foeAt(scene, id) && id !== actor);
  // At a live table everyone is known, so only those on paper are told.
  return [
    ...living(scene, [...partyOf(scene, actor), ...summoned]),
    ...(scene.remote.size > 0 || knowsEveryone(scene) ? guestsInFight(scene) : [ELSEWHERE]),
  ];
}

/** Ruling 42: something for one type of creature needs one in the fight. Overruled, it can be aimed at any. */
function* requireType(scene: Scene, actor: CreatureId, aim: Aim, what: string): Rolling<Aim> {
  if (!aim.only) return aim;
  const enemies = enemiesOf(scene, actor);
  const known =
    enemies.length > 0 ? enemies.map((id) => traitsOf(scene, actor, id)) : [traitsOf(scene, actor)].filter(Boolean);
  if (known.length === 0 || known.some((traits) => suits(aim, traits))) return aim;
  yield* forbid(`${what} needs a foe that is ${listed(aim.only, 'or')}, and there is none in the fight.`);
  return { ...aim, only: undefined };
}

/** Settles whom something is aimed at, and asks only when there is a choice to make. `narrow` keeps those in reach. */
export function* takeAim(
  scene: Scene,
  actor: CreatureId,
  aim: Aim,
  what: string,
  odds?: (id: CreatureId) => string,
  narrow: (ids: string[]) => Rolling<string[]> = done,
): Rolling<readonly string[]> {
  if (aim.target === 'self') return [actor];
  if (aim.target === 'party') return wholeParty(scene, actor);
  const all = candidatesFor(scene, actor, yield* requireType(scene, actor, aim, what));
  if (all.length === 0) yield* refuse('There is no foe here.');
  const candidates = yield* narrow(all);
  // The board does not show whom a volley can reach, so one that leaves some out is not fired unasked.
  if ((aim.target === 'foes' ? all : candidates).length === 1) return candidates;
  const describe = (id: string): string | undefined => detailOf(scene, actor, id, odds);
  const options = candidates.map(
    (id) => new TargetOption(id, id === actor ? 'Me' : nameOf(scene, id) || 'Someone else', describe),
  );
  const most = aim.target === 'foes' ? Math.min(aim.mostTargets ?? MOST_COMBATANTS, options.length) : 1;
  const question = `${what}: choose ${most > 1 ? 'the targets' : 'a target'}`;
  const chosen = yield* chooseSome('targets', question, options, most);
  return chosen.length > 0 ? chosen : yield* refuse(`${what} needs a target.`);
}

/** Why a step that mends has nothing to mend, or '' if it has. Unset for any other step. */
export function futility(creature: Pick<Creature, 'damage' | 'ailments'>, step: Step): string | undefined {
  const whyNot = stepKind(step).futility;
  return whyNot === 'none' ? undefined : whyNot(step, creature);
}

/** Whether someone else on the user's side is known to have a wound or an ailment that this would mend. */
export const isNeededByAlly = (scene: Scene, actor: CreatureId, power: Power): boolean =>
  candidatesFor(scene, actor, power).some((id) => {
    const { damage = 0, ailments = [] } = scene.creatures.get(id) ?? guestAt(scene, id) ?? {};
    return id !== actor && power.steps.some((step) => futility({ damage, ailments }, step) === '');
  });

/** Ruling 42: healing the unhurt and curing the healthy are refused before anything is spent. */
export function* requireNeed(scene: Scene, { steps }: Power, targets: readonly string[]): Rolling<void> {
  const reasons = targets.map((id) => {
    const creature = isMasked(scene, id) ? undefined : scene.creatures.get(id);
    const whys = steps.map((step) => (creature && futility(creature, step)) ?? '');
    return whys.length > 0 && whys.every(Boolean) ? `${creature?.name} is ${listed(whys)}` : '';
  });
  if (reasons.every(Boolean)) yield* forbid(`${listed(reasons)}.`);
}
