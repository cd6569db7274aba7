import type { Command } from '../../../rules/commands';
import { markKind } from '../../../rules/crypt-master/kinds/marks';
import { isHere } from '../../../rules/crypt-master/scene/scene';
import type { Message, Sent } from '../../../storage/messages';
import {
  bearsGift,
  giverOf,
  impactIn,
  includesMessage,
  isDone,
  messageKey,
  NO_MESSAGES,
  recalledBy,
} from '../../../storage/messages';
import { dispatch } from '../../commands/dispatch';
import type { LiveTable } from '../table';
import type { PublishedMessages } from './message-schema';
import { isInReach, recipientOf } from './routing';

// Where this phone's messages have got to, and settling one by hand.

export {
  actorOf,
  bearsGift,
  giverOf,
  impactIn,
  type Message,
  messageKey,
  type Received,
  type Sent,
} from '../../../storage/messages';

/** `away` is for a phone that is at the table but out of reach, and `gone` for one that is not at it. */
export type Progress = 'sending' | 'away' | 'gone' | NonNullable<Sent['state']>;

export function progressOf(table: LiveTable, message: Sent): Progress {
  if (message.state) return message.state;
  const to = recipientOf(table, message);
  if (!to) return 'gone';
  return isInReach(table, to) && table.phone.unsaved.value.length === 0 ? 'sending' : 'away';
}

/** A turn, or the end of one or of a fight, or a party's next step. It needs nobody's attention, and is never settled by hand. */
export const onlyKeepsTime = (message: Message): boolean =>
  message.command.type === 'next-turn' ||
  message.command.on === 'party' ||
  impactIn(message)?.marks.every((mark) => markKind(mark).keepsTime) === true;

const isWorthListing = (message: Message, among: readonly Message[]): boolean =>
  Boolean(message.from) &&
  !onlyKeepsTime(message) &&
  !message.withdrawn &&
  !includesMessage(among, recalledBy(message));

/** What this phone has sent and no other holds yet. */
export function onTheirWay({ messages }: LiveTable): Sent[] {
  const waiting = messages.value.out.filter(({ state }) => !state || state === 'refused');
  return waiting.filter((each) => isWorthListing(each, waiting));
}

/** The same for every phone at the table, each with the phone that holds it. */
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

/** Gifts and loot never go by voice to a hero who is still at the table. */
export function canSettleByHand(table: LiveTable, message: Sent): boolean {
  const progress = progressOf(table, message);
  if (progress === 'gone' || progress === 'refused') return !onlyKeepsTime(message);
  return !message.state && !message.recalls && !onlyKeepsTime(message) && !bearsGift(message);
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

/** Only what is saved is published, so a crash can neither lose a message nor land it twice. */
export function publishedMessages(table: LiveTable): PublishedMessages {
  const { out, held, done, last, ids = [] } = table.phone.head.value.mail ?? NO_MESSAGES;
  const waiting = out.filter(({ from, state }) => from && state !== 'settled');
  const others = [...table.others.messages.value.values()];
  const offered = others.flatMap(({ messages }) => messages);
  const floorOf = (id: string): number =>
    Math.min(last, ...waiting.flatMap(({ from, seq }) => (from === id ? seq - 1 : [])));
  return {
    letters: waiting.filter((each) => recipientOf(table, each)).map(({ state: _, ...message }) => message),
    floors: Object.fromEntries(ids.map((id) => [id, floorOf(id)])),
    arrived: offered.filter((each) => includesMessage(held, each)).map(messageKey),
    settled: offered
      .filter((each) => done[each.from]?.seqs.includes(each.seq) && !includesMessage(held, each))
      .map(messageKey),
    refused: others.flatMap(({ faulty }) => faulty),
  };
}
