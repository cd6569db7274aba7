import type { ComponentChildren } from 'preact';
import { Emblem, type EmblemId } from '../look';

interface Props {
  emblem: EmblemId;
  name: ComponentChildren;
  detail: string;
  /** The Lookup entry that a long press opens. */
  topic: string;
  /** Without it, the colour of the page's hero. */
  colour?: string;
  pressed?: boolean;
  onClick: () => void;
}

/** One of a turn's actions, such as an attack or a spell. These are the tinted buttons. */
export const ActionButton = ({ emblem, name, detail, topic, colour, pressed, onClick }: Props): VNode => (
  <button type="button" class="action" data-colour={colour} data-topic={topic} aria-pressed={pressed} onClick={onClick}>
    <Emblem of={emblem} />
    <span>
      <b>{name}</b> <small>{detail}</small>
    </span>
  </button>
);
