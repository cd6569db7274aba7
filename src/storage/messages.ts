import type { Command } from '../rules/commands';
import type { Impact } from '../rules/crypt-master/model/impact';

// The live table's messages. They are part of the head, so an action and all that it sends or settles are saved together.

/** A command for another phone. It is kept, and offered, until that phone has settled it. */
export interface Message {
  /** Rises with each message from this phone. */
  seq: number;
  table: string;
  to: string;
  command: Command;
  /** What to say if it does not get there. */
  words: string;
  /** The sender was told to say it, so it may have been entered by hand. */
  aloud?: boolean;
  /** The earlier message that this one takes back. `command` is then that message's. */
  recalls?: number;
}

/** A message that has come. */
export type Received = Message & { from: string };

/** What has been settled of one sender's messages: all up to `floor`, and these above it. */
export interface Receipt {
  floor: number;
  seqs: number[];
}

export interface Messages {
  last: number;
  out: Message[];
  /** By sender. */
  done: Record<string, Receipt>;
  /** Messages whose landing was undone. Their senders have let them go, so this phone keeps them. */
  held: Received[];
}

export const NO_MESSAGES: Messages = { last: 0, out: [], done: {}, held: [] };

/** Past this, the oldest undelivered messages go, apart from gifts. Each was said aloud when it was made. */
export const MOST_MESSAGES = 300;

export const messageKey = ({ from, seq }: Pick<Received, 'from' | 'seq'>): string => `${from} ${seq}`;

export const covers = (receipt: Receipt | undefined, seq: number): boolean =>
  receipt !== undefined && (seq <= receipt.floor || receipt.seqs.includes(seq));

export const impactIn = ({ command }: Pick<Message, 'command'>): Impact | undefined =>
  command.on === 'creature' && command.type === 'land' ? command.impact : undefined;

export const bearsGift = (message: Message): boolean =>
  impactIn(message)?.marks.some((mark) => mark.do === 'gift') ?? false;

/** The hero out of whose purse or pack a message's gift came. Loot comes out of nobody's. */
export const giverOf = (message: Message): string | undefined =>
  message.recalls === undefined && bearsGift(message) ? impactIn(message)?.by : undefined;

export function joinedReceipts(a: Receipt | undefined, b: Receipt | undefined): Receipt {
  const floor = Math.max(a?.floor ?? 0, b?.floor ?? 0);
  return { floor, seqs: [...new Set([...(a?.seqs ?? []), ...(b?.seqs ?? [])])].filter((seq) => seq > floor) };
}

/** For a tab whose actions reach a database that has moved on: no message of either is lost, or lands again. */
export function joinedMessages(ours = NO_MESSAGES, theirs = NO_MESSAGES): Messages {
  const senders = Object.keys({ ...ours.done, ...theirs.done });
  return {
    last: Math.max(ours.last, theirs.last),
    out: [...new Map([...theirs.out, ...ours.out].map((message) => [message.seq, message])).values()],
    done: Object.fromEntries(senders.map((from) => [from, joinedReceipts(ours.done[from], theirs.done[from])])),
    held: ours.held,
  };
}
