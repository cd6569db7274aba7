// What this phone does when another undoes, corrects or withdraws a message that it sent here.

import { listed } from '../../../rules/basics';
import type { Command } from '../../../rules/commands';
import { TOO_LATE } from '../../../rules/crypt-master/commands/actions/returns';
import { traceOf } from '../../../rules/crypt-master/commands/impacts/last-spell';
import { giftsIn, type Impact, returnOf } from '../../../rules/crypt-master/model';
import { isDead } from '../../../rules/crypt-master/queries';
import { heroOf, isHere, isHeroAt, type Scene, splitByMeans } from '../../../rules/crypt-master/scene';
import { giftText } from '../../../rules/crypt-master/traits/marks';
import { type SavedAction, UNDO_DEPTH } from '../../../storage/history';
import type { LogEntry } from '../../../storage/log-entry';
import type { Message, Received } from '../../../storage/message';
import { actorOf, bearsGift, giverOf, impactIn, messageKey, recalledBy, withMarks } from '../../../storage/message';
import { includesMessage } from '../../../storage/messages';
import type { Exchange } from '../../live-table-interface';
import type { Phone } from '../../phone';
import { readLogUntil } from '../../saving/log';
import { sceneOf } from '../../scene';
import { storedAction } from '../../undo/saved-actions';
import { undoOrRedo } from '../../undo/undo';
import type { LiveTable } from '../table';

/** A command, and the messages that it settles. With `atOnce`, it runs without a tap. */
export interface Settling extends Exchange {
  command: Command;
  atOnce: boolean;
}

export const isUnsettled = ({ messages }: LiveTable, message: Received): boolean =>
  includesMessage(messages.value.held, message);

export const dismissal = (take: Received[], what: string, words?: string): Settling => ({
  command: { on: 'phone', type: 'dismiss', what, words },
  take,
  atOnce: true,
});

function nameFor(message: Message): string {
  const impact = impactIn(message);
  const endsFight = impact?.marks.some((mark) => mark.do === 'fight-over');
  return listed(giftsIn(impact).map(giftText)) || (endsFight ? 'End fight' : (impact?.name ?? 'A request'));
}

/** Returns a gift that has not landed. Its hero need not be on this phone any more. */
export function sendingBack(scene: Scene, message: Received, take: Received[]): Settling {
  const [to, impact] = [giverOf(message), impactIn(message)];
  if (!to || !impact) return dismissal(take, `Taken back: ${nameFor(message)}`);
  const command: Command = { on: 'creature', actor: to, type: 'land', impact: returnOf(impact, actorOf(message)) };
  const words = `Tell the giver: add ${nameFor(message)}.`;
  const actor = actorOf(message);
  const noting = isHere(scene, actor) && { command: { on: 'creature', actor, type: 'decline', impact } as const };
  return { ...dismissal(take, `Sent back: ${nameFor(message)}`), ...noting, send: [{ to, command, words }] };
}

/** A gift goes back whole or not at all. Of loot, the hero gives up what it still has, and owes the rest. */
function givingBack(scene: Scene, recall: Received, impact: Impact, atOnce: boolean): Settling {
  const actor = actorOf(recall);
  const by = recall.withdrawn ? undefined : impact.by;
  const [had, lacking] = !by && isHeroAt(scene, actor) ? splitByMeans(heroOf(scene, actor), giftsIn(impact)) : [[], []];
  const inPart = had.length > 0 && lacking.length > 0;
  const marks = inPart ? had : impact.marks;
  return {
    command: { on: 'creature', actor, type: 'give-back', impact: { ...impact, by, marks } },
    take: [recall],
    putBack: inPart ? [{ ...withMarks(recall, lacking), owed: true, lands: false }] : [],
    atOnce,
  };
}

/** The creatures that an action changed, as they were before or after it. */
export const sceneAround = ({ changes }: SavedAction, side: 'before' | 'after'): Scene =>
  sceneOf(new Map(changes.flatMap(({ id, [side]: record }) => (record ? [[id, record]] : []))));

/** The messages that did nothing since `landing`, because their target was dead. They land again if it lives. */
async function wastedSince({ phone }: LiveTable, landing: SavedAction, actor: string): Promise<Received[]> {
  if (!isDead(phone.scene.value, actor)) return [];
  const { undo } = phone.head.value;
  const later = undo.slice(undo.findIndex(({ id }) => id === landing.id) + 1).filter(({ took }) => took?.length);
  const actions = (await Promise.all(later.map(({ id }) => storedAction(phone, id)))).flatMap((each) => each ?? []);
  // Of the actions that took a message or its recall, only the latest counts.
  const latest = new Map(
    actions.flatMap((action) => (action.took ?? []).map((each) => [each.recalls ?? each.seq, action])),
  );
  return [...new Set(latest.values())]
    .filter(({ play, changes }) => play?.command.type === 'land' && changes.length === 0)
    .flatMap(({ took = [] }) => took.filter((each) => actorOf(each) === actor))
    .map((each) => ({ ...each, lands: true }));
}

