import { span } from '../../../rules/basics';
import { hitPointsLeft, statOf } from '../../../rules/crypt-master/queries';
import { isMasked } from '../../../rules/crypt-master/scene/scene';
import { scene } from '../../phone';
import { lookAt } from './creature-look';
import { Token } from './emblem';

/** The token of whoever has this id, and nothing for any other id. */
export function CreatureToken({ id }: { id: string }): VNode | null {
  const look = lookAt(scene.value, id);
  return look ? <Token {...look} /> : null;
}

const MOST_PIPS = 12;

/** Hit points at a glance, full or hollow, or a bar when there are too many to count. Give the figure beside it too. */
export const Pips = ({ left, most }: { left: number; most: number }): VNode =>
  most > MOST_PIPS ? (
    <span class="bar" style={{ '--full': left / most }} />
  ) : (
    <span class="pips">
      {span(1, most).map((pip) => (
        <i key={pip} class={pip > left ? 'lost' : undefined} />
      ))}
    </span>
  );

/** None for a foe whose figures the GM hides. */
export const CreaturePips = ({ id }: { id: string }): VNode | null =>
  scene.value.creatures.has(id) && !isMasked(scene.value, id) ? (
    <Pips left={hitPointsLeft(scene.value, id)} most={statOf(scene.value, id, 'HP')} />
  ) : null;
