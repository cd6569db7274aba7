import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { useFit } from '../controls/fit';

export interface TurnButtonProps {
  name: string;
  /** What it will do, most important first. The later parts are left off where there is no room for them. */
  detail: string;
  lit?: boolean;
  /** The Lookup entry that a long press opens. */
  topic: string;
  onClick: () => void;
}

const STEPS = ['smaller', 'first-line', 'first-part', 'name'];

const overflows = (button: HTMLElement): boolean =>
  (button.firstElementChild as HTMLElement).offsetHeight > button.clientHeight;

/** The wide button at the foot of a fight. Its height never changes. */
export function TurnButton({ name, detail, lit = true, topic, onClick }: TurnButtonProps): VNode {
  const button = useRef<HTMLButtonElement>(null);
  useFit(button, STEPS, overflows);
  const [line = '', second] = detail.split('\n');
  const [first, ...parts] = line.split(/(?= · )/);
  return (
    <button
      ref={button}
      type="button"
      class={lit ? 'primary next-turn' : 'outline next-turn'}
      data-topic={topic}
      onClick={onClick}
    >
      <span>
        <b>{name}</b>{' '}
        <small>
          {first}
          <span class="later-parts">{parts.join('')}</span> {second && <span class="second-line">{second}</span>}
        </small>
      </span>
    </button>
  );
}
