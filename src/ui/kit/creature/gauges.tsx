import { RANGES } from '../../../rules/crypt-master/model';
import { hitPointsLeft, statOf } from '../../../rules/crypt-master/queries';
import { creatureOf } from '../../../rules/crypt-master/scene';
import { act, scene } from '../../phone';
import { Gauge } from '../forms';

function HitPoints({ id }: { id: string }): VNode {
  const left = hitPointsLeft(scene.value, id);
  return (
    <Gauge
      kind="life"
      label="Hit points"
      value={left}
      most={statOf(scene.value, id, 'HP')}
      note={left === 0 ? '· dead' : ''}
      steps={[
        ['Hurt', (amount) => act({ on: 'creature', actor: id, type: 'hurt', amount })],
        ['Heal', (amount) => act({ on: 'creature', actor: id, type: 'heal', amount })],
      ]}
      range={RANGES.amount}
      topic="rule/death"
    />
  );
}

export function Mana({ id }: { id: string }): VNode | null {
  const most = statOf(scene.value, id, 'Mana');
  if (most === 0) return null;
  return (
    <Gauge
      kind="mana"
      label="Mana"
      value={creatureOf(scene.value, id).mana}
      most={most}
      steps={[
        ['Spend', (amount) => act({ on: 'creature', actor: id, type: 'mana', by: -amount })],
        ['Restore', (amount) => act({ on: 'creature', actor: id, type: 'mana', by: amount })],
      ]}
      range={RANGES.amount}
      topic="rule/casting"
    />
  );
}

export const Vitals = ({ id }: { id: string }): VNode => (
  <div class="vitals">
    <HitPoints id={id} />
    <Mana id={id} />
  </div>
);
