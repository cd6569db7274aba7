// The words that a rule is written in. A rule is a generator: it yields requests and remarks, and never rolls.
import type { Reading } from '../typed-input';
import { diceOf } from './notation';
import type { Offer, Report, Tone } from './report';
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
  | { kind: 'line'; text: string }
  | { kind: 'death'; name: string }
  | { kind: 'offer'; offer: Offer }
  | { kind: 'refusal'; reason: string; overrulable: boolean; field?: string };

export type Rolling<T> = Generator<Request | Remark, T, Answer | undefined>;

export function* report(fields: Partial<Report>): Rolling<void> {
  yield { kind: 'set', fields };
}

export const headline = (text: string, tone: Tone = 'plain'): Rolling<void> => report({ headline: text, tone });

export function* say(text: string): Rolling<void> {
  yield { kind: 'line', text };
}

export function* mourn(name: string): Rolling<void> {
  yield { kind: 'death', name };
}

export function* offer<Action extends object>(label: string, action: Action): Rolling<void> {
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

type DiceDetails = Pick<DiceRequest, 'hint' | 'good' | 'eachFace'>;

export const roll = (count: number, sides: number, purpose: string, details: DiceDetails = {}): Rolling<Rolled> =>
  ask({ kind: 'dice', count, sides, purpose, ...details });

export const rollCombat = (count: number, scoring: readonly CombatSymbol[], purpose: string): Rolling<Rolled> =>
  ask({ kind: 'combat', count, scoring, purpose });

/** Rolls an amount written as notation (`2d8`, `1d6-1`); a plain number asks for nothing. */
export function* rollAmount(notation: string, purpose: string, details: DiceDetails = {}): Rolling<Rolled> {
  const { terms, bonus } = diceOf(notation);
  let total = bonus;
  const faces: number[] = [];
  for (const { count, sides, sign } of terms) {
    const rolled = yield* roll(count, sides, purpose, details);
    total += sign * rolled.total;
    faces.push(...rolled.faces);
  }
  return { total, faces };
}

export function* chooseSome(purpose: string, options: readonly Option[], most: number): Rolling<readonly string[]> {
  const answer = yield { kind: 'choice', purpose, options, most };
  if (typeof answer !== 'object' || !('chosen' in answer)) throw new Error('A choice needs its options.');
  return answer.chosen;
}

export function* choose(purpose: string, options: readonly Option[]): Rolling<string> {
  return (yield* chooseSome(purpose, options, 1)).join();
}

export function* confirm(purpose: string): Rolling<boolean> {
  const options = ['Yes', 'No'].map((label) => ({ id: label, label }));
  return (yield* choose(purpose, options)) === 'Yes';
}

/** Runs a part of a rule that changes nothing on this phone. Gives `undefined` if the player skips it. */
export function* skippable<T>(rule: Rolling<T>): Rolling<T | undefined> {
  let next = rule.next();
  while (!next.done) {
    const answer = yield 'purpose' in next.value ? { ...next.value, skippable: true } : next.value;
    if (answer === 'skipped') return undefined;
    next = rule.next(answer);
  }
  return next.value;
}
