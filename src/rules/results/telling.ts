// How a rule says what happened. `resolve` gathers it all into a report.

import type { Command } from '../commands';
import type { Rolling } from '../dice/rolling';
import { type Heading, type Line, packed } from './event-words';
import type { GameEvent } from './events';
import type { Offer, OutgoingMessage, Report, Tone } from './report';

export function* report(fields: Partial<Report>): Rolling<void> {
  yield { kind: 'set', fields };
}

export const headline = (text: string, tone: Tone = 'plain'): Rolling<void> => report({ headline: text, tone });

export function* say(text: string, place?: Line['place']): Rolling<void> {
  yield { kind: 'line', line: { text, place } };
}

export const sayFirst = (text: string): Rolling<void> => say(text, 'first');
export const aside = (text: string): Rolling<void> => say(text, 'aside');

export function* sayOf(name: string, text: string, more?: Pick<Line, 'ofSeveral' | 'place'>): Rolling<void> {
  yield { kind: 'line', line: { name, text, ...more } };
}

export function* sayTogether(sentences: readonly string[]): Rolling<void> {
  for (const line of packed(sentences)) yield* say(line);
}

export function* happened(event: GameEvent): Rolling<void> {
  yield { kind: 'event', event };
}

/** All that has happened in this action. A simulated fight keeps none. */
export function* eventsSoFar(): Rolling<readonly GameEvent[]> {
  const reply = yield { kind: 'events-so-far' };
  return typeof reply === 'object' && 'events' in reply ? reply.events : [];
}

export function* headWith(heading: Heading): Rolling<void> {
  yield* report(heading(yield* eventsSoFar()));
}

/** Runs a rule that is only a part of the action, and so leaves its headline alone. */
export function* asPart<T>(rule: Rolling<T>): Rolling<T> {
  yield { kind: 'part', begins: true };
  const result = yield* rule;
  yield { kind: 'part', begins: false };
  return result;
}

export function* send(sent: OutgoingMessage): Rolling<void> {
  yield { kind: 'send', sent };
}

export function* offer(label: string, action: Command, how?: Pick<Offer, 'quiet'>): Rolling<void> {
  yield { kind: 'offer', offer: { label, action, ...how } };
}
