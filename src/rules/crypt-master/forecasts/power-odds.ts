import { clamp, memoized, percent } from '../../basics';
import { averageOf, certain, combined, type Odds } from '../../dice/odds';
import type { Book } from '../book';
import type { CreatureId, Power } from '../model';
import { afterDefence, hitPointsLeft, prospectOf, type Threat, threatOf, threatText } from '../queries';
import { creatureOf, type Scene } from '../scene';
import { type Defence, stepKind } from '../traits/steps';

export const contestBonus = (contest: NonNullable<Power['contest']>, level: number, against: number): number =>
  (level - against) * (level > against ? contest.perLevelOver : contest.perLevelUnder);

/** The chance that a power, once set off, comes through its own dice. The target's resistance is not counted. */
export function chanceToLand(book: Book, { missDie, contest, steps }: Power, level: number, against = 1): number {
  const aim = missDie ? 1 - 1 / missDie : 1;
  const won = contest
    ? clamp((contest.sides + 1 - contest.needs + contestBonus(contest, level, against)) / contest.sides, 0, 1)
    : 1;
  return steps.reduce((chance, step) => chance * (stepKind(step).chance?.(step, book) ?? 1), aim * won);
}

/** The damage of all its steps to one target. `fatal` stands for a step that kills outright. */
function damageOf(steps: Power['steps'], defended: Defence, fatal?: Odds): Odds | undefined {
  const parts = steps
    .map((step) => {
      const { damage } = stepKind(step);
      return damage === 'none' ? undefined : damage === 'fatal' ? fatal : damage(step, defended);
    })
    .filter((odds) => odds !== undefined);
  return parts.length > 0 ? parts.reduce((all, odds) => combined(all, odds, (a, b) => a + b)) : undefined;
}

/** Play weighs up a caster's spells after every tap. */
const averageOfSteps = memoized((steps: Power['steps']): number | undefined => {
  const odds = damageOf(steps, (damage) => damage);
  return odds && averageOf(odds);
});

/** The average damage when it lands, before defence. */
export const averageDamage = ({ steps }: Power): number | undefined => averageOfSteps(steps);

type Prospect = [scene: Scene, user: CreatureId, power: Power, target: CreatureId, setOff: number];

/**
 * What a power promises against one creature on this phone, if `setOff` is the chance that it is set off at all.
 * One that does no damage has only its chance to land.
 */
export function powerThreat(...[scene, user, power, target, setOff]: Prospect): Threat | number {
  const unresisted = power.resist ? 1 - prospectOf(scene, target, power.resist).chance : 1;
  const levels = [creatureOf(scene, user).level, creatureOf(scene, target).level] as const;
  const lands = setOff * chanceToLand(scene.book, power, ...levels) * unresisted;
  const defended: Defence = (damage, undefendable) => afterDefence(scene, target, damage, undefendable);
  const dealt = damageOf(power.steps, defended, certain(hitPointsLeft(scene, target)));
  if (!dealt) return lands;
  const { wound, kill } = threatOf(scene, target, dealt);
  return { wound: wound * lands, kill: kill * lands };
}

export function forecast(...prospect: Prospect): string {
  const threat = powerThreat(...prospect);
  return typeof threat === 'number' ? `${percent(threat)} to land` : threatText(threat);
}
