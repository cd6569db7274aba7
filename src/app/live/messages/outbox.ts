import type { Command } from '../../../rules/commands';
import { isHere, nameOf } from '../../../rules/crypt-master/scene';
import { markKind } from '../../../rules/crypt-master/traits/marks';
import type { OutgoingMessage } from '../../../rules/results/report';
import type { Message, Received, Sent } from '../../../storage/message';
import { actorOf, bearsGift, giverOf, impactIn, messageKey, messageKeys, recalledBy } from '../../../storage/message';
import { includesMessage, isDone, NO_MESSAGES } from '../../../storage/messages';
import { dispatch } from '../../dispatch/dispatch';
import type { LiveTable } from '../table';
import type { PublishedMessages } from './message-schema';

// Which phone a message is for. A message follows its hero, and a phone is known by every id that it has had.

const ownIds = ({ messages }: LiveTable): string[] => messages.value.ids ?? [];

/** A member of this table, or else `undefined`: the message then waits for a table that its phone is at. */
export function recipientOf(table: LiveTable, message: Message): string | undefined {
  const to = table.keepers.value.get(actorOf(message)) ?? message.to;
  if (ownIds(table).includes(to)) return table.membership.value?.me;
  const { views, messages } = table.others;
  if (views.value.has(to)) return to;
  return [...messages.value].find(([, { floors }]) => to in floors)?.[0];
}

export const isInReach = ({ isLive, members }: LiveTable, phone: string | undefined): boolean =>
  isLive.value && members.value.some(({ id, inReach }) => id === phone && inReach);

/** The heroes on other phones to whom settling these messages may send gold or items. */
export const creditorsIn = (table: LiveTable, messages: readonly Received[]): string[] =>
  messages.flatMap((message) => {
    const { by, marks = [] } = impactIn(message) ?? {};
    const phone = by && (table.keepers.value.get(by) ?? message.from);
    const mayOwe = marks.some((mark) => markKind(mark).mayOwe);
    return by && phone && mayOwe && !ownIds(table).includes(phone) ? by : [];
  });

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
    halts: command.type === 'halted' ? taken[0]?.seq : undefined,
  };
}

// Where this phone's messages have got to, and settling one by hand.

export type { Message, Received, Sent } from '../../../storage/message';
export { actorOf, bearsGift, giverOf, impactIn, messageKey } from '../../../storage/message';

/** `away` is for a phone that is at the table but out of reach, and `gone` for one that is not at it. */
export type Progress = 'sending' | 'away' | 'gone' | NonNullable<Sent['state']>;

export function progressOf(table: LiveTable, message: Sent): Progress {
  if (message.state) return message.state;
  const to = recipientOf(table, message);
  if (!to) return 'gone';
  return isInReach(table, to) && table.phone.unsaved.value.length === 0 ? 'sending' : 'away';
}

/** Whether a message only advances play: it starts or ends a turn, ends a fight, or is a party's next step. */
const onlyAdvancesPlay = (message: Message): boolean =>
  message.command.type === 'next-turn' ||
  message.command.on === 'party' ||
  impactIn(message)?.marks.every((mark) => markKind(mark).keepsTime) === true;

const isWorthListing = (message: Message, among: readonly Message[]): boolean =>
  Boolean(message.from) &&
  !onlyAdvancesPlay(message) &&
  !message.withdrawn &&
  !(message.recalls && includesMessage(among, recalledBy(message)));

export const isUndelivered = ({ state }: Sent): boolean => !state || state === 'refused';

/** The messages that this phone has sent and that have not been delivered. */
export function onTheirWay({ messages }: LiveTable): Sent[] {
  const waiting = messages.value.out.filter(isUndelivered);
  return waiting.filter((each) => isWorthListing(each, waiting));
}

