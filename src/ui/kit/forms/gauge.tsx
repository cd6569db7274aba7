import { isLow, type Range } from '../../../rules/basics';
import { Button, lazy, present } from '../controls';

const AmountSheet = lazy(async () => (await import('./number-pad')).AmountSheet);

type Step = [word: string, apply: (amount: number) => unknown];

interface Props {
  label: string;
  value: number;
  most: number;
  kind: 'life' | 'mana';
  /** Said in place of the label, such as `Dead`. */
  note?: string;
  /** The word on each button, and what it does with an amount. */
  steps: [less: Step, more: Step];
  /** Of an amount entered on the pad, which a tap on the gauge opens. */
  range: Range;
  topic?: string;
}

const MOST_SEGMENTS = 16;

export function Gauge({ label, value, most, kind, note = '', steps, range, topic }: Props): VNode {
  const [[less, more], unit] = [steps, kind === 'mana' ? ' mana' : ''];
  const title = `${less[0]} or ${more[0].toLowerCase()}${unit}`;
  const step = ([word, apply]: Step): VNode => (
    <Button text={word} class="gauge-step" data-counts aria-label={`${word} 1${unit}`} onClick={() => apply(1)} />
  );
  return (
    <div class={`gauge ${kind}${isLow(value, most) ? ' low' : ''}`}>
      {step(less)}
      <div class="gauge-face">
        <button
          type="button"
          data-short={kind === 'life' ? 'HP' : 'mana'}
          aria-label={`Change by any amount: ${label} ${value} / ${most} ${note}`}
          onClick={() => present(<AmountSheet title={title} topic={topic} range={range} uses={steps} />)}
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
