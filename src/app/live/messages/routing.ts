// Which phone a message is for. A message follows its hero, and a phone is known by every id that it has had.

import { nameOf } from '../../../rules/crypt-master/scene/scene';
import { markKind } from '../../../rules/crypt-master/traits/marks';
import type { OutgoingMessage } from '../../../rules/results/report';
import { actorOf, impactIn, type Message, type Received } from '../../../storage/message';
import type { LiveTable } from '../table';

const ownIds = ({ messages }: LiveTable): string[] => messages.value.ids ?? [];

/** A member of this table, or else `undefined`: the message then waits for a table that its phone is at. */
export function recipientOf(table: LiveTable, message: Message): string | undefined {
  const to = table.keepers.value.get(actorOf(message)) ?? message.to;
  if (ownIds(table).includes(to)) return table.membership.value?.me;
  const { views, messages } = table.others;
  if (views.value.some(([phone]) => phone === to)) return to;
  return [...messages.value].find(([, { floors }]) => to in floors)?.[0];
}

export const isInReach = ({ isLive, members }: LiveTable, phone: string | undefined): boolean =>
  isLive.value && members.value.some(({ id, inReach }) => id === phone && inReach);

/** The heroes on other phones to whom settling these messages may send gold or items. */
export function creditorsIn(table: LiveTable, messages: readonly Received[]): Map<string, string> {
  return new Map(
    messages.flatMap((message) => {
      const { by, marks = [] } = impactIn(message) ?? {};
      const phone = by && (table.keepers.value.get(by) ?? message.from);
      const mayOwe = marks.some((mark) => markKind(mark).mayOwe);
      return by && phone && mayOwe && !ownIds(table).includes(phone) ? [[by, phone]] : [];
    }),
  );
}

/** Adds the sender and recipient to a rule's message. With no table, it must be a reply to one of the messages `taken`. */
export function addressed(table: LiveTable, sent: OutgoingMessage, taken: readonly Received[]): Omit<Message, 'seq'> {
  const { to: actor = '', command, words } = sent;
  const member = table.membership.value;
  const asker = taken.find((each) => impactIn(each)?.by === actor);
  return {
    from: member?.me ?? taken[0]?.to ?? '',
    table: member?.table ?? taken[0]?.table ?? '',
    to: table.keepers.value.get(actor) ?? asker?.from ?? member?.host ?? taken[0]?.from ?? '',
    name: nameOf(table.phone.scene.value, actor) || undefined,
    command,
    words,
  };
}