/** What an action did to one creature, as the command that takes just that back. */
async function reversal(table: LiveTable, action: SavedAction, recall: Received): Promise<Settling | undefined> {
  const actor = actorOf(recall);
  const { command } = recall;
  // A piece goes back to where it stood.
  if (command.type === 'walked')
    return { command: { ...command, path: command.path.slice(0, 1) }, take: [recall], atOnce: true };
  const [before, after] = [sceneAround(action, 'before'), sceneAround(action, 'after')];
  // It changed nothing. The recall is still saved as an action, so that `wastedSince` does not land it again.
  if (!before.creatures.has(actor) || !after.creatures.has(actor))
    return actor ? dismissal([recall], `Taken back: ${nameFor(recall)}`) : undefined;
  const [name, impactId] = [nameFor(recall), impactIn(recall)?.id];
  const trace = traceOf(before, after, table.phone.scene.value, actor);
  const reverse: Command = { on: 'creature', actor, type: 'reverse', name, trace, impactId };
  return { command: reverse, take: [recall], putBack: await wastedSince(table, action, actor), atOnce: false };
}

/** How far back the log is searched for a message whose action has left the Undo list. */
const REMEMBERED = 25 * UNDO_DEPTH;

async function landedLongAgo(phone: Phone, key: string): Promise<boolean> {
  if (phone.head.value.undo.length + phone.head.value.redo.length < UNDO_DEPTH) return false;
  const isIt = ({ took }: LogEntry): boolean => took?.includes(key) ?? false;
  return (await readLogUntil(phone, (entries) => entries.length >= REMEMBERED || entries.some(isIt))).some(isIt);
}

/** Gives nothing when there is nothing left to do. Call it only from a queued job. */
export async function answerRecall(table: LiveTable, recall: Received): Promise<Settling | undefined> {
  const { phone } = table;
  const [scene, impact, actor] = [phone.scene.value, impactIn(recall), actorOf(recall)];
  const key = messageKey(recalledBy(recall));
  const what = `${recall.withdrawn ? 'Settled aloud' : 'Taken back'}: ${nameFor(recall)}`;
  const waiting = table.messages.value.held.find((each) => messageKey(each) === key);
  // This copy of the hero may have had it on another phone.
  const hasHad = isHeroAt(scene, actor) && heroOf(scene, actor).received?.includes(impact?.id ?? '') === true;
  const hasGift = bearsGift(recall) && (hasHad || recall.owed === true);
  if (waiting && !hasGift)
    return recall.withdrawn ? dismissal([waiting, recall], what) : sendingBack(scene, waiting, [waiting, recall]);
  const summary = phone.head.value.undo.findLast(({ took }) => took?.includes(key));
  const byHand = { ...dismissal([recall], what, TOO_LATE), atOnce: false };
  if (actor && !isHere(scene, actor)) return summary && impact?.id && scene.remote.has(actor) ? byHand : undefined;

  const action = summary && (await storedAction(phone, summary.id));
  const { type } = action?.play?.command ?? {};
  const settledBy = type === 'decline' ? 'dismiss' : type;
  const isLatest = summary === phone.head.value.undo.at(-1) && settledBy !== undefined && settledBy !== 'dismiss';
  const returns = bearsGift(recall) && impact?.by !== undefined && !recall.withdrawn;
  if (bearsGift(recall) && impact?.id && !hasGift) return undefined;
  if (isLatest && !returns && (await undoOrRedo(phone, 'undo', recall))) return undefined;
  // A gift from format 2 has no id, so only this phone's actions tell whether it landed.
  const landed = hasGift || (bearsGift(recall) && (settledBy === 'land' || (returns && !action)));
  if (impact && landed)
    return { ...givingBack(scene, recall, impact, isLatest), take: waiting ? [waiting, recall] : [recall] };

  // The hero forgets having had it, so that it lands if it is sent again.
  const forget: Command = { on: 'creature', actor, type: 'reverse', name: nameFor(recall), impactId: impact?.id };
  if (!action && hasHad) return { ...byHand, command: forget };
  if (!action) return (await landedLongAgo(phone, key)) ? byHand : undefined;
  if (settledBy !== 'dismiss') return bearsGift(recall) ? undefined : reversal(table, action, recall);
  if (recall.withdrawn || action.sent?.length) return undefined;
  return dismissal([recall], what, 'Undo whatever you entered for it by hand.');
}
