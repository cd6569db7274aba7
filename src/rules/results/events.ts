// What happens in play, as data. Results, the log and its recap are all made from these.

import * as v from 'valibot';
import { command, flag } from '../basics';
import { COMBAT_SYMBOLS } from '../dice/requests';

const [number, string] = [v.number(), v.string()];
const maybe = v.optional;

/** With its name and side as they were, since the log outlasts a foe. An `ally` is summoned for the heroes. */
const subject = v.object({ id: string, name: string, side: v.picklist(['hero', 'ally', 'enemy']) });
export type Subject = v.InferOutput<typeof subject>;

/** Hit points after a change. Left out for a foe whose figures are hidden. */
const health = maybe(v.object({ left: number, most: number }));
const lots = v.array(v.object({ name: string, count: number }));
/** A target on paper has no name. */
const target = maybe(subject);

const about = command({ who: subject });

export const eventSchema = v.variant('type', [
  about(['hit', 'missed'], { target, skulls: number, shieldsCount: flag }),

  about(['cast'], { spell: string, target, works: v.boolean() }),
  about(['great-blow'], { name: string, caught: v.array(subject), skulls: number }),
  /** On the screen's board, from where it stood. */
  about(['walked'], { path: v.array(v.tuple([number, number])) }),
  about(['picked-pocket'], { target, works: v.boolean() }),
  /** `reason` follows the name, as in `is asleep`. */
  about(['waited'], { reason: string }),
  about(['fled', 'yielded'], { reason: maybe(string), kept: v.array(string) }),
  about(['damaged'], {
    amount: number,
    by: v.picklist(['attack', 'power', 'ticker', 'hand']),
    health,
    defence: maybe(v.object({ against: number, shields: number, symbol: v.picklist(COMBAT_SYMBOLS) })),
  }),
  about(['stage-ended'], { text: string, lost: number }),
  about(['healed'], { amount: number, health }),
  /** `by` names what killed outright. */
  about(['died'], { by: maybe(string) }),
  about(['revived', 'levelled', 'ended-turn', 'quest-began'], {}),
  /** `check` is how the target's own roll went, if that is not the headline. */
  about(['resisted'], { check: maybe(string) }),
  about(['lost-weapon'], { weapon: string }),
  about(['robbed'], { by: string, item: string }),
  about(['weakened'], { attribute: string }),
  /** Loot, finds and rewards, but not gifts between heroes. */
  about(['gained'], { gold: maybe(number), exp: maybe(number), items: maybe(lots) }),
  about(['bought'], { items: lots }),
  v.object({ type: v.literal('fight-ended') }),
]);
export type GameEvent = v.InferOutput<typeof eventSchema>;
export type EventOf<Type extends GameEvent['type']> = GameEvent & { type: Type };

export const eventsOfType = <Type extends GameEvent['type']>(
  events: readonly GameEvent[],
  ...types: Type[]
): EventOf<Type>[] => events.filter((event): event is EventOf<Type> => types.includes(event.type as Type));
