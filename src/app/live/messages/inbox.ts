// Messages that have come: most land by themselves, and the rest wait as cards for a tap.

import { hasLanded } from '../../../rules/crypt-master/commands/impacts/received';
import { isOvertaken } from '../../../rules/crypt-master/dungeon/without-gm';
import type { Mark } from '../../../rules/crypt-master/model';
import { enemiesStanding } from '../../../rules/crypt-master/queries';
import { appPlaysFoes, foeAt, isHere, isHeroAt, isWithoutGm } from '../../../rules/crypt-master/scene';
import { markKind } from '../../../rules/crypt-master/traits/marks';
import { turnId } from '../../../rules/crypt-master/turn/state';
import { needsPlayer } from '../../../rules/crypt-master/turn/waiting';
import type { Message, Received } from '../../../storage/message';
import { actorOf, bearsGift, giverOf, impactIn, recalledBy } from '../../../storage/message';
import { includesMessage, withSettled } from '../../../storage/messages';
import { dispatch, type Pending } from '../../dispatch/dispatch';
import { defendsAtOnce } from '../../phone';
import { enqueue } from '../../saving/saving';
import { keepUp } from '../background';
import { isPlayedElsewhere } from '../heroes-at-table';
import { heardOfEnd } from '../session/session';
import type { LiveTable } from '../table';
import { answerHalt, isHalt, isUnanswered } from './moves';
import { answerRecall, dismissal, isUnsettled, type Settling, sendingBack } from './recalls';
import { updateMessages } from './receipts';

const hasMark = (message: Message, test: (mark: Mark) => unknown): boolean =>
  !message.recalls && (impactIn(message)?.marks.some(test) ?? false);

export const isTurn = (message: Message): boolean => hasMark(message, (mark) => mark.do === 'turn');
export const isBlow = (message: Message): boolean => hasMark(message, (mark) => mark.do === 'blow');

export function asksThePlayer({ phone }: LiveTable, message: Received): boolean {
  const impact = message.recalls ? undefined : impactIn(message);
  return impact !== undefined && isHeroAt(phone.scene.value, actorOf(message)) && needsPlayer(impact);
}

/** What belongs to one table's fight never lands unasked at another. A gift belongs to no fight. */
const isFromEndedTable = ({ membership }: LiveTable, message: Received): boolean =>
  message.table !== membership.value?.table && !message.recalls && !bearsGift(message);

const isAutoDefended = ({ phone }: LiveTable, message: Received): boolean =>
  defendsAtOnce(phone) && isBlow(message) && isHeroAt(phone.scene.value, actorOf(message));

/** Its dice would be the GM's, and the app has that part. */
function hasNobodyToRoll({ phone }: LiveTable, message: Received): boolean {
  const [scene, { on, type }] = [phone.scene.value, message.command];
  if (foeAt(scene, actorOf(message))) return appPlaysFoes(scene);
  return isWithoutGm(scene) && (on === 'party' || type === 'tried' || type === 'walked');
}

/** Those in an inbox that others may have to wait for. A long inbox has few, so they are found once. */
const holdingUp = new WeakMap<Received[], Received[]>();

/** A corrected blow waits until the one that it replaces is taken back, and a turn waits for the turn before. */
function isBehindAnother({ messages }: LiveTable, message: Received): boolean {
  const keepsTime = hasMark(message, (mark) => markKind(mark).keepsTime);
  const { held } = messages.value;
  const others = holdingUp.get(held) ?? held.filter((each) => each.recalls || isTurn(each));
  holdingUp.set(held, others);
  return others.some(
    (each) =>
      each.seq < message.seq &&
      actorOf(each) === actorOf(message) &&
      ((each.recalls && each.from === message.from) || (keepsTime && isTurn(each))),
  );
}

/** A request about a turn or a table that has ended, or a turn or a gift that its hero has already had. */
function isNeedless(table: LiveTable, message: Received): boolean {
  const { command, recalls } = message;
  const [scene, impact] = [table.phone.scene.value, impactIn(message)];
  // A phone that has only left a table, or been removed from it, may come back to it.
  const isOver = table.membership.value !== undefined || heardOfEnd(table);
  if (isFromEndedTable(table, message) && (isTurn(message) ? isOver : !impact)) return true;
  if (table.messages.value.recalled?.includes(message.forwards ?? '')) return true;
  if (recalls || isBehindAnother(table, message) || isPlayedElsewhere(table, actorOf(message))) return false;
  if (command.on === 'party')
    return !('at' in command) || scene.host !== undefined || !isWithoutGm(scene) || isOvertaken(scene, command);
  if (command.on === 'fight' && scene.host) return true;
  if (command.on === 'fight' && command.type === 'next-turn')
    return command.ends !== turnId(scene) || (command.spent === true && enemiesStanding(scene) === 0);
  return impact !== undefined && hasLanded(scene, actorOf(message), impact);
}

/** Its creature has gone from this phone, as a foe does when its fight ends. */
export const hasNoTarget = ({ phone }: LiveTable, message: Received): boolean =>
  actorOf(message) !== '' && !isHere(phone.scene.value, actorOf(message));

