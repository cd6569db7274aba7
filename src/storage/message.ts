// One message between phones, and what can be asked of it.

import type { Command } from '../rules/commands';
import { giftsIn, type Impact, type Mark } from '../rules/crypt-master/model';

/** A command for another phone. `from` and `seq` identify it for good, whichever table it crosses. */
export interface Message {
  /** The id that its sender had at `table`. */
  from: string;
  /** Rises with each message from a phone. */
  seq: number;
  table: string;
  /** The phone that last played the creature it is for. */
  to: string;
  /** That creature's name, for when it is out of view. */
  name?: string;
  command: Command;
  /** What to say, if it is settled aloud. */
  words: string;
  /** Format 2 told its sender to say it, so it may have been entered by hand. */
  aloud?: boolean;
  /** The earlier message that this one takes back. `command` is then that message's. */
  recalls?: number;
  /** On a recall: the earlier message was settled by hand, so nothing goes back to its giver. */
  withdrawn?: boolean;
  /** On a recall: part of the loot has been given back, and `command` holds the rest. */
  owed?: boolean;
  /** The key of the message that this one carries on to its hero's new phone. */
  forwards?: string;
  /** The number of the move that this one halts. */
  halts?: number;
}

/** Its sender keeps it until it is settled, so that it can follow a hero to another phone. */
export interface Sent extends Message {
  /** The receipt. Without one, it is on its way. */
  state?: 'arrived' | 'settled' | 'refused';
  /** It is not published until the move before it is complete. */
  waits?: boolean;
}

export interface Received extends Message {
  /** It may land without a tap. */
  lands?: boolean;
  /** It has never been settled here, unlike one that Undo has put back. */
  fresh?: boolean;
}

export type Identified = Pick<Message, 'from' | 'seq'>;

export const messageKey = ({ from, seq }: Identified): string => `${from} ${seq}`;
export const messageKeys = (from: string, seqs: number[]): string[] => seqs.map((seq) => messageKey({ from, seq }));

/** The message that a recall takes back. */
export const recalledBy = ({ from, recalls = 0 }: Message): Identified => ({ from, seq: recalls });

export const actorOf = ({ command }: Pick<Message, 'command'>): string => ('actor' in command ? command.actor : '');

export const impactIn = ({ command }: Pick<Message, 'command'>): Impact | undefined =>
  command.on === 'creature' && command.type === 'land' ? command.impact : undefined;

export const bearsGift = (message: Pick<Message, 'command'>): boolean => giftsIn(impactIn(message)).length > 0;

/** The hero out of whose purse or pack a message's gift came. Loot comes out of nobody's. */
export const giverOf = (message: Pick<Message, 'command' | 'recalls'>): string | undefined =>
  message.recalls === undefined && bearsGift(message) ? impactIn(message)?.by : undefined;

/** The message with only these marks in it. */
export function withMarks<Kind extends Message>(message: Kind, marks: Mark[]): Kind {
  const impact = impactIn(message);
  return impact ? { ...message, command: { ...message.command, impact: { ...impact, marks } } } : message;
}
