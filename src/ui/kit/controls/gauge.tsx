import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from './button';
import { useFit } from './fit';

interface Props {
  label: string;
  value: number;
  most: number;
  kind: 'life' | 'mana';
  note?: string;
  /** The word on the button, its accessible name, and what it does. */
  less: [string, string, () => void];
  more: [string, string, () => void];
  /** The name of the button that covers the gauge, and what it opens. */
  any: [string, () => void];
}

const MOST_SEGMENTS = 30;

/** The note is left off where it would take a line of its own, which would move every button below. */
const STEPS = ['no-note'];

function noteWraps(face: HTMLElement): boolean {
  const [value, note] = [face.querySelector('b'), face.querySelector<HTMLElement>('.gauge-note')];
  return value !== null && note !== null && note.offsetTop >= value.offsetTop + value.offsetHeight;
}

export function Gauge({ label, value, most, kind, note, less, more, any }: Props): VNode {
  const face = useRef<HTMLDivElement>(null);
  useFit(face, STEPS, noteWraps);
  const step = ([word, name, onClick]: Props['less']): VNode => (
    <Button text={word} class="gauge-step" data-counts aria-label={name} onClick={onClick} />
  );
  return (
    <div class={`gauge ${kind}`}>
      {step(less)}
      <div ref={face} class="gauge-face" style={{ '--segments': most <= MOST_SEGMENTS ? most : 1 }}>
        <button type="button" onClick={any[1]}>
          <span class="unseen">{any[0]}: </span>
          <small>{label}</small> <b>{value}</b> <small>/ {most}</small>{' '}
          {note && <small class="gauge-note">{note}</small>}
        </button>
        <meter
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
