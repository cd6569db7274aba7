import type { Command } from '../../rules/commands';
import { changesBetween } from '../../rules/crypt-master/moves/impacts/last-spell';
import type { UndoStep } from '../../storage/history';
import { UNDO_DEPTH } from '../../storage/history';
import type { Card } from '../../storage/mail';
import { bearsGift, cardKey, giverOf, impactIn } from '../../storage/mail';
import { sceneOf } from '../crypt-scene';
import { type LogEntry, readLogUntil } from '../log';
import { head } from '../phone';
import { storedStep } from '../steps';
import { travel } from '../travel';
import { unsettled } from './post';

// What this phone does when another undoes, or corrects, the action that sent it a letter.

/** How a letter is settled: by a command that takes these cards along. `atOnce` needs no tap. */
export interface Settling {
  command: Command;
  cards: Card[];
  atOnce: boolean;
}

export function dismissal(cards: Card[], what: string): Settling {
  return { command: { on: 'phone', type: 'dismiss', what }, cards, atOnce: true };
}

/** Gives up the gift in a letter: back to its giver or, if it was loot, to nobody. */
export function givingBack(card: Card, cards: Card[], landed: boolean, atOnce = true): Settling {
  const [actor, impact] = ['actor' in card.command ? card.command.actor : '', impactIn(card)];
  if (!impact) return dismissal(cards, 'Dismiss');
  return { command: { on: 'creature', actor, type: 'give-back', impact, landed }, cards, atOnce };
}

/** What a step did to one creature, as the command that takes just that back. */
function reversal({ changes }: UndoStep, card: Card): Settling | undefined {
  const [actor, impact] = ['actor' in card.command ? card.command.actor : '', impactIn(card)];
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
  return { command, cards: [card], atOnce: false };
}

/** How far back the log is searched for a letter whose step has left the Undo list. */
const REMEMBERED = 25 * UNDO_DEPTH;

async function landedLongAgo(key: string): Promise<boolean> {
  if (head.value.undo.length + head.value.redo.length < UNDO_DEPTH) return false;
  const isIt = ({ took }: LogEntry): boolean => took?.includes(key) ?? false;
  return (await readLogUntil((entries) => entries.length >= REMEMBERED || entries.some(isIt))).some(isIt);
}

/** Gives nothing when there is nothing left to do. Call it only from a queued job. */
export async function answerRecall(card: Card): Promise<Settling | undefined> {
  const key = cardKey({ from: card.from, seq: card.recalls ?? 0 });
  const what = `${impactIn(card)?.name ?? 'A request'} is taken back`;
  const waiting = unsettled.value.find((each) => cardKey(each) === key);
  if (waiting) return giverOf(waiting) ? givingBack(waiting, [waiting, card], false) : dismissal([waiting, card], what);

  const mark = head.value.undo.findLast(({ took }) => took?.includes(key));
  const step = mark && (await storedStep(mark.id));
  const isLatest = mark !== undefined && mark === head.value.undo.at(-1);
  const settledBy = step?.play?.command.type;
  if (settledBy === 'give-back') return undefined;
  if (bearsGift(card) && impactIn(card)?.by) return givingBack(card, [card], true, isLatest && settledBy === 'land');
  if (!step) {
    const byHand = dismissal([card], `${what}, too late for Undo: put it right by hand`);
    return (await landedLongAgo(key)) ? { ...byHand, atOnce: false } : undefined;
  }
  if (settledBy === 'dismiss') return dismissal([card], `${what}: undo whatever you entered for it by hand`);
  if (isLatest) {
    await travel('undo', card);
    return undefined;
  }
  return bearsGift(card) ? givingBack(card, [card], true, false) : reversal(step, card);
}
