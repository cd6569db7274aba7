import '../cards/cards.css';
import type { ComponentChildren, VNode } from 'preact';
import { TopicLink } from '../controls/topic-link';

interface Props {
  title: string;
  /** The Lookup entry, after `realmz/`. */
  topic?: string;
  children: ComponentChildren;
}

export const Block = ({ title, topic, children }: Props): VNode => (
  <section class="stack tight">
    <div class="row">
      <h2 class="grow">{title}</h2>
      {topic && (
        <span class="row no-print">
          <TopicLink topic={`realmz/${topic}`} name={title} />
        </span>
      )}
    </div>
    {children}
  </section>
);

export const Ruling = ({ children }: { children: string }): VNode => (
  <p class="ruling">
    <b>Ruling:</b> {children}
  </p>
);
