// The building blocks of a rule. A rule is a generator: it yields requests and remarks, and never rolls.

import type { Reading } from '../basics';
import type { Line } from '../results/event-words';
import type { GameEvent } from '../results/events';
import type { Offer, OutgoingMessage, Report } from '../results/report';
import { diceOf } from './notation';
import type { Answer, CombatSymbol, DiceRequest, Option, Request, RollRequest } from './requests';
import { scoreOf } from './requests';

export type Remark =
  | { kind: 'set'; fields: Partial<Report> }
  | { kind: 'line'; line: Line }
  | { kind: 'event'; event: GameEvent }
  | { kind: 'events-so-far' }
  | { kind: 'part'; begins: boolean }
  | { kind: 'send'; sent: OutgoingMessage }
  | { kind: 'offer'; offer: Offer }
  | { kind: 'modifier' }
  | { kind: 'fresh-id' }
  | { kind: 'refusal'; reason: string; overrulable: boolean; field?: string };

export type Rolling<T> = Generator<Request | Remark, T, Reply>;
export type Reply = Answer | { events: readonly GameEvent[] } | undefined;

/** A rule that asks for nothing and says nothing. */
// biome-ignore lint/correctness/useYield: it must be a generator, to stand where a rule does.
export function* done<T>(result: T): Rolling<T> {
  return result;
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

type Chosen = readonly string[];

const chosenIn = (answer: Reply): Chosen => (typeof answer === 'object' && 'chosen' in answer ? answer.chosen : []);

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
  if (typeof answer !== 'object' || 'chosen' in answer || 'events' in answer)
    throw new Error('A roll needs faces or a total.');
  return 'faces' in answer ? { total: scoreOf(request, answer.faces), faces: answer.faces } : { ...answer, faces: [] };
}

type DiceDetails = Pick<DiceRequest, 'hint' | 'good' | 'eachFace' | 'bonus'>;
type Scoring = readonly CombatSymbol[];

export const roll = (id: string, count: number, sides: number, purpose: string, more?: DiceDetails): Rolling<Rolled> =>
  ask({ kind: 'dice', id, count, sides, purpose, ...more });

export const rollCombat = (id: string, count: number, scoring: Scoring, purpose: string): Rolling<Rolled> =>
  ask({ kind: 'combat', id, count, scoring, purpose });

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
export function* chooseSome(id: string, purpose: string, options: readonly Option[], most: number): Rolling<Chosen> {
  return chosenIn(yield { kind: 'choice', id, purpose, options, most });
}

export function* choose(id: string, purpose: string, options: readonly Option[]): Rolling<string> {
  return (yield* chooseSome(id, purpose, options, 1)).join();
}

const YES_OR_NO = ['Yes', 'No'].map((label) => ({ id: label, label }));

export function* confirm(id: string, purpose: string, forTarget?: boolean): Rolling<boolean> {
  return chosenIn(yield { kind: 'choice', id, purpose, options: YES_OR_NO, most: 1, forTarget }).includes('Yes');
}

/** Runs a part of a rule that changes nothing on this phone. Gives `undefined` if the player skips it. */
export function* skippable<T>(rule: Rolling<T>, how?: Pick<Request, 'unasked' | 'byApp'>): Rolling<T | undefined> {
  let next = rule.next();
  while (!next.done) {
    const answer = yield 'purpose' in next.value ? { ...next.value, ...how, skippable: true } : next.value;
    if (answer === 'skipped') return undefined;
    next = rule.next(answer);
  }
  return next.value;
}

/** Runs a rule whose dice the app rolls, even at a table with real dice. */
export function* rolledByApp<T>(rule: Rolling<T>): Rolling<T> {
  let next = rule.next();
  while (!next.done) next = rule.next(yield 'purpose' in next.value ? { ...next.value, byApp: true } : next.value);
  return next.value;
}
