import type { VNode } from 'preact';
import { act } from '../../app/act';
import { scene } from '../../app/heroes';
import { hasOwnClock, turnId } from '../../rules/crypt-master/figures/turn-order';
import { ownTurnText, tableTurnText } from '../../rules/crypt-master/wording/turn-text';

/** A hero's own button or, with no `id`, the Table's. */
export function NextTurn({ id }: { id?: string }): VNode {
  const now = scene.value;
  const ends = turnId(now);
  const press = (): unknown =>
    act(id ? { on: 'creature', actor: id, type: 'next-turn', ends } : { on: 'fight', type: 'next-turn', ends });
  return (
    <button type="button" class="primary next-turn" data-topic="rule/turns" onClick={press}>
      <b>Next turn</b> <small>{id && hasOwnClock(now, id) ? ownTurnText(now, id) : tableTurnText(now, id)}</small>
    </button>
  );
}
