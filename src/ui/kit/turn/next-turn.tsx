import type { VNode } from 'preact';
import { ownTurnText, tableTurnText } from '../../../rules/crypt-master/turn/button-text';
import { hasOwnClock, turnId } from '../../../rules/crypt-master/turn/order';
import { act, scene } from '../../phone';
import { liveExtras } from '../live-extras';
import { TurnButton } from './turn-button';

/** A hero's own button or, with no `id`, the Table's. */
export function NextTurn({ id }: { id?: string }): VNode {
  const now = scene.value;
  const ends = turnId(now);
  const press = (): unknown =>
    act(id ? { on: 'creature', actor: id, type: 'next-turn', ends } : { on: 'fight', type: 'next-turn', ends });
  const linked = id && liveExtras.value?.turnButton(id);
  if (linked) return <TurnButton {...linked} />;
  const isOwn = id !== undefined && hasOwnClock(now, id);
  return (
    <TurnButton
      name="Next turn"
      detail={isOwn ? ownTurnText(now, id) : tableTurnText(now, id)}
      lit={!now.host}
      topic="rule/turns"
      onClick={press}
    />
  );
}
