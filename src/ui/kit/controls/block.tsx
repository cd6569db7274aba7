import type { ComponentChildren } from 'preact';
import { TopicLink } from './sheet';

interface FigureTileProps {
  name: string;
  value: string | number;
  /** How the figure adds up. */
  working?: string;
  onEdit: () => void;
}

/** A number that explains itself, and opens its editor. These go in a `figures` box. */
export const FigureTile = ({ name, value, working, onEdit }: FigureTileProps): VNode => (
  <button type="button" class="figure-tile" onClick={onEdit}>
    <span class="unseen">Edit </span>
    <span class="figure-name">{name}</span> <b>{value}</b> <small>{working}</small>
  </button>
);

interface BlockProps {
  title: string;
  /** A Lookup entry to offer beside the title. */
  topic?: string;
  children: ComponentChildren;
}

/** A titled part of a long page. In a `blocks` box, they flow into as many columns as fit. */
export const Block = ({ title, topic, children }: BlockProps): VNode => (
  <section class="stack tight">
    <div class="row">
      <h2 class="grow">{title}</h2>
      {topic && <TopicLink topic={topic} name={title} />}
    </div>
    {children}
  </section>
);
