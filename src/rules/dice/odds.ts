import { span, sum } from '../basics';
import type { Dice } from './notation';
import { COMBAT_DIE, type CombatSymbol } from './requests';

/** Every outcome with its exact chance. */
export type Odds = ReadonlyMap<number, number>;

export const certain = (value: number): Odds => new Map([[value, 1]]);

/** Makes one outcome of two. */
type Join = (a: number, b: number) => number;

/** The odds of a second roll that depends on the first. */
export function followedBy(first: Odds, second: (outcome: number) => Odds, join: Join = (_, b) => b): Odds {
  const odds = new Map<number, number>();
  for (const [a, chance] of first) {
    for (const [b, share] of second(a)) {
      const value = join(a, b);
      odds.set(value, (odds.get(value) ?? 0) + chance * share);
    }
  }
  return odds;
}

export const combined = (first: Odds, second: Odds, join: Join): Odds => followedBy(first, () => second, join);

export const mapped = (odds: Odds, change: (outcome: number) => number): Odds =>
  combined(odds, certain(0), (outcome) => change(outcome));

export const summed = (odds: Odds, times: number): Odds =>
  span(1, times).reduce((total) => combined(total, odds, (a, b) => a + b), certain(0));

const dieOdds = (sides: number): Odds => new Map(span(1, sides).map((face) => [face, 1 / sides]));

export const diceOdds = ({ terms, bonus }: Dice, worth: (face: number) => number = (face) => face): Odds =>
  terms.reduce(
    (total, { count, sides, sign }) =>
      combined(total, summed(mapped(dieOdds(sides), worth), count), (a, b) => a + sign * b),
    certain(bonus),
  );

export function combatOdds(count: number, scoring: readonly CombatSymbol[]): Odds {
  const scores = COMBAT_DIE.map((symbol) => Number(scoring.includes(symbol)));
  const oneDie = mapped(dieOdds(scores.length), (face) => scores[face - 1] ?? 0);
  return summed(oneDie, count);
}

export const chanceOfAtLeast = (odds: Odds, least: number): number =>
  sum([...odds].map(([value, chance]) => (value >= least ? chance : 0)));

export const averageOf = (odds: Odds): number => sum([...odds].map(([value, chance]) => value * chance));
