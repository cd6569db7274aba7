import { diceOf } from '../../dice/notation';
import {
  averageOf,
  certain,
  combatOdds,
  combined,
  diceOdds,
  followedBy,
  mapped,
  type Odds,
  summed,
} from '../../dice/odds';
import { clamp, sum } from '../../parts';
import { percent } from '../../wording';
import type { Power, Step } from '../model/content';
import type { CreatureId } from '../model/creature';
import type { Book } from '../scene/rulebook';
import { creatureOf, type Scene } from '../scene/scene';
import { prospectOf } from './check-odds';
import { afterDefence, threatOf, threatText } from './combat-odds';
import { hitPointsLeft } from './stats';

export const contestBonus = (contest: NonNullable<Power['contest']>, level: number, against: number): number =>
  (level - against) * (level > against ? contest.perLevelOver : contest.perLevelUnder);

function chanceOfAnswer(book: Book, step: Step): number {
  if (step.do !== 'summon') return 1;
  const { rows, sides } = book.spellTables[step.table];
  return sum(rows.map(({ upTo, cost }, row) => (cost === undefined ? upTo - (rows[row - 1]?.upTo ?? 0) : 0))) / sides;
}

/** The chance that a power, once set off, comes through its own dice. The target's resistance is not counted. */
export function chanceToLand(book: Book, { missDie, contest, steps }: Power, level: number, against = 1): number {
  const aim = missDie ? 1 - 1 / missDie : 1;
  const won = contest
    ? clamp((contest.sides + 1 - contest.needs + contestBonus(contest, level, against)) / contest.sides, 0, 1)
    : 1;
  return steps.reduce((chance, step) => chance * chanceOfAnswer(book, step), aim * won);
}

const atLeastNone = (odds: Odds): Odds => mapped(odds, (value) => Math.max(0, value));

/** One step's damage to one target: at the centre of a blast, and under a whole volley. */
function stepDamage(step: Step, defended: (damage: Odds, undefendable?: boolean) => Odds): Odds | undefined {
  switch (step.do) {
    case 'blast':
      return defended(combatOdds(step.dice, ['skull']), step.undefendable);
    case 'damage': {
      const worth = (face: number): number => face - Number(face <= (step.weakUpTo ?? 0));
      return defended(atLeastNone(diceOdds(diceOf(step.amount), worth)), step.undefendable);
    }
    case 'volley': {
      const skulls = followedBy(diceOdds(diceOf(step.dice)), (dice) => combatOdds(dice, ['skull']));
      const arrow = defended(skulls, step.undefendable);
      return followedBy(diceOdds(diceOf(step.shots)), (shots) => summed(arrow, shots));
    }
    case 'effect':
    case 'heal':
    case 'cure':
    case 'afflict':
    case 'slay':
    case 'tell':
    case 'summon':
    case 'dispel':
    case 'counter':
      return undefined;
    default:
      return step satisfies never;
  }
}

function total(parts: (Odds | undefined)[]): Odds | undefined {
  const harmful = parts.filter((odds) => odds !== undefined);
  return harmful.length > 0 ? harmful.reduce((all, odds) => combined(all, odds, (a, b) => a + b)) : undefined;
}

/** The average damage when it lands, before defence. */
export function averageDamage({ steps }: Power): number | undefined {
  const odds = total(steps.map((step) => stepDamage(step, (damage) => damage)));
  return odds && averageOf(odds);
}

/** What a power promises against one creature on this phone, given the chance that it is set off at all. */
export function forecast(scene: Scene, user: CreatureId, power: Power, target: CreatureId, setOff: number): string {
  const unresisted = power.resist ? 1 - prospectOf(scene, target, power.resist).chance : 1;
  const levels = [creatureOf(scene, user).level, creatureOf(scene, target).level] as const;
  const lands = setOff * chanceToLand(scene.book, power, ...levels) * unresisted;
  const dealt = total(
    power.steps.map((step) =>
      step.do === 'slay'
        ? certain(hitPointsLeft(scene, target))
        : stepDamage(step, (damage, undefendable) => afterDefence(scene, target, damage, undefendable)),
    ),
  );
  if (!dealt) return `${percent(lands)} to land`;
  const { wound, kill } = threatOf(scene, target, dealt);
  return threatText({ wound: wound * lands, kill: kill * lands });
}
