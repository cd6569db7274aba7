import type { ComponentChildren, VNode } from 'preact';
import { Emblem } from '../look/emblem';
import type { EmblemId } from '../look/emblems';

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
