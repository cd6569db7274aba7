import type { VNode } from 'preact';

/** Marks what is ours (ruling 56). */
export const NotInTheBook = (): VNode => <span class="tag">Not in the book</span>;
