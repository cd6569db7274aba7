import type { VNode } from 'preact';
import { isPlayedElsewhere, moveHere } from '../../../app/live/heroes-at-table';
import { bringHeroes } from '../../../app/live/session/session';
import { roster, scene } from '../../phone';
import { membership, table } from './table';

/** Whether this phone holds a second copy of a hero that another plays, or brought one that another played last. */
export const isSecondCopy = (id: string): boolean =>
  isPlayedElsewhere(table, id) && (scene.value.remote.has(id) || membership.value?.heroes.includes(id) === true);

export function MoveHero({ id }: { id: string }): VNode {
  const name = roster.value.find((each) => each.id === id)?.body.name;
  const move = (): void => {
    moveHere(table, id);
    bringHeroes(table, [...new Set([...(membership.value?.heroes ?? []), id])]);
  };
  return (
    <div class="waiting-card">
      <p>
        <b>
          {name} {scene.value.remote.has(id) ? 'is' : 'was last'} played on another phone.
        </b>
      </p>
      <div class="row ways">
        <button type="button" class="primary" onClick={move}>
          Move {name} here <span class="unseen">, and play on from this phone’s copy</span>
        </button>
      </div>
    </div>
  );
}
