import { signal } from '@preact/signals';
import { useEffect, useRef, useState } from 'preact/hooks';
import { go } from '../../../app/browser/routes';
import { type FoeOrders, type TurnButtonFace, turnButtonOf } from '../../../rules/crypt-master/turn/button';
import { act, scene } from '../../phone';
import { useFit } from '../controls';

const STEPS = ['smaller', 'first-line', 'first-part', 'name'];

const overflows = (button: HTMLElement): boolean =>
  (button.firstElementChild as HTMLElement).offsetHeight > button.clientHeight;

type Props = Omit<TurnButtonFace, 'command'> & { topic: string; onClick?: () => unknown };

/** The button at the foot of a fight, in either game. Its height never changes. `topic` is what a long press looks up. */
export function WideButton({ name, details, odds, lit, topic, onClick }: Props): VNode {
  const button = useRef<HTMLButtonElement>(null);
  useFit(button, STEPS, overflows);
  return (
    <button
      ref={button}
      type="button"
      class={lit ? 'primary next-turn' : 'quiet next-turn'}
      data-topic={topic}
      aria-disabled={!onClick || undefined}
      onClick={onClick}
    >
      <span>
        <b>{name}</b>{' '}
        <small>
          {details[0]}
          <span class="later-parts">{details.slice(1).map((part) => ` · ${part}`)}</span>{' '}
          {odds && <span class="second-line">{odds}</span>}
        </small>
      </span>
    </button>
  );
}

interface TurnProps {
  hero?: string;
  orders?: FoeOrders;
  /** Something else should be pressed first. */
  unlit?: boolean;
}

/** The foes are about to play by themselves. A button for that would turn into End turn under the thumb. */
export const foesAreDue = signal(false);

/** In milliseconds. On the board turns end by themselves, and a tap this soon after was meant for the turn before. */
const TOO_SOON = 1500;

/** Does what comes next: on a hero's screen or, with none, on the Table. */
export function TurnButton({ hero, orders, unlit }: TurnProps): VNode | null {
  const turnNow = (): string | undefined => scene.value.fight.board && scene.value.fight.turn?.id;
  const [turn, [seen, see]] = [turnNow(), useState(turnNow)];
  useEffect(() => {
    const timer = turn === seen ? undefined : setTimeout(see, TOO_SOON, turn);
    return () => clearTimeout(timer);
  }, [turn]);
  if (foesAreDue.value && !hero)
    return <WideButton name="The foes’ turn" details={['They play by themselves']} lit={false} topic="rule/turns" />;
  const face = turnButtonOf(scene.value, hero, orders);
  if (!face) return null;
  const press = (): unknown => (face.command ? act(face.command).then(() => see(turnNow)) : go('table'));
  const waits = turn && turn !== seen && face.command?.type === 'next-turn';
  const lit = face.lit && !unlit && !waits;
  return <WideButton {...face} lit={lit} topic="rule/turns" onClick={waits ? undefined : press} />;
}
