import type { VNode } from 'preact';

import { isLow } from '../../../rules/parts';
import { Button } from './button';

interface Props {
  label: string;
  value: number;
  most: number;
  kind: 'life' | 'mana';
  /** Said in place of the label, such as `Dead`. */
  note?: string;
  /** The word on the button, its accessible name, and what it does. */
  less: [string, string, () => void];
  more: [string, string, () => void];
  /** The name of the button that covers the gauge, and what it opens. */
  any: [string, () => void];
}

const MOST_SEGMENTS = 16;

export function Gauge({ label, value, most, kind, note = '', less, more, any }: Props): VNode {
  const step = ([word, name, onClick]: Props['less']): VNode => (
    <Button text={word} class="gauge-step" data-counts aria-label={name} onClick={onClick} />
  );
  return (
    <div class={`gauge ${kind}${isLow(value, most) ? ' low' : ''}`}>
      {step(less)}
      <div class="gauge-face">
        <button
          type="button"
          data-short={kind === 'life' ? 'HP' : 'mana'}
          aria-label={`${any[0]}: ${label} ${value} / ${most} ${note}`}
          onClick={any[1]}
        >
          <b key={value}>{value}</b>{' '}
          <small>
            / {most} <span>{note || label}</span>
          </small>
        </button>
        <meter
          style={{ '--segments': most <= MOST_SEGMENTS ? most : 1, '--full': value / most }}
          aria-label={label}
          min={0}
          max={most}
          value={value}
          aria-valuenow={value}
          aria-valuemax={most}
          aria-valuetext={`${value} of ${most}`}
        />
      </div>
      {step(more)}
    </div>
  );
}
