import './rows.css';
import type { VNode } from 'preact';
import { hasOwnClock, turnId } from '../../rules/crypt-master/figures/turn-order';
import { ownTurnText, tableTurnText } from '../../rules/crypt-master/wording/turn-text';
import { resultExtras } from '../controls/result-extras';
import { TurnButton } from '../controls/turn-button';
import { act, scene } from '../phone';

/** A hero's own button or, with no `id`, the Table's. */
export function NextTurn({ id }: { id?: string }): VNode {
  const now = scene.value;
  const ends = turnId(now);
  const press = (): unknown =>
    act(id ? { on: 'creature', actor: id, type: 'next-turn', ends } : { on: 'fight', type: 'next-turn', ends });
  // A turn that has come but not begun is begun, and not passed, so that its rolls are never skipped.
  const start = id ? resultExtras.value?.turnStarter(id) : undefined;
  const isOwn = id !== undefined && (start !== undefined || hasOwnClock(now, id));
  // On a player's phone, the button lights up with the hero's turn.
  const waits = !isOwn && now.host && now.fight.current !== id;
  return (
    <TurnButton
      name="Next turn"
      detail={isOwn ? ownTurnText(now, id) : tableTurnText(now, id)}
      lit={!waits}
      topic="rule/turns"
      onClick={start ?? press}
    />
  );
}
