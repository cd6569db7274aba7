// Where this phone's messages have got to.

import { effect } from '@preact/signals';
import type { Message } from '../../storage/messages';
import type { PublishedMessages } from './message-schema';
import { isInReach, isSettledThere, messagesOn, receiptFor } from './messages';
import { publish } from './publish';
import type { LiveTable } from './table';

const hasArrived = (table: LiveTable, message: Message): boolean =>
  isSettledThere(table, message) ||
  message.seq <= (table.others.messages.value.get(message.to)?.seen[table.membership.value?.me ?? ''] ?? 0);

const tableMessages = (table: LiveTable): Message[] =>
  messagesOn(table.phone).out.filter((message) => message.table === table.membership.value?.table);

/** Nothing is sent until it is saved, or a reload could unsend it. */
const isCutOff = (table: LiveTable, { to }: Message): boolean =>
  !isInReach(table, to) || table.phone.unsaved.value.length > 0;

export type Progress = 'sending' | 'undelivered' | 'waiting' | 'settled';

export function progressOf(table: LiveTable, message: Message): Progress {
  if (isSettledThere(table, message)) return 'settled';
  if (hasArrived(table, message)) return 'waiting';
  return isCutOff(table, message) ? 'undelivered' : 'sending';
}

export const undelivered = (table: LiveTable): Message[] =>
  tableMessages(table).filter((message) => progressOf(table, message) === 'undelivered');

/** Publishes this phone's messages and receipts as they are saved. Gives the function that stops it. */
export function watchOutbox(table: LiveTable): () => void {
  // Nobody knows what was said about messages from before this launch.
  let saidAloud = tableMessages(table).map(({ seq }) => seq);
  return effect(() => {
    const letters = tableMessages(table);
    const isAloud = (message: Message): boolean =>
      saidAloud.includes(message.seq) || progressOf(table, message) === 'undelivered';
    saidAloud = letters.filter(isAloud).map(({ seq }) => seq);
    if (table.phone.unsaved.value.length > 0) return;
    const senders = [...table.others.messages.value];
    const published: PublishedMessages = {
      last: messagesOn(table.phone).last,
      letters: letters.map((message) => ({ ...message, aloud: message.aloud || isAloud(message) })),
      done: Object.fromEntries(senders.map(([from]) => [from, receiptFor(table, from)])),
      seen: Object.fromEntries(
        senders.map(([from, each]) => [
          from,
          each.letters.findLast(({ to }) => to === table.membership.value?.me)?.seq ?? 0,
        ]),
      ),
    };
    publish(table, 'mail', published);
  });
}
