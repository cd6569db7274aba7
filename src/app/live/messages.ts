// Sending and settling messages, as part of a commit.

import { markKind } from '../../rules/crypt-master/kinds/marks';
import type { OutgoingMessage } from '../../rules/dice/report';
import type { Commit } from '../../storage/history';
import type { Message, Messages, Receipt, Received } from '../../storage/messages';
import {
  bearsGift,
  covers,
  giverOf,
  impactIn,
  joinedReceipts,
  MOST_MESSAGES,
  messageKey,
  NO_MESSAGES,
} from '../../storage/messages';
import type { Exchange } from '../live-table-plugin';
import type { Phone } from '../phone';
import type { PublishedMessages } from './message-schema';
import type { LiveTable } from './table';

export { giverOf, impactIn, type Message, messageKey, type Received } from '../../storage/messages';

export const messagesOn = ({ head }: Phone): Messages => head.value.mail ?? NO_MESSAGES;

export const isInReach = (table: LiveTable, phone: string): boolean =>
  table.isLive.value && table.members.value.some(({ id, inReach }) => id === phone && inReach);

export const receiptFor = (table: LiveTable, from: string): Receipt =>
  joinedReceipts(messagesOn(table.phone).done[from], table.spent.value[from]);

export function spend(table: LiveTable, { from, seq }: Received): void {
  table.spent.value = {
    ...table.spent.value,
    [from]: joinedReceipts(table.spent.value[from], { floor: 0, seqs: [seq] }),
  };
}

const messagesToMe = (table: LiveTable, { letters }: PublishedMessages): Message[] =>
  letters.filter(({ to }) => to === table.membership.value?.me);

/** All that has come and is not settled, oldest first. */
export const unsettled = (table: LiveTable): Received[] => [
  ...messagesOn(table.phone).held,
  ...[...table.others.messages.value]
    .flatMap(([from, published]) => {
      const receipt = receiptFor(table, from);
      return messagesToMe(table, published).flatMap((message) =>
        covers(receipt, message.seq) ? [] : { ...message, from },
      );
    })
    .sort((a, b) => a.seq - b.seq),
];

export const isUnsettled = (table: LiveTable, message: Received): boolean =>
  unsettled(table).some((each) => messageKey(each) === messageKey(message));

export function isSettledThere(table: LiveTable, { to, seq }: Message): boolean {
  const done = table.others.messages.value.get(to)?.done;
  if (done) table.receipts.set(to, done[table.membership.value?.me ?? '']);
  return covers(table.receipts.get(to), seq);
}

/** Lets go of messages that have been settled, and of receipts that their senders no longer need. */
function tidied(table: LiveTable, { last, out, done, held }: Messages): Messages {
  const receipts = { ...done };
  for (const [from, published] of table.others.messages.value) {
    const floor = Math.min(published.last, ...messagesToMe(table, published).map(({ seq }) => seq - 1));
    receipts[from] = joinedReceipts(receiptFor(table, from), { floor, seqs: [] });
  }
  table.spent.value = Object.fromEntries(
    Object.entries(table.spent.value).map(([from, { seqs }]) => [
      from,
      { floor: 0, seqs: seqs.filter((seq) => !covers(done[from], seq)) },
    ]),
  );
  return { last, out: out.filter((message) => !isSettledThere(table, message)), done: receipts, held };
}

type Unnumbered = Omit<Message, 'seq'>;

/** By hero, the phones that these received may owe gold or items. Such a hero can be out of view while its phone is not. */
export const creditorsIn = (table: LiveTable, received: readonly Received[] = []): Map<string, string> =>
  new Map(
    received.flatMap((message) => {
      const { by, marks = [] } = impactIn(message) ?? {};
      const mayOwe = marks.some((mark) => markKind(mark).mayOwe);
      return by && mayOwe && table.others.messages.value.has(message.from) ? [[by, message.from]] : [];
    }),
  );

/** Addresses what a rule has sent, in settling these received. */
const addressed = (
  table: LiveTable,
  sent: readonly OutgoingMessage[] = [],
  received?: readonly Received[],
): Unnumbered[] =>
  sent.map(({ to = '', command, words }) => {
    const { table: id = '', host = '' } = table.membership.value ?? {};
    return {
      table: id,
      to: table.remote.value?.keepers.get(to) ?? creditorsIn(table, received).get(to) ?? host,
      command,
      words,
    };
  });

/** The commit, with its part in the table's mail. */
export function withExchange(table: LiveTable, made: Commit, exchange: Exchange): Commit {
  const { resend = [], take = [], recall = [], settle = [], putBack: hold = [] } = exchange;
  const send = [...addressed(table, exchange.send, take), ...resend];
  if (!table.membership.value && send.length + take.length + recall.length + settle.length + hold.length === 0)
    return made;
  const before = tidied(table, made.head.mail ?? NO_MESSAGES);
  // The clock keeps numbers rising even if storage has been erased.
  let last = before.last;
  const numbered = (message: Unnumbered): Message => {
    last = Math.max(last + 1, table.phone.clock());
    return { ...message, seq: last, aloud: !isInReach(table, message.to) };
  };
  const recalls = recall.map((message) =>
    numbered({ ...message, recalls: message.seq, words: `Take back: ${message.words}` }),
  );
  const sent = send.map(numbered);
  // A gift is never withdrawn: only the phone that it went to can say whether it arrived.
  const kept = before.out.filter((message) => giverOf(message) || !recall.some(({ seq }) => seq === message.seq));
  const out = [...kept, ...recalls, ...sent].filter(
    (message, at, all) => at >= all.length - MOST_MESSAGES || bearsGift(message),
  );

  const done = { ...before.done };
  const settled = [...take, ...settle];
  for (const { from, seq } of settled) done[from] = joinedReceipts(done[from], { floor: 0, seqs: [seq] });
  const held = [
    ...before.held.filter((message) => !settled.some((each) => messageKey(each) === messageKey(message))),
    ...hold,
  ];
  const head = { ...made.head, mail: { last, out, done, held } };
  if (sent.length + take.length === 0) return { ...made, head };

  const took = take.map(messageKey);
  // Whoever waits on a message is told that it was dismissed, too.
  const entry = { ...made.entry, took, ...(made.entry.did === 'dismiss' && { table: take[0]?.table }) };
  const undo = head.undo.map((mark, at, all) =>
    at < all.length - 1 ? mark : { ...mark, sent: sent.map(({ seq }) => seq), took },
  );
  return {
    ...made,
    entry,
    head: { ...head, undo, last: entry },
    action: made.action && { ...made.action, entry, sent, took: [...take] },
  };
}
