import type { ComponentChildren, RenderableProps } from 'preact';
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

/** A titled part of a long page. In a `blocks` box, they flow into as many columns as fit. `topic` is a Lookup entry. */
export const Block = ({ title, topic, children }: RenderableProps<{ title: string; topic?: string }>): VNode => (
  <section class="stack tight">
    <div class="row">
      <h2 class="grow">{title}</h2>
      {topic && <TopicLink topic={topic} name={title} />}
    </div>
    {children}
  </section>
);

/** What a row of a list is about: its name, over a smaller line. */
export const Label = ({ name, detail }: { name: ComponentChildren; detail?: ComponentChildren }): VNode => (
  <span class="label">
    <b>{name}</b> {detail && <small>{detail}</small>}
  </span>
);

type Figures = readonly (readonly [name: string, value: string | number])[];

export const FigureList = ({ of, look }: { of: Figures; look?: string }): VNode => (
  <dl class={look}>
    {of.map(([name, value]) => (
      <div key={name}>
        <dt>{name}</dt> <dd>{value}</dd>{' '}
      </div>
    ))}
  </dl>
);
