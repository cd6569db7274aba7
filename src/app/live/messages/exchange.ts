// Sending and settling messages, as part of an action's commit.

import type { Commit } from '../../../storage/commits';
import { giverOf, type Message, messageKey, recalledBy, type Sent } from '../../../storage/message';
import { includesMessage, type Messages, withSent, withSettled } from '../../../storage/messages';
import type { Exchange } from '../../live-table-interface';
import type { LiveTable } from '../table';
import { requireSendable } from './message-schema';
import { withReleased } from './moves';
import { addressed, isUndelivered } from './outbox';

const recallOf = ({ waits: _, ...message }: Sent, withdrawn?: boolean): Message => ({
  ...message,
  recalls: message.seq,
  withdrawn,
});

/** Takes the messages of an undone or hand-settled action out of the outbox, and sends a recall after each. */
function withRecalls(messages: Messages, recall: Message[], withdraw: readonly Message[], now: number): Messages {
  // An undone gift stays on its way, since only the phone that it went to can say whether it arrived.
  const gone = [...recall.filter((each) => !giverOf(each)), ...withdraw];
  // A number is enough to name one of this phone's own, and one from format 2 may not have its sender yet.
  const out = messages.out.filter(
    (each) => !gone.some(({ seq }) => seq === each.seq) && !includesMessage(withdraw, recalledBy(each)),
  );
  // Last first, so that each is the latest action of the phone that takes it back.
  const recalls = [
    ...recall.toReversed().map((each) => recallOf(each)),
    ...withdraw.flatMap((each) => (each.recalls ? [] : recallOf(each, true))),
  ];
  return withSent({ ...messages, out }, recalls, now);
}

/** Adds to a commit the changes that its action makes to the inbox and outbox. */
export function withExchange(table: LiveTable, made: Commit, exchange: Exchange): Commit {
  const { send = [], take = [], withdraw = [], settle = [], putBack = [] } = exchange;
  if (!table.membership.value && !Object.values(exchange).some((each) => each?.length)) return made;
  // An action that was saved in format 2 does not say who sent its messages.
  const me = table.membership.value?.me;
  const own = (messages: readonly Message[] = []): Message[] =>
    messages.map((each) => ({ ...each, from: each.from ?? me ?? each.table, aloud: undefined }));
  const resend = own(exchange.resend);
  // A reply may be what completes a move, and a gift must never come after its own recall.
  const sending = [...resend, ...send.map((each) => addressed(table, each, take))].map((each) => ({
    ...each,
    waits: (take.length === 0 && !giverOf(each)) || undefined,
  }));
  sending.forEach(requireSendable);

  const waiting = table.messages.value.out.filter(isUndelivered);
  if (!withdraw.every((each) => includesMessage(waiting, each)))
    throw new Error('That has just arrived, or been settled.');

  const now = table.phone.clock();
  const before = withSettled(table.messages.value, [...take, ...settle]);
  // A settled message is kept only until the next action, for the result on screen.
  const out = before.out.filter(({ state }) => state !== 'settled');
  const again = putBack.map(({ fresh: _, ...each }) => each);
  const held = [...again, ...before.held.filter((each) => !includesMessage(putBack, each))];
  const recalled = withRecalls({ ...before, out, held }, own(exchange.recall), withdraw, now);
  const mail = withReleased(withSent(recalled, sending, now), table.membership.value?.table);
  const sent = mail.out.slice(mail.out.length - sending.length);

  // A resent message has a new number, which Undo of the action that first sent it must recall.
  const renumbered = new Map(resend.map(({ seq }, at) => [seq, sent[at]?.seq ?? seq]));
  const undo = made.head.undo.map((each) =>
    each.sent && resend.length > 0 ? { ...each, sent: each.sent.map((seq) => renumbered.get(seq) ?? seq) } : each,
  );
  const top = undo.at(-1);
  const isUndo = !made.action && !made.entry.redoes;
  if (!top || isUndo || sent.length + take.length + withdraw.length === 0)
    return { ...made, head: { ...made.head, mail, undo } };

  const took = take.map(messageKey);
  // Whoever waits on a message is told that it was dismissed, too.
  const entry = { ...made.entry, took, sent: sent.map(messageKey) };
  if (entry.did === 'dismiss' && take.length > 0) entry.table = table.membership.value?.table;
  const withdrew = withdraw.length > 0 ? [...withdraw] : undefined;
  return {
    ...made,
    entry,
    head: { ...made.head, mail, undo: undo.with(-1, { ...top, sent: sent.map(({ seq }) => seq), took }), last: entry },
    action: made.action && { ...made.action, entry, sent, took: take.map(({ lands: _, ...each }) => each), withdrew },
  };
}
