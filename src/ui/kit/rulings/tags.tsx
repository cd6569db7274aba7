import type { VNode } from 'preact';

export const HomebrewTag = ({ of }: { of?: { homebrew?: boolean } }): VNode | null =>
  of?.homebrew ? <span class="tag">Homebrew</span> : null;

/** Marks what is ours (ruling 56). */
export const NotInTheBook = (): VNode => <span class="tag">Not in the book</span>;
