import { isPlayedElsewhere } from '../../../app/live/heroes-at-table';
import { lazy, present } from '../../kit/controls';
import { roster, scene } from '../../phone';
import { membership, table } from './table';

const MoveSheet = lazy(async () => (await import('./move-sheet')).MoveSheet);

/** Whether this phone holds a second copy of a hero that another plays, or brought one that another played last. */
export const isSecondCopy = (id: string): boolean =>
  isPlayedElsewhere(table, id) && (scene.value.remote.has(id) || membership.value?.heroes.includes(id) === true);

export function MoveHero({ id }: { id: string }): VNode {
  const name = roster.value.find((each) => each.id === id)?.body.name;
  return (
    <div class="waiting-card">
      <p>
        <b>
          {name} {scene.value.remote.has(id) ? 'is' : 'was last'} played on another phone.
        </b>
      </p>
      <div class="row ways">
        <button type="button" class="primary" aria-haspopup="dialog" onClick={() => present(<MoveSheet id={id} />)}>
          Move {name} here
        </button>
      </div>
    </div>
  );
}
