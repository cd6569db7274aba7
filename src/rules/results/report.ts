import * as v from 'valibot';
import type { Command } from '../commands';
import { COMBAT_SYMBOLS } from '../dice/requests';
import { eventSchema } from './events';

const [texts, optionalText] = [v.array(v.string()), v.optional(v.string())];

/** Dice as they fell. A `blank` is a real combat die that did not score: nobody tapped in its face. */
const rollSchema = v.union([
  v.object({ sides: v.number(), faces: v.array(v.number()) }),
  v.object({ sides: v.number(), count: v.number(), total: v.number() }),
  v.object({
    symbols: v.array(v.picklist([...COMBAT_SYMBOLS, 'blank'])),
    scoring: v.array(v.picklist(COMBAT_SYMBOLS)),
  }),
]);
export type ShownRoll = v.InferOutput<typeof rollSchema> & {
  /** The request that they answered, by which they can be corrected. */
  key?: string;
};

/** A follow-up button. */
export interface Offer {
  label: string;
  action: Command;
  /** It is seldom wanted, so it is not lit. */
  quiet?: boolean;
}

/** A command for another phone to carry out. */
export interface OutgoingMessage {
  /** The creature whose phone it goes to. Without it, the host's. */
  to?: string;
  command: Command;
  /** What to say aloud if it does not get there. */
  words: string;
}

/** The part of a report that leaves the phone, in a backup or to other phones' logs. */
export const reportSchema = v.object({
  who: v.string(),
  what: v.string(),
  headline: v.string(),
  tone: v.picklist(['plain', 'good', 'bad']),
  lines: texts,
  rolls: v.array(rollSchema),
  /** What happened. An entry of the log from before format 4 has none. */
  events: v.optional(v.array(eventSchema)),
  /** The names of those who died. */
  deaths: texts,
  /** Sentences on what else was lost, such as a weapon. Like deaths, they are always in view. */
  losses: v.optional(texts),
  /** A result that the screen celebrates or mourns. A death is shown from `deaths`. */
  moment: v.optional(v.picklist(['triumph', 'fumble', 'level'])),
  /** The damage or healing that follows the headline. */
  total: optionalText,
  /** How the number that was rolled against adds up. */
  working: optionalText,
  /** The Lookup entry that explains it. */
  topic: optionalText,
});
export type Tone = Report['tone'];

/** What an action did, as finished text and dice: showing it calls no rules. */
export interface Report extends v.InferOutput<typeof reportSchema> {
  rolls: ShownRoll[];
  offers?: Offer[];
  /** The hero whom the screens turn to. */
  focus?: string;
  sent?: OutgoingMessage[];
}

export const reportOf = (fields: Partial<Report>): Report => ({
  who: '',
  what: '',
  headline: '',
  tone: 'plain',
  lines: [],
  rolls: [],
  deaths: [],
  ...fields,
});
