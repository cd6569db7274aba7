import { accepted, grouped, plainSigns, type Reading, rejected, sum } from '../basics';

export const MOST_DICE = 100;
const MOST_SIDES = 1000;
const MOST_BONUS = 1_000_000;
const LONGEST = 200;

export interface Dice {
  terms: { count: number; sides: number; sign: 1 | -1 }[];
  bonus: number;
}

const EXAMPLE = 'Write dice like 3d6+2, or 4c for combat dice.';

/** A run of signs is one sign, as in `1d20+-5`. */
const tidy = (typed: string): string =>
  plainSigns(typed)
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/[+-](?: ?[+-])+/g, (signs) => (signs.split('-').length % 2 ? '+' : '-'));

/** Reads `3d6+2`, `2D6 − 1`, `d%`, `2d8+1d4` or a plain number. */
export function readDice(typed: string, example = EXAMPLE): Reading<Dice> {
  if (typed.length > LONGEST) return rejected(`That is too long for a roll. ${example}`);
  const text = tidy(typed);
  if (!text) return rejected(`Type a roll first. ${example}`);
  const dice: Dice = { terms: [], bonus: 0 };
  for (const term of text.split(/(?=[+-])/)) {
    const match = /^([+-]?) ?(\d*) ?(?:(d) ?(\d*|%))? ?$/.exec(term);
    const [, minus, count, isDie, sides] = match ?? [];
    if (!count && !isDie) return rejected(`“${term.trim()}” is not a die or a whole number. ${example}`);
    const sign = minus === '-' ? -1 : 1;
    if (!isDie) dice.bonus += sign * Number(count);
    else if (!sides) return rejected(`“${term.trim()}” does not say how many sides. ${example}`);
    else dice.terms.push({ count: Number(count || 1), sides: sides === '%' ? 100 : Number(sides), sign });
  }
  if (dice.terms.some(({ sides }) => sides < 2 || sides > MOST_SIDES))
    return rejected(`A die has from 2 to ${grouped(MOST_SIDES)} sides.`);
  if (dice.terms.some(({ count }) => count < 1) || sum(dice.terms.map(({ count }) => count)) > MOST_DICE)
    return rejected(`Roll from 1 to ${MOST_DICE} dice at a time.`);
  return Math.abs(dice.bonus) <= MOST_BONUS ? accepted(dice) : rejected(`Add ${grouped(MOST_BONUS)} at most.`);
}

/** The count in `4c`, `4 cd` or `4 combat dice`; `undefined` for anything else. */
export function combatDiceIn(typed: string): number | undefined {
  const match = /^(\d*) ?(?:c|cd|dc|combat(?: di[c]?e)?)$/.exec(tidy(typed));
  return match ? Number(match[1] || 1) : undefined;
}

/**
 * The count in `4c`, `4 combat dice` or `4c+1`: as everywhere in the game, a bonus is more dice.
 * Gives `undefined` if no combat dice are named.
 */
export function readCombatDice(typed: string): Reading<number> | undefined {
  const terms = tidy(typed)
    .split(/(?=[+-])/)
    .map((term) => ({ sign: term.startsWith('-') ? -1 : 1, text: term.replace(/^[+-]/, '').trim() }));
  if (terms.every(({ text }) => combatDiceIn(text) === undefined)) return undefined;
  const count = sum(terms.map(({ sign, text }) => sign * (combatDiceIn(text) ?? Number(/^\d+$/.exec(text)?.[0]))));
  if (Number.isNaN(count)) return rejected('Combat dice add only to each other or to a whole number, as in 4c+1.');
  return count >= 1 && count <= MOST_DICE ? accepted(count) : rejected(`Roll from 1 to ${MOST_DICE} dice at a time.`);
}

const read = new Map<string, Dice>();

/** For notation in content, which its schema has already checked. */
export function diceOf(notation: string): Dice {
  const known = read.get(notation);
  if (known) return known;
  const reading = readDice(notation);
  if (!reading.ok) throw new Error(reading.reason);
  read.set(notation, reading.value);
  return reading.value;
}

export const writeDice = ({ terms, bonus }: Dice): string =>
  [
    ...terms.map(({ count, sides, sign }) => `${sign < 0 ? '−' : '+'}${count}d${sides}`),
    bonus || terms.length === 0 ? `${bonus < 0 ? '−' : '+'}${Math.abs(bonus)}` : '',
  ]
    .join('')
    .replace(/^\+/, '');

/** The lowest and highest total. */
export const rangeOf = ({ terms, bonus }: Dice): [number, number] => [
  bonus + sum(terms.map(({ count, sides, sign }) => count * (sign > 0 ? 1 : -sides))),
  bonus + sum(terms.map(({ count, sides, sign }) => count * (sign > 0 ? sides : -1))),
];
