import type { Signal } from '@preact/signals';
import { Minus, Plus } from 'lucide-preact';
import type { VNode } from 'preact';
import { clamp } from '../../rules/parts';
import type { Range } from '../../rules/typed-input';
import { AmountSheet } from '../controls/number-pad';
import { present } from '../controls/sheet';

interface Props {
  label: string;
  of: Signal<number>;
  /** The same distance either side of 0. */
  range: Range;
  step: number;
  write: (value: number) => string;
}

/** A number that the next roll depends on: stepped, or tapped to enter any value. */
export function Dial({ label, of, range, step, write }: Props): VNode {
  const set = (value: number): void => {
    of.value = clamp(value, ...range) || 0;
  };
  const name = label.toLowerCase();
  const pad = (
    <AmountSheet
      title={label}
      range={range}
      uses={[
        ['Set', set],
        ['Set below zero', (amount) => set(-Math.abs(amount))],
      ]}
    />
  );
  return (
    <div class="dial">
      <button type="button" aria-label={`Lower ${name}`} data-counts onClick={() => set(of.value - step)}>
        <Minus size={18} />
      </button>
      <button
        type="button"
        class={of.value ? 'two-line set' : 'two-line'}
        aria-live="polite"
        aria-atomic="true"
        onClick={() => present(pad)}
      >
        <small>{label} </small>
        <b>{of.value ? write(of.value) : 0}</b>
      </button>
      <button type="button" aria-label={`Raise ${name}`} data-counts onClick={() => set(of.value + step)}>
        <Plus size={18} />
      </button>
    </div>
  );
}
