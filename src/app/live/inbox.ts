// Messages that have come: most land by themselves, and the rest wait as cards for a tap.

import { effect } from '@preact/signals';
import { turnId } from '../../rules/crypt-master/figures/turn-order';
import { markKind } from '../../rules/crypt-master/kinds/marks';
import { isHeroAt } from '../../rules/crypt-master/scene/scene';
import type { Received } from '../../storage/messages';
import { impactIn, messageKey } from '../../storage/messages';
import { dispatch } from '../commands/dispatch';
import { enqueue } from '../saving/saving';
import { isUnsettled, messagesOn, spend, unsettled } from './messages';
import type { Settling } from './recalls';
import { answerRecall, dismissal, givingBack } from './recalls';
import type { LiveTable } from './table';
import { atTable } from './views';

/** Players roll their own defence and their own checks, and decide what they pay. */
function isThePlayers(table: LiveTable, message: Received): boolean {
  const { gates, marks = [] } = impactIn(message) ?? {};
  const atHero = 'actor' in message.command && isHeroAt(table.phone.scene.value, message.command.actor);
  const rolls = gates?.resist ?? gates?.check ?? gates?.task;
  return atHero && (rolls !== undefined || marks.some((mark) => markKind(mark).needsTap));
}

const isStale = (table: LiveTable, { command, recalls }: Received): boolean =>
  !recalls &&
  command.on === 'fight' &&
  command.type === 'next-turn' &&
  command.ends !== turnId(table.phone.scene.value);

/** A hero who was not brought to the table takes nothing from it unasked. */
const isForTheTable = (table: LiveTable, { command }: Received): boolean =>
  !('actor' in command) ||
  (table.membership.value !== undefined &&
    atTable(table.phone.scene.value, table.membership.value).includes(command.actor));

const actorOf = ({ command }: Received): string | undefined => ('actor' in command ? command.actor : undefined);

/** A corrected blow must not land until the blow that it replaces has been taken back. */
const followsRecall = (table: LiveTable, message: Received): boolean =>
  unsettled(table).some(
    (each) =>
      each.recalls && each.from === message.from && each.seq < message.seq && actorOf(each) === actorOf(message),
  );

function landsByItself(table: LiveTable, message: Received): boolean {
  const key = messageKey(message);
  if (table.tried.value.includes(key) || messagesOn(table.phone).held.some((each) => messageKey(each) === key))
    return false;
  if (message.recalls) return true;
  if (followsRecall(table, message)) return false;
  // A request to pass the turn names that turn, so it is safe however late it comes.
  return (
    (!message.aloud || message.command.type === 'next-turn') &&
    !isThePlayers(table, message) &&
    isForTheTable(table, message)
  );
}

/** Oldest first. */
export const waitingMessages = (table: LiveTable): Received[] =>
  unsettled(table).filter((message) => !landsByItself(table, message) && !isStale(table, message));

/** The message that starts a hero's turn, while it waits for real dice. */
export const waitingTurnOf = (table: LiveTable, id: string): Received | undefined =>
  waitingMessages(table).find(
    (message) =>
      !message.aloud &&
      !message.recalls &&
      'actor' in message.command &&
      message.command.actor === id &&
      impactIn(message)?.marks.some((mark) => mark.do === 'turn'),
  );

const settlingOf = async (table: LiveTable, message: Received): Promise<Settling | undefined> =>
  message.recalls
    ? enqueue(table.phone, async () => (isUnsettled(table, message) ? answerRecall(table, message) : undefined))
    : { command: message.command, received: [message], atOnce: true };

const carryOut = (table: LiveTable, { command, received }: Settling, unattended = false): Promise<boolean> =>
  dispatch(table.phone, { command, received, unattended, answers: [] });

export async function applyMessage(table: LiveTable, message: Received): Promise<boolean> {
  const settling = await settlingOf(table, message);
  return (
    !isUnsettled(table, message) || carryOut(table, settling ?? dismissal([message], 'Nothing is left to take back'))
  );
}

export const dismissMessages = (table: LiveTable, received: Received[], what: string): Promise<boolean> =>
  carryOut(table, dismissal(received, what));

export const sendBack = (table: LiveTable, message: Received): Promise<boolean> =>
  carryOut(table, givingBack(message, [message], false));

async function tryToLand(table: LiveTable, message: Received): Promise<void> {
  const settling = isStale(table, message) ? undefined : await settlingOf(table, message);
  if (!settling) spend(table, message);
  else if (!settling.atOnce || !(await carryOut(table, settling, true))) {
    const waiting = unsettled(table).map(messageKey);
    table.tried.value = [...table.tried.value.filter((key) => waiting.includes(key)), messageKey(message)];
  }
}

/** Gives the function that stops it. */
export function watchInbox(table: LiveTable): () => void {
  let stopped = false;
  const next = (): Received | undefined => {
    const held = messagesOn(table.phone).held.map(messageKey);
    const due = unsettled(table).filter(
      (message) => landsByItself(table, message) || (isStale(table, message) && !held.includes(messageKey(message))),
    );
    // A recall goes ahead of the gift that it recalls, which then never has to land.
    return stopped ? undefined : (due.find(({ recalls }) => recalls) ?? due[0]);
  };
  async function work(): Promise<void> {
    for (let message = next(); message; message = next()) {
      const key = messageKey(message);
      await tryToLand(table, message).catch(() => (table.tried.value = [...table.tried.value, key]));
    }
    table.landing = undefined;
  }
  const stop = effect(() => {
    if (next()) table.landing ??= Promise.resolve().then(work);
  });
  return () => {
    stopped = true;
    stop();
  };
}
