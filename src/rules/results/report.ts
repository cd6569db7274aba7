import type { Command } from '../commands';
import type { CombatSymbol } from '../dice/requests';
import type { GameEvent } from './events';

export const TONES = ['plain', 'good', 'bad'] as const;
export type Tone = (typeof TONES)[number];

/** Results that the screen celebrates or mourns. A death is shown from `deaths`. */
export const MOMENTS = ['triumph', 'fumble', 'level'] as const;

/** Dice as they fell. A `blank` is a real combat die that did not score: nobody tapped in its face. */
export type ShownRoll = (
  | { sides: number; faces: number[] }
  | { sides: number; count: number; total: number }
  | { symbols: (CombatSymbol | 'blank')[]; scoring: CombatSymbol[] }
) & {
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

/** What an action did, as finished text and dice: showing it calls no rules. */
export interface Report {
  who: string;
  what: string;
  headline: string;
  tone: Tone;
  lines: string[];
  rolls: ShownRoll[];
  /** What happened. An entry of the log from before format 4 has none. */
  events?: GameEvent[];
  /** The names of those who died. */
  deaths: string[];
  /** Sentences on what else was lost, such as a weapon. Like deaths, they are always in view. */
  losses?: string[];
  moment?: (typeof MOMENTS)[number];
  /** The damage or healing that follows the headline. */
  total?: string;
  /** How the number that was rolled against adds up. */
  working?: string;
  /** The Lookup entry that explains it. */
  topic?: string;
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
