import type { VNode } from 'preact';

export const HomebrewTag = ({ of }: { of?: { homebrew?: boolean } }): VNode | null =>
  of?.homebrew ? <span class="tag">Homebrew</span> : null;
