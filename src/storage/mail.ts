import type { Command } from '../rules/commands';
import type { Impact } from '../rules/crypt-master/model/impact';

// The live table's letters. They are part of the head, so an action and all that it sends or settles are saved together.

/** A command for another phone. It is kept, and offered, until that phone has settled it. */
export interface Letter {
  /** Rises with each letter from this phone. */
  seq: number;
  table: string;
  to: string;
  command: Command;
  /** What to say if it does not get there. */
  words: string;
  /** The sender was told to say it, so it may have been entered by hand. */
  aloud?: boolean;
  /** The earlier letter that this one takes back. `command` is then that letter's. */
  recalls?: number;
}

/** A letter that has come. */
export type Card = Letter & { from: string };

/** What has been settled of one sender's letters: all up to `floor`, and these above it. */
export interface Receipt {
  floor: number;
  seqs: number[];
}

export interface Mail {
  last: number;
  out: Letter[];
  /** By sender. */
  done: Record<string, Receipt>;
  /** Letters whose landing was undone. Their senders have let them go, so this phone keeps them. */
  held: Card[];
}

export const NO_MAIL: Mail = { last: 0, out: [], done: {}, held: [] };

/** Past this, the oldest undelivered letters go, apart from gifts. Each was said aloud when it was made. */
export const MOST_LETTERS = 300;

export const cardKey = ({ from, seq }: Pick<Card, 'from' | 'seq'>): string => `${from} ${seq}`;

export const covers = (receipt: Receipt | undefined, seq: number): boolean =>
  receipt !== undefined && (seq <= receipt.floor || receipt.seqs.includes(seq));

export const impactIn = ({ command }: Pick<Letter, 'command'>): Impact | undefined =>
  command.on === 'creature' && command.type === 'land' ? command.impact : undefined;

export const bearsGift = (letter: Letter): boolean =>
  impactIn(letter)?.marks.some((mark) => mark.do === 'gift') ?? false;

/** The hero out of whose purse or pack a letter's gift came. Loot comes out of nobody's. */
export const giverOf = (letter: Letter): string | undefined =>
  letter.recalls === undefined && bearsGift(letter) ? impactIn(letter)?.by : undefined;

export function joinedReceipts(a: Receipt | undefined, b: Receipt | undefined): Receipt {
  const floor = Math.max(a?.floor ?? 0, b?.floor ?? 0);
  return { floor, seqs: [...new Set([...(a?.seqs ?? []), ...(b?.seqs ?? [])])].filter((seq) => seq > floor) };
}

/** For a tab whose actions reach a database that has moved on: no letter of either is lost, or lands again. */
export function joinedMail(ours = NO_MAIL, theirs = NO_MAIL): Mail {
  const senders = Object.keys({ ...ours.done, ...theirs.done });
  return {
    last: Math.max(ours.last, theirs.last),
    out: [...new Map([...theirs.out, ...ours.out].map((letter) => [letter.seq, letter])).values()],
    done: Object.fromEntries(senders.map((from) => [from, joinedReceipts(ours.done[from], theirs.done[from])])),
    held: ours.held,
  };
}
