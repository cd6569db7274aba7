// Only the host knows what a move treads on. So whatever a phone sends after a move waits in its outbox until the move is
// complete, and is taken back, with what it cost, if the hero never gets there.

import { heroOf, isHeroAt } from '../../../rules/crypt-master/scene';
import { FROM_A_SQUARE } from '../../../rules/crypt-master/traits/commands';
import { hindranceOf } from '../../../rules/crypt-master/turn/state';
import { type SavedAction, sentBy } from '../../../storage/history';
import { actorOf, giverOf, type Message, type Received, recalledBy, type Sent } from '../../../storage/message';
import { includesMessage, type Messages } from '../../../storage/messages';
import type { Phone } from '../../phone';
import { storedAction } from '../../undo/saved-actions';
import type { LiveTable } from '../table';
import { type Settling, sceneAround } from './recalls';

export const isHalt = ({ command, recalls }: Message): boolean => command.type === 'halted' && !recalls;
export const isUnanswered = ({ state }: Sent): boolean => state !== 'settled' && state !== 'refused';
export const isMoving = (sent: Sent): boolean => sent.command.type === 'walked' && !sent.recalls && isUnanswered(sent);

/** Lets waiting messages go, as far as the next move. Those of another table than `table` wait for nothing. */
export function withReleased(messages: Messages, table: string | undefined): Messages {
  const underWay = [...messages.held.filter(isHalt), ...messages.out.filter((each) => isMoving(each) && !each.waits)];
  let isHeldUp = underWay.some((each) => each.table === table);
  const out = messages.out.map((each) => {
    if (!each.waits || (isHeldUp && each.table === table)) return each;
    isHeldUp ||= isMoving(each) && each.table === table;
    return { ...each, waits: undefined };
  });
  return { ...messages, out };
}

/** The actions from the one that began a move, with the numbers that their messages now have. None, if it was undone. */
async function actionsSince(phone: Phone, move: number): Promise<SavedAction[]> {
  const { undo } = phone.head.value;
  const first = undo.findLastIndex(({ sent }) => sent?.includes(move));
  const actions: SavedAction[] = [];
  for (const summary of first < 0 ? [] : undo.slice(first)) {
    const action = await storedAction(phone, summary.id);
    if (action) actions.push({ ...action, sent: sentBy(action, summary) });
  }
  // It may be the rest of a move that an earlier trap halted.
  const earlier = actions[0]?.took?.[0]?.halts;
  return earlier ? actionsSince(phone, earlier) : actions;
}

/** Settles a halt, or its recall. Gives nothing when there is nothing left to do, so that the trap's result stays in view. */
export async function answerHalt({ phone, messages }: LiveTable, message: Received): Promise<Settling | undefined> {
  const { command, halts = 0, recalls } = message;
  const [scene, actor] = [phone.scene.value, actorOf(message)];
  const held = messages.value.held.filter((each) => isHalt(each) && each.halts === halts);
  // A host who corrects a trap's die sends another halt. One who undoes the move sends none, and the hero is not there.
  if (recalls && !(held.length === 1 && includesMessage(held, recalledBy(message)))) return undefined;
  const since = await actionsSince(phone, halts);
  if (command.type !== 'halted' || since.length === 0 || !isHeroAt(scene, actor)) return undefined;
  const take = recalls ? [...held, message] : [message];
  const isStopped = recalls || !command.path[0] || hindranceOf(scene, actor, command.path[1] ? 'move' : 'attack');
  if (!isStopped) return command.path[1] && { command: { ...command, undone: undefined }, take, atOnce: true };

  const own = since.filter(({ play }) => play && actorOf(play) === actor);
  const lastStop = own.findLastIndex(({ play }) => play?.command.type === 'halted' && play.command.undone);
  const forfeit = own
    .slice(lastStop + 1)
    .filter(({ play, sent }) => FROM_A_SQUARE.has(play?.command.type ?? '') && !sent?.some(giverOf));
  const undone = forfeit.toReversed().flatMap((action) => {
    const [before, after] = [sceneAround(action, 'before'), sceneAround(action, 'after')];
    const heroes = [...before.creatures.keys()].filter((id) => isHeroAt(before, id) && isHeroAt(after, id));
    const changed = heroes.map((id) => ({ id, before: heroOf(before, id), after: heroOf(after, id) }));
    return action.play?.command.type === 'walk' ? [] : { what: action.entry.report.what, changed };
  });
  // The time is spent even so, and the turn still ends.
  const made = forfeit.flatMap(({ sent = [] }) => sent).filter((each) => each.command.type !== 'next-turn');
  const withdraw = messages.value.out.filter((each) => each.waits && includesMessage(made, each));
  if (undone.length + withdraw.length === 0) return undefined;
  return { command: { ...command, undone }, take, withdraw, atOnce: true };
}