/** Whether a halted hero goes on is known once the trap has been rolled against, and the host has said what came of that. */
function awaitsTrap(table: LiveTable, halt: Received): boolean {
  if (!isHalt(halt) || !halt.lands) return false;
  const { held, out } = table.messages.value;
  const isForHero = (each: Received): boolean => actorOf(each) === actorOf(halt) && impactIn(each) !== undefined;
  return [
    ...held.filter((each) => isForHero(each) && (landsByItself(table, each) || asksThePlayer(table, each))),
    ...out.filter((each) => each.command.on === 'fight' && !each.waits && isUnanswered(each)),
  ].some((each) => each.table === halt.table);
}

function landsByItself(table: LiveTable, message: Received): boolean {
  if (!message.lands || isFromEndedTable(table, message)) return false;
  if (message.recalls) return true;
  if (isHalt(message)) return !awaitsTrap(table, message);
  return !isBehindAnother(table, message) && (!asksThePlayer(table, message) || isAutoDefended(table, message));
}

/** Oldest first. */
export const waitingMessages = (table: LiveTable): Received[] =>
  table.messages.value.held.filter(
    (each) => !landsByItself(table, each) && !isNeedless(table, each) && !awaitsTrap(table, each),
  );

async function settlingOf(table: LiveTable, message: Received): Promise<Settling | undefined> {
  if (message.command.type === 'halted') return answerHalt(table, message);
  if (message.recalls)
    return enqueue(table.phone, async () => (isUnsettled(table, message) ? answerRecall(table, message) : undefined));
  if (!hasNoTarget(table, message)) return { command: message.command, take: [message], atOnce: true };
  if (giverOf(message)) return sendingBack(table.phone.scene.value, message, [message]);
  if (isPlayedElsewhere(table, actorOf(message)))
    return dismissal([message], 'Its hero has moved', `Unless it landed there: ${message.words}`);
  const what = `${impactIn(message)?.name} came too late: ${message.name ?? 'its target'} is gone`;
  return { ...dismissal([message], what), atOnce: !bearsGift(message) };
}

const carryOut = (
  table: LiveTable,
  { command, atOnce: _, ...exchange }: Settling,
  how?: Partial<Pending>,
): Promise<boolean> => dispatch(table.phone, { command, exchange, answers: [], ...how });

/** A turn that was undone and then begun again has the same id, so the first must be taken back before it can run. */
const turnsRecalledBefore = ({ messages }: LiveTable, message: Received): Received[] =>
  messages.value.held
    .filter((each) => each.recalls && each.seq < message.seq && actorOf(each) === actorOf(message))
    .filter((each) => isTurn({ ...each, recalls: undefined }));

export async function applyMessage(table: LiveTable, message: Received): Promise<boolean> {
  for (const recall of isTurn(message) ? turnsRecalledBefore(table, message) : [])
    if (!(await applyMessage(table, recall))) return false;
  const settling = await settlingOf(table, message);
  if (!isUnsettled(table, message)) return true;
  return carryOut(table, settling ?? dismissal([message], 'Nothing is left to take back'));
}

export const dismissMessages = (table: LiveTable, messages: Received[], what: string): Promise<boolean> =>
  carryOut(table, dismissal(messages, what));

export const sendBack = (table: LiveTable, message: Received): Promise<boolean> =>
  carryOut(table, sendingBack(table.phone.scene.value, message, [message]));

async function tryToLand(table: LiveTable, message: Received): Promise<boolean> {
  const settling = isNeedless(table, message) ? undefined : await settlingOf(table, message);
  const appRolls = isAutoDefended(table, message) || hasNobodyToRoll(table, message);
  if (settling) return settling.atOnce && carryOut(table, settling, { unattended: true, appRolls });
  updateMessages(table, (messages) => {
    const rest = withSettled(messages, message.recalls ? [message, recalledBy(message)] : [message]);
    if (!isTurn(message) || isFromEndedTable(table, message)) return rest;
    const earlier = (rest.started ?? []).filter((each) => each.table === message.table);
    return { ...rest, started: [...earlier, { ...message, lands: false }].slice(-10) };
  });
  return true;
}

async function landOrWait(table: LiveTable, message: Received): Promise<void> {
  if (await tryToLand(table, message).catch(() => false)) return;
  const waiting = (each: Received): Received => (includesMessage([message], each) ? { ...each, lands: false } : each);
  updateMessages(table, (messages) => ({ ...messages, held: messages.held.map(waiting) }));
}

export function watchInbox(table: LiveTable): void {
  keepUp(table, () => {
    // At a table, this is for the tab that runs it.
    if (table.membership.value && !table.running.value) return undefined;
    const due = table.messages.value.held.filter((each) => landsByItself(table, each) || isNeedless(table, each));
    // A recall goes ahead of the gift that it recalls, which then never has to land.
    const message = due.find(({ recalls }) => recalls) ?? due[0];
    return message && (() => landOrWait(table, message));
  });
}
