import { accepted, grouped, plainSigns, type Reading, rejected } from '../../../../rules/basics';
import { facesIn, MOST_FACES } from '../../../../rules/crypt-master/model';
import { combatDiceIn, rangeOf, readDice, writeDice } from '../../../../rules/dice/notation';
import { type Editor, field } from '../../../kit/forms/editor';
import { orBlank } from '../../../kit/forms/field-kinds';

// Fields that take dice. Each refusal names its own cause, and advises only what that field takes.

interface Limits {
  /** The least that its best roll may come to. */
  least?: number;
  most: number;
  /** How many combat dice it takes, if any. */
  combat?: number;
}

function readAmount(label: string, text: string, { least = 1, most, combat }: Limits): Reading<string> {
  const count = combatDiceIn(text);
  const terms = plainSigns(text).split(/[+-]/);
  if (count !== undefined && combat) {
    return count >= 1 && count <= combat
      ? accepted(`${count}c`)
      : rejected(`${label} takes 1 to ${combat} combat dice.`);
  }
  const negative = rejected(`${label} cannot be negative.`);
  if (terms.some((term) => combatDiceIn(term) !== undefined)) {
    if (!combat) return rejected(`${label} cannot be in combat dice. Write it like 1d6+1.`);
    return plainSigns(text).startsWith('-')
      ? negative
      : rejected('Combat dice stand alone, like 4c. For more damage, add another step.');
  }
  const dice = readDice(text, combat ? undefined : 'Write a number, or dice like 1d6+1.');
  if (!dice.ok) return dice;
  const [lowest, highest] = rangeOf(dice.value);
  if (highest < least) return lowest < 0 ? negative : rejected(`${label} must be able to reach ${least}.`);
  if (highest > most)
    return rejected(`${label} can be ${grouped(most)} at most, and this reaches ${grouped(highest)}.`);
  const faces = facesIn(dice.value);
  return faces > MOST_FACES
    ? rejected(
        `These dice have ${grouped(faces)} sides between them, and the odds allow ${MOST_FACES}. Use fewer or smaller dice.`,
      )
    : accepted(writeDice(dice.value));
}

/** Notation that has not been retyped keeps its own spelling. */
const reader =
  (label: string, limits: Limits, start: string | undefined) =>
  (text: string): Reading<string> => {
    const reading = readAmount(label, text, limits);
    return reading.ok && text === start ? accepted(start) : reading;
  };

export const diceField =
  (label: string, limits: Limits, hint?: string): Editor<string> =>
  (start, place) =>
    field(label, reader(label, limits, start), { hint })(start, place);

export const optionalDice =
  (label: string, limits: Limits, hint: string): Editor<string | undefined> =>
  (start, place) =>
    field(label, orBlank(reader(label, limits, start)), { hint })(start, place);
