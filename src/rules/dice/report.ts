import type { CombatSymbol } from './requests';

export const TONES = ['plain', 'good', 'bad'] as const;
export type Tone = (typeof TONES)[number];

/** Dice as they fell. A `blank` is a real combat die that did not score: nobody tapped in its face. */
export type ShownRoll =
  { sides: number; faces: number[] } | { symbols: (CombatSymbol | 'blank')[]; scoring: CombatSymbol[] };

/** A follow-up button. Its action is a plain action of the same game. */
export interface Offer {
  label: string;
  action: object;
}

/** What an action did, as finished text and dice: showing it calls no rules. */
export interface Report {
  who: string;
  what: string;
  headline: string;
  tone: Tone;
  lines: string[];
  rolls: ShownRoll[];
  deaths: string[];
  /** The damage or healing that follows the headline. */
  total?: string;
  /** How the number that was rolled against adds up. */
  working?: string;
  /** The Lookup entry that explains it. */
  topic?: string;
  offers?: Offer[];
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
