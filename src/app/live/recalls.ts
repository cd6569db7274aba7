// What this phone does when another undoes, or corrects, the action that sent it a message.

import type { Command } from '../../rules/commands';
import { changesBetween } from '../../rules/crypt-master/moves/impacts/last-spell';
import type { SavedAction } from '../../storage/history';
import { UNDO_DEPTH } from '../../storage/history';
import type { LogEntry } from '../../storage/log-entry';
import type { Received } from '../../storage/messages';
import { bearsGift, giverOf, impactIn, messageKey } from '../../storage/messages';
import type { Phone } from '../phone';
import { readLogUntil } from '../saving/log';
import { sceneOf } from '../scene';
import { storedAction } from '../undo/saved-actions';
import { undoOrRedo } from '../undo/undo';
import { unsettled } from './messages';
import type { LiveTable } from './table';

/** How a message is settled: by a command that takes these received along. `atOnce` needs no tap. */
export interface Settling {
  command: Command;
  received: Received[];
  atOnce: boolean;
}

export function dismissal(received: Received[], what: string): Settling {
  return { command: { on: 'phone', type: 'dismiss', what }, received, atOnce: true };
}

/** Gives up the gift in a message: back to its giver or, if it was loot, to nobody. */
export function givingBack(message: Received, received: Received[], landed: boolean, atOnce = true): Settling {
  const [actor, impact] = ['actor' in message.command ? message.command.actor : '', impactIn(message)];
  if (!impact) return dismissal(received, 'Dismiss');
  return { command: { on: 'creature', actor, type: 'give-back', impact, landed }, received, atOnce };
}

/** What a step did to one creature, as the command that takes just that back. */
function reversal({ changes }: SavedAction, message: Received): Settling | undefined {
  const [actor, impact] = ['actor' in message.command ? message.command.actor : '', impactIn(message)];
  const [before, after] = (['before', 'after'] as const).map((side) =>
    sceneOf(new Map(changes.flatMap(({ id, [side]: record }) => (record ? [[id, record]] : [])))).creatures.get(actor),
  );
  if (!impact || !before || !after) return undefined;
  const command: Command = {
    on: 'creature',
    actor,
    type: 'reverse',
    name: impact.name,
    trace: changesBetween(before, after),
  };
  return { command, received: [message], atOnce: false };
}

/** How far back the log is searched for a message whose step has left the Undo list. */
const REMEMBERED = 25 * UNDO_DEPTH;

async function landedLongAgo(phone: Phone, key: string): Promise<boolean> {
  if (phone.head.value.undo.length + phone.head.value.redo.length < UNDO_DEPTH) return false;
  const isIt = ({ took }: LogEntry): boolean => took?.includes(key) ?? false;
  return (await readLogUntil(phone, (entries) => entries.length >= REMEMBERED || entries.some(isIt))).some(isIt);
}

/** Gives nothing when there is nothing left to do. Call it only from a queued job. */
export async function answerRecall(table: LiveTable, message: Received): Promise<Settling | undefined> {
  const key = messageKey({ from: message.from, seq: message.recalls ?? 0 });
  const what = `${impactIn(message)?.name ?? 'A request'} is taken back`;
  const waiting = unsettled(table).find((each) => messageKey(each) === key);
  if (waiting)
    return giverOf(waiting) ? givingBack(waiting, [waiting, message], false) : dismissal([waiting, message], what);

  const mark = table.phone.head.value.undo.findLast(({ took }) => took?.includes(key));
  const step = mark && (await storedAction(table.phone, mark.id));
  const isLatest = mark !== undefined && mark === table.phone.head.value.undo.at(-1);
  const settledBy = step?.play?.command.type;
  if (settledBy === 'give-back') return undefined;
  if (bearsGift(message) && impactIn(message)?.by)
    return givingBack(message, [message], true, isLatest && settledBy === 'land');
  if (!step) {
    const byHand = dismissal([message], `${what}, too late for Undo: put it right by hand`);
    return (await landedLongAgo(table.phone, key)) ? { ...byHand, atOnce: false } : undefined;
  }
  if (settledBy === 'dismiss') return dismissal([message], `${what}: undo whatever you entered for it by hand`);
  if (isLatest) {
    await undoOrRedo(table.phone, 'undo', message);
    return undefined;
  }
  return bearsGift(message) ? givingBack(message, [message], true, false) : reversal(step, message);
}
