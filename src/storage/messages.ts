import type { Command } from '../rules/commands';
import { giftsIn, type Impact, type Mark } from '../rules/crypt-master/model/impact';

// The live table's messages. They are part of the head, so an action and all that it sends or settles are saved together.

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
}

/** Its sender keeps it until it is settled, so that it can follow a hero to another phone. */
export interface Sent extends Message {
  /** The receipt. Without one, it is on its way. */
  state?: 'arrived' | 'settled' | 'refused';
}

export interface Received extends Message {
  /** It may land without a tap. */
  lands?: boolean;
  /** It has never been settled here, unlike one that Undo has put back. */
  fresh?: boolean;
}

/** Which of one sender's messages need nothing more: all up to `floor`, and these above it. */
export interface Settled {
  floor: number;
  seqs: number[];
}

export interface Messages {
  /** The highest `seq` so far. */
  last: number;
  /** The outbox. */
  out: Sent[];
  /** The inbox, oldest first. */
  held: Received[];
  /** The last ten turns that came after their heroes had started them. Undo of a start makes them wait again. */
  started?: Received[];
  /** The keys of the latest messages that were taken back for good, in case an old phone forwards one. */
  recalled?: string[];
  /** By sender. */
  done: Record<string, Settled>;
  /** The ids that this phone has had at its latest tables. */
  ids?: string[];
}

export const NO_MESSAGES: Messages = { last: 0, out: [], done: {}, held: [] };

type Identified = Pick<Message, 'from' | 'seq'>;

export const messageKey = ({ from, seq }: Identified): string => `${from} ${seq}`;
export const messageKeys = (from: string, seqs: number[]): string[] => seqs.map((seq) => messageKey({ from, seq }));

export const includesMessage = (messages: readonly Identified[], { from, seq }: Identified): boolean =>
  messages.some((each) => each.from === from && each.seq === seq);

/** The message that a recall takes back. */
export const recalledBy = ({ from, recalls = 0 }: Message): Identified => ({ from, seq: recalls });

export const isDone = ({ done }: Messages, { from, seq }: Identified): boolean =>
  seq <= (done[from]?.floor ?? -1) || (done[from]?.seqs.includes(seq) ?? false);

export const actorOf = ({ command }: Pick<Message, 'command'>): string => ('actor' in command ? command.actor : '');

export const impactIn = ({ command }: Pick<Message, 'command'>): Impact | undefined =>
  command.on === 'creature' && command.type === 'land' ? command.impact : undefined;

export const bearsGift = (message: Message): boolean => giftsIn(impactIn(message)).length > 0;

/** The hero out of whose purse or pack a message's gift came. Loot comes out of nobody's. */
export const giverOf = (message: Message): string | undefined =>
  message.recalls === undefined && bearsGift(message) ? impactIn(message)?.by : undefined;

export function withDone(
  done: Messages['done'],
  from: string,
  { floor = 0, seqs = [] }: Partial<Settled>,
): Messages['done'] {
  const highest = Math.max(floor, done[from]?.floor ?? 0);
  const above = [...new Set([...(done[from]?.seqs ?? []), ...seqs])].filter((seq) => seq > highest);
  return { ...done, [from]: { floor: highest, seqs: above } };
}

/** Takes messages out of the inbox, and never lets them in again. */
export const withSettled = (messages: Messages, settled: readonly Identified[]): Messages => ({
  ...messages,
  held: messages.held.filter((each) => !includesMessage(settled, each)),
  started: messages.started?.filter((each) => !includesMessage(settled, each)),
  done: settled.reduce((done, { from, seq }) => withDone(done, from, { seqs: [seq] }), messages.done),
});

/** Numbers messages, and adds them to the outbox. The clock keeps numbers rising even if storage has been erased. */
export function withSent(messages: Messages, sending: readonly Omit<Message, 'seq'>[], now: number): Messages {
  const first = Math.max(messages.last + 1, now);
  const sent = sending.map((message, at) => ({ ...message, seq: first + at, state: undefined }));
  return { ...messages, last: sent.at(-1)?.seq ?? messages.last, out: [...messages.out, ...sent] };
}

/** Merges this tab's messages with those that another tab has saved, so that none is lost or lands again. */
export function joinedMessages(ours = NO_MESSAGES, theirs = NO_MESSAGES): Messages {
  const onlyTheirs = theirs.held.filter((each) => !includesMessage(ours.held, each) && !isDone(ours, each));
  return {
    ...ours,
    last: Math.max(ours.last, theirs.last),
    out: [...new Map([...theirs.out, ...ours.out].map((message) => [message.seq, message])).values()],
    held: [...ours.held.filter((each) => includesMessage(theirs.held, each) || !isDone(theirs, each)), ...onlyTheirs],
    done: Object.entries(theirs.done).reduce((done, [from, settled]) => withDone(done, from, settled), ours.done),
    ids: [...new Set([...(theirs.ids ?? []), ...(ours.ids ?? [])])],
  };
}

/** The message with only these marks in it. */
export function withMarks<Kind extends Message>(message: Kind, marks: Mark[]): Kind {
  const impact = impactIn(message);
  return impact ? { ...message, command: { ...message.command, impact: { ...impact, marks } } } : message;
}
