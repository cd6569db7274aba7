import { isDead } from '../../rules/crypt-master/queries/stats';
import { nameOf } from '../../rules/crypt-master/scene/scene';
import { comingTurn, owesTurn } from '../../rules/crypt-master/turn/linked';
import { hasOwnClock, turnId } from '../../rules/crypt-master/turn/order';
import { counted } from '../../rules/wording';
import { actorOf } from '../../storage/messages';
import { act } from '../commands/act';
import { showRefusal } from '../commands/refusals';
import { playedHere } from './heroes-at-table';
import { applyMessage, asksThePlayer, isBlow, isTurn, waitingMessages } from './messages/inbox';
import type { LiveTable } from './table';

// What a player's turn button does at a live table.

export type TurnMove =
  /** `due` is false when the GM is out of reach, and only the player knows whether the turn has been called. */
  { kind: 'start'; due: boolean; run: () => Promise<boolean> } | { kind: 'end'; run: () => Promise<boolean> };

/** Refuses once, if the hero has cards to answer. */
async function endTurn(table: LiveTable, id: string, ends: string): Promise<boolean> {
  const { phone } = table;
  const end = (): Promise<boolean> => act(phone, { on: 'creature', actor: id, type: 'next-turn', ends });
  const waiting = waitingMessages(table).filter((each) => actorOf(each) === id && asksThePlayer(table, each));
  if (waiting.length === 0) return end();
  const what = waiting.every(isBlow) ? counted(waiting.length, 'blow') : counted(waiting.length, 'request');
  return showRefusal(
    phone,
    `${nameOf(phone.scene.value, id)} has ${what} to answer first.`,
    { what: 'End turn' },
    { overrule: end },
  );
}

/** Gives nothing when it is neither for this hero to start a turn nor to end one. */
export function turnMoveOf(table: LiveTable, id: string): TurnMove | undefined {
  const { phone } = table;
  const scene = phone.scene.value;
  const sent = table.messages.value.held.find((each) => isTurn(each) && actorOf(each) === id && !each.aloud);
  if (sent) return { kind: 'start', due: true, run: () => applyMessage(table, sent) };
  if (!scene.host || !playedHere(table).includes(id) || hasOwnClock(scene, id)) return undefined;

  const turn = comingTurn(scene, id);
  const start = (): Promise<boolean> => act(phone, { on: 'creature', actor: id, type: 'start-turn', turn });
  const isCurrent = scene.fight.current === id;
  if (isCurrent && owesTurn(scene, id)) return { kind: 'start', due: true, run: start };
  const ends = turnId(scene);
  const hasEnded = table.messages.value.out.some(
    ({ command, recalls, state }) =>
      command.type === 'next-turn' && command.ends === ends && !recalls && state !== 'settled',
  );
  const isAhead = turn.round > scene.fight.round + 1;
  if (isCurrent && !hasEnded && !isAhead) return { kind: 'end', run: () => endTurn(table, id, ends) };
  return scene.host.inReach || isDead(scene, id) ? undefined : { kind: 'start', due: false, run: start };
}
