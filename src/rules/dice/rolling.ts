// The building blocks of a rule. A rule is a generator: it yields requests and remarks, and never rolls.

import type { Command } from '../commands';
import type { Reading } from '../typed-input';
import { listed } from '../wording';
import { diceOf } from './notation';
import type { Offer, OutgoingMessage, Report, Tone } from './report';
import {
  type Answer,
  type CombatSymbol,
  type DiceRequest,
  type Option,
  type Request,
  type RollRequest,
  scoreOf,
} from './requests';

export type Remark =
  | { kind: 'set'; fields: Partial<Report> }
  | { kind: 'line'; text: string; leads?: boolean }
  | { kind: 'line-about'; name: string; text: (names: readonly string[]) => string }
  | { kind: 'send'; sent: OutgoingMessage }
  | { kind: 'death'; name: string }
  | { kind: 'offer'; offer: Offer }
  | { kind: 'modifier' }
  | { kind: 'fresh-id' }
  | { kind: 'refusal'; reason: string; overrulable: boolean; field?: string };

export type Rolling<T> = Generator<Request | Remark, T, Answer | undefined>;

/** A rule that asks for nothing and says nothing. */
// biome-ignore lint/correctness/useYield: it must be a generator, to stand where a rule does.
export function* done<T>(result: T): Rolling<T> {
  return result;
}

export function* report(fields: Partial<Report>): Rolling<void> {
  yield { kind: 'set', fields };
}

export const headline = (text: string, tone: Tone = 'plain'): Rolling<void> => report({ headline: text, tone });

export function* say(text: string): Rolling<void> {
  yield { kind: 'line', text };
}

/** A line that goes before all the others. */
export function* sayFirst(text: string): Rolling<void> {
  yield { kind: 'line', text, leads: true };
}

/** `Kay: DEF +2.` Several in a row of whom the same is said share one line. */
export function* sayOf(name: string, phrase: string, ofSeveral = phrase): Rolling<void> {
  const text = (names: readonly string[]): string =>
    `${names.length > 6 ? `${names.length} creatures` : listed(names)}: ${names.length > 1 ? ofSeveral : phrase}.`;
  yield { kind: 'line-about', name, text };
}

export function* send(sent: OutgoingMessage): Rolling<void> {
  yield { kind: 'send', sent };
}

export function* reportDeath(name: string): Rolling<void> {
  yield { kind: 'death', name };
}

export function* offer(label: string, action: Command): Rolling<void> {
  yield { kind: 'offer', offer: { label, action } };
}

export function* refuse(reason: string): Rolling<never> {
  yield { kind: 'refusal', reason, overrulable: false };
  throw new Error('A refused rule is never resumed.');
}

/** Refuses, unless the table has overruled. */
export function* forbid(reason: string): Rolling<void> {
  yield { kind: 'refusal', reason, overrulable: true };
}

/** The value of a reading, or a refusal with its reason. */
export function* insist<T>(reading: Reading<T>): Rolling<T> {
  return reading.ok ? reading.value : yield* refuse(reading.reason);
}

/** Runs a part of a rule whose refusals concern one field of the form that asked for it. */
export function* concerning<T>(field: string, rule: Rolling<T>): Rolling<T> {
  let next = rule.next();
  while (!next.done) next = rule.next(yield next.value.kind === 'refusal' ? { ...next.value, field } : next.value);
  return next.value;
}

/** The modifier that the player set by hand. Only the first to ask gets it. */
export function* handModifier(): Rolling<number> {
  const answer = yield { kind: 'modifier' };
  return typeof answer === 'object' && 'total' in answer ? answer.total : 0;
}

const chosenIn = (answer: Answer | undefined): readonly string[] =>
  typeof answer === 'object' && 'chosen' in answer ? answer.chosen : [];

/** An id that no other action, on any phone, gives to anything. */
export function* freshId(): Rolling<string> {
  return chosenIn(yield { kind: 'fresh-id' }).join();
}

export interface Rolled {
  total: number;
  /** Empty when the player entered only the total. */
  faces: readonly number[];
}

function* ask(request: RollRequest): Rolling<Rolled> {
  if (request.count === 0) return { total: 0, faces: [] };
  const answer = yield request;
  if (typeof answer !== 'object' || 'chosen' in answer) throw new Error('A roll needs faces or a total.');
  return 'faces' in answer ? { total: scoreOf(request, answer.faces), faces: answer.faces } : { ...answer, faces: [] };
}

type DiceDetails = Pick<DiceRequest, 'hint' | 'good' | 'eachFace' | 'bonus'>;

export const roll = (
  id: string,
  count: number,
  sides: number,
  purpose: string,
  details: DiceDetails = {},
): Rolling<Rolled> => ask({ kind: 'dice', id, count, sides, purpose, ...details });

export const rollCombat = (
  id: string,
  count: number,
  scoring: readonly CombatSymbol[],
  purpose: string,
): Rolling<Rolled> => ask({ kind: 'combat', id, count, scoring, purpose });

/** Rolls an amount written as notation (`2d8`, `1d6-1`); a plain number asks for nothing. */
export function* rollAmount(id: string, notation: string, purpose: string, details: DiceDetails = {}): Rolling<Rolled> {
  const { terms, bonus } = diceOf(notation);
  let total = bonus;
  const faces: number[] = [];
  // Among several kinds of dice, the bonus belongs to none.
  const whole = terms.length === 1 && terms[0]?.sign === 1;
  for (const { count, sides, sign } of terms) {
    const rolled = yield* roll(id, count, sides, purpose, whole ? { ...details, bonus } : details);
    total += sign * rolled.total;
    faces.push(...rolled.faces);
  }
  return { total, faces };
}

/** Gives nothing if the player walks away from it after the app has rolled, when the action can no longer be dropped. */
export function* chooseSome(
  id: string,
  purpose: string,
  options: readonly Option[],
  most: number,
): Rolling<readonly string[]> {
  return chosenIn(yield { kind: 'choice', id, purpose, options, most });
}

export function* choose(id: string, purpose: string, options: readonly Option[]): Rolling<string> {
  return (yield* chooseSome(id, purpose, options, 1)).join();
}

export function* confirm(id: string, purpose: string): Rolling<boolean> {
  const options = ['Yes', 'No'].map((label) => ({ id: label, label }));
  return (yield* choose(id, purpose, options)) === 'Yes';
}

/** Runs a part of a rule that changes nothing on this phone. Gives `undefined` if the player skips it. */
export function* skippable<T>(rule: Rolling<T>, how?: Pick<Request, 'unasked'>): Rolling<T | undefined> {
  let next = rule.next();
  while (!next.done) {
    const answer = yield 'purpose' in next.value ? { ...next.value, ...how, skippable: true } : next.value;
    if (answer === 'skipped') return undefined;
    next = rule.next(answer);
  }
  return next.value;
}
