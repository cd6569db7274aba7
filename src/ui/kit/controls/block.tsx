import type { ComponentChildren, VNode } from 'preact';
import { TopicLink } from './topic-link';

interface Props {
  title: string;
  /** A Lookup entry to offer beside the title. */
  topic?: string;
  children: ComponentChildren;
}

/** A titled part of a long page. In a `blocks` box, they flow into as many columns as fit. */
export const Block = ({ title, topic, children }: Props): VNode => (
  <section class="stack tight">
    <div class="row">
      <h2 class="grow">{title}</h2>
      {topic && <TopicLink topic={topic} name={title} />}
    </div>
    {children}
  </section>
);
