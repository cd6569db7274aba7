import './block.css';
import type { ComponentChildren, VNode } from 'preact';

/** A titled part of a long page. In a `blocks` box, they flow into as many columns as fit. */
export const Block = ({ title, children }: { title: string; children: ComponentChildren }): VNode => (
  <section class="stack tight">
    <h2>{title}</h2>
    {children}
  </section>
);
