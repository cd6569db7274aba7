import { Minus, Plus, Search } from 'lucide-preact';
import { clamp, figure, percent, signed } from '../../../rules/basics';
import { ATTRIBUTES, RANGES } from '../../../rules/crypt-master/model';
import { needsText, prospectOf, statOf } from '../../../rules/crypt-master/queries';
import { doing, modifier, scene } from '../../phone';
import { Button, IconButton, lazy, present } from '../controls';

const TaskSheet = lazy(async () => (await import('./task-sheet')).TaskSheet);

export function CheckRow({ id }: { id: string }): VNode {
  const shift = (by: number) => (): void => {
    modifier.value = clamp(modifier.value + by, ...RANGES.stat);
  };
  return (
    <div class="check-row row wrap">
      <Button icon={Search} text="Search, locks, traps" onClick={() => present(<TaskSheet id={id} />)} />
      <div class="row">
        <IconButton icon={Minus} size={18} label="Lower modifier" data-counts onClick={shift(-1)} />
        <span class={modifier.value ? 'modifier set' : 'modifier'} aria-live="polite" aria-atomic="true">
          <small>Modifier </small>
          <b>{modifier.value ? signed(modifier.value) : 0}</b>
        </span>
        <IconButton icon={Plus} size={18} label="Raise modifier" data-counts onClick={shift(1)} />
      </div>
    </div>
  );
}

/** With a modifier set, each shows the number to roll in place of the attribute's own. */
export const Attributes = ({ id }: { id: string }): VNode => (
  <div class={modifier.value ? 'roll-buttons modified' : 'roll-buttons'}>
    {ATTRIBUTES.map((attribute) => {
      const value = figure(statOf(scene.value, id, attribute));
      const prospect = prospectOf(scene.value, id, { attribute, modifier: modifier.value });
      return (
        <button
          key={attribute}
          type="button"
          data-topic={`term/${attribute.toLowerCase()}`}
          onClick={doing(id, { type: 'check', attribute })}
        >
          <small>{attribute}</small>{' '}
          <span class="unseen">
            {value} {needsText(prospect)} ·{' '}
          </span>
          <b aria-hidden="true">{modifier.value ? prospect.needs : value}</b> <small>{percent(prospect.chance)}</small>
        </button>
      );
    })}
  </div>
);
