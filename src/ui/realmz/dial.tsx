import { Minus, Plus } from 'lucide-preact';
import type { Range } from '../../rules/basics';
import { IconButton, present } from '../kit/controls';
import { AmountSheet } from '../kit/forms/number-pad';

interface Props {
  label: string;
  value: number;
  onSet: (value: number) => unknown;
  onStep: (by: number) => unknown;
  /** The same distance either side of 0. */
  range: Range;
  step: number;
  write: (value: number) => string;
}

/** A number that the next roll depends on: stepped, or tapped to enter any value. */
export function Dial({ label, value, onSet, onStep, range, step, write }: Props): VNode {
  const name = label.toLowerCase();
  const pad = (
    <AmountSheet
      title={label}
      range={range}
      uses={[
        ['Set', onSet],
        ['Set below zero', (amount) => onSet(0 - Math.abs(amount))],
      ]}
    />
  );
  return (
    <div class="dial">
      <IconButton icon={Minus} size={18} label={`Lower ${name}`} data-counts onClick={() => onStep(-step)} />
      <button
        type="button"
        class={value ? 'two-line set' : 'two-line'}
        aria-live="polite"
        aria-atomic="true"
        onClick={() => present(pad)}
      >
        <small>{label} </small>
        <b>{value ? write(value) : 0}</b>
      </button>
      <IconButton icon={Plus} size={18} label={`Raise ${name}`} data-counts onClick={() => onStep(step)} />
    </div>
  );
}
