import type { VNode } from 'preact';

interface Props {
  name: string;
  value: string | number;
  detail: string;
  /** The Lookup entry that a long press opens. */
  topic?: string;
  outline?: boolean;
  onClick: () => void;
}

/** A figure that rolls when tapped. Its name reads `STR 7`, then the detail. */
export const RollButton = ({ name, value, detail, topic, outline, onClick }: Props): VNode => (
  <button type="button" class={outline ? 'roll-button outline' : 'roll-button'} data-topic={topic} onClick={onClick}>
    <span>{name}</span> <b>{value}</b> <small>{detail}</small>
  </button>
);