/** The undelivered messages of every phone at the table, each paired with its sender's id. */
export function allOnTheirWay(table: LiveTable): [phone: string, message: Message][] {
  const others = [...table.others.messages.value];
  const taken = others.flatMap(([, { arrived, settled }]) => [...arrived, ...settled]);
  const mine = table.messages.value;
  const theirs = others.flatMap(([phone, { messages }]) =>
    messages
      .filter((each) => isWorthListing(each, messages) && !taken.includes(messageKey(each)))
      .filter((each) => !includesMessage(mine.held, each) && !isDone(mine, each))
      .map((each): [string, Message] => [phone, each]),
  );
  return [...onTheirWay(table).map((each): [string, Message] => [table.membership.value?.me ?? '', each]), ...theirs];
}

/** Gifts and loot cannot be settled aloud for a hero who is still at the table. */
export function canSettleByHand(table: LiveTable, message: Sent): boolean {
  const progress = progressOf(table, message);
  if (progress === 'gone' || progress === 'refused') return !onlyAdvancesPlay(message);
  return !message.state && !message.recalls && !onlyAdvancesPlay(message) && !bearsGift(message);
}

/**
 * Withdraws messages, and gives their sentences or, with `reclaim`, returns a gift to its giver. If a copy has got
 * through, the other phone takes that back when the two next meet. Pass a gift alone.
 */
export function settleByHand(table: LiveTable, withdraw: Sent[], reclaim = false): Promise<boolean> {
  const [giver, impact] = withdraw[0] ? [giverOf(withdraw[0]), impactIn(withdraw[0])] : [];
  const words = reclaim ? '' : withdraw.flatMap((each) => (each.recalls ? [] : each.words)).join(' ');
  const command: Command =
    giver && impact && isHere(table.phone.scene.value, giver)
      ? { on: 'creature', actor: giver, type: 'reclaim', impact, words }
      : { on: 'phone', type: 'dismiss', what: words ? 'Say it aloud' : 'No longer asked back', words };
  return dispatch(table.phone, { command, answers: [], exchange: { withdraw } });
}

/** How many characters of messages are published for one phone at a time. The rest follow as receipts come back. */
const WINDOW = 50_000;

/** Fills each recipient's window, oldest first. Messages that have arrived come last, so that they block nothing. */
function inWindows(table: LiveTable, unsettled: readonly Sent[]): Pick<PublishedMessages, 'letters' | 'backlog'> {
  const [used, letters, backlog]: [Record<string, number>, Message[], Record<string, number[]>] = [{}, [], {}];
  for (const { state: _, waits, ...message } of unsettled.toSorted((a, b) => Number(!!a.state) - Number(!!b.state))) {
    const to = recipientOf(table, message);
    if (to && !waits && (used[to] ?? 0) < WINDOW) {
      used[to] = (used[to] ?? 0) + JSON.stringify(message).length;
      letters.push(message);
    } else backlog[message.from] = (backlog[message.from] ?? []).concat(message.seq);
  }
  return { letters: letters.sort((a, b) => a.seq - b.seq), backlog };
}

/** Only what is saved is published, so a crash can neither lose a message nor land it twice. */
export function publishedMessages(table: LiveTable): PublishedMessages {
  const { out, held, done, last, ids = [] } = table.phone.head.value.mail ?? NO_MESSAGES;
  const unsettled = out.filter(({ from, state }) => from && state !== 'settled');
  const floorOf = (id: string): number =>
    unsettled.reduce((floor, { from, seq }) => (from === id ? Math.min(floor, seq - 1) : floor), last);
  const others = [...table.others.messages.value.values()];
  const inInbox = new Set(held.map(messageKey));
  const settled = new Set(Object.entries(done).flatMap(([from, { seqs }]) => messageKeys(from, seqs)));
  return {
    ...inWindows(table, unsettled),
    floors: Object.fromEntries(ids.map((id) => [id, floorOf(id)])),
    arrived: others.flatMap(({ messages }) => messages.map(messageKey)).filter((key) => inInbox.has(key)),
    settled: others.flatMap((each) => each.unsettled).filter((key) => settled.has(key) && !inInbox.has(key)),
    refused: others.flatMap(({ faulty }) => faulty),
  };
}
