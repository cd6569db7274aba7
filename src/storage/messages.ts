// The live table's messages. They are part of the head, so an action and all that it sends or settles are saved together.

import type { Identified, Message, Received, Sent } from './message';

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

export const includesMessage = (messages: readonly Identified[], { from, seq }: Identified): boolean =>
  messages.some((each) => each.from === from && each.seq === seq);

export const isDone = ({ done }: Messages, { from, seq }: Identified): boolean =>
  seq <= (done[from]?.floor ?? -1) || (done[from]?.seqs.includes(seq) ?? false);

export function withDone(done: Messages['done'], from: string, settled: Partial<Settled>): Messages['done'] {
  const { floor = 0, seqs = [] } = settled;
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
