import { accepted, plainSigns, type Reading, readNumber, signed } from '../basics';
import { writeDice } from './notation';
import type { DiceRequest } from './requests';

// Reads the numbers that a player types for real dice.

/** A typed total is that of the whole roll, bonus and all, unless it could be negative: the pad has no minus key. */
const bonusInTotal = ({ count, bonus = 0 }: DiceRequest): number => (count + bonus < 0 ? 0 : bonus);

export function totalPrompt(request: DiceRequest): string {
  const { count, sides } = request;
  const bonus = bonusInTotal(request);
  const dice = writeDice({ terms: [{ count, sides, sign: 1 }], bonus });
  return bonus ? `What is ${dice} in all, counting the ${signed(bonus)}?` : `Add up the ${dice} alone, with no bonus.`;
}

/** What the dice alone came to, from the total that `totalPrompt` asks for. */
export function readTotal(request: DiceRequest, typed: string): Reading<number> {
  const { count, sides } = request;
  const bonus = bonusInTotal(request);
  const reading = readNumber('Total', typed, [count + bonus, count * sides + bonus]);
  return reading.ok ? accepted(reading.value - bonus) : reading;
}

/** Percentile dice show 100 as 00, or as 00 and 0. */
export const readFace = (sides: number, typed: string): Reading<number> =>
  sides === 100 && /^0{2,3}$/.test(plainSigns(typed).replaceAll(' ', ''))
    ? accepted(sides)
    : readNumber('Roll', typed, [1, sides]);
