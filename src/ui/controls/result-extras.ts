import { signal } from '@preact/signals';
import type { VNode } from 'preact';

/** What the live table adds to every result: a card above it, and word of its messages within it. */
interface Extras {
  above: VNode;
  within: VNode;
  wanted: boolean;
  /** What starts this hero's turn, if that is waiting on a card. */
  turnStarter: (id: string) => (() => unknown) | undefined;
}

export const resultExtras = signal<Extras | undefined>(undefined);
