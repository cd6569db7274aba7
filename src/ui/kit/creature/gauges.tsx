import type { VNode } from 'preact';
import { RANGES } from '../../../rules/crypt-master/model/vocabulary';
import { hitPointsLeft, statOf } from '../../../rules/crypt-master/queries/stats';
import { creatureOf } from '../../../rules/crypt-master/scene/scene';
import { act, scene } from '../../phone';
import { Gauge } from '../controls/gauge';
import { lazy } from '../controls/lazy';
import { present } from '../controls/sheet';

const AmountSheet = lazy(async () => (await import('../forms/number-pad')).AmountSheet);

function HitPoints({ id }: { id: string }): VNode {
  const left = hitPointsLeft(scene.value, id);

  const hurt = (amount: number): unknown => act({ on: 'creature', actor: id, type: 'hurt', amount });
  const heal = (amount: number): unknown => act({ on: 'creature', actor: id, type: 'heal', amount });
  const pad = (): void =>
    present(
      <AmountSheet
        title="Hurt or heal"
        topic="rule/death"
        range={RANGES.amount}
        uses={[
          ['Hurt', hurt],
          ['Heal', heal],
        ]}
      />,
    );
  return (
    <Gauge
      kind="life"
      label="Hit points"
      value={left}
      most={statOf(scene.value, id, 'HP')}
      note={left === 0 ? '· dead' : ''}
      less={['Hurt', 'Hurt 1', () => hurt(1)]}
      more={['Heal', 'Heal 1', () => heal(1)]}
      any={['Change by any amount', pad]}
    />
  );
}

export function Mana({ id }: { id: string }): VNode | null {
  const most = statOf(scene.value, id, 'Mana');
  const spend = (amount: number): unknown => act({ on: 'creature', actor: id, type: 'mana', by: -amount });
  const restore = (amount: number): unknown => act({ on: 'creature', actor: id, type: 'mana', by: amount });
  const pad = (): void =>
    present(
      <AmountSheet
        title="Spend or restore mana"
        topic="rule/casting"
        range={RANGES.amount}
        uses={[
          ['Spend', spend],
          ['Restore', restore],
        ]}
      />,
    );
  if (most === 0) return null;
  return (
    <Gauge
      kind="mana"
      label="Mana"
      value={creatureOf(scene.value, id).mana}
      most={most}
      less={['Spend', 'Spend 1 mana', () => spend(1)]}
      more={['Restore', 'Restore 1 mana', () => restore(1)]}
      any={['Change by any amount', pad]}
    />
  );
}

export const Vitals = ({ id }: { id: string }): VNode => (
  <div class="vitals">
    <HitPoints id={id} />
    <Mana id={id} />
  </div>
);
