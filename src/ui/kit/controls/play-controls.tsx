import { ChevronDown } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { useFit } from './fit';

const STEPS = ['more'];

const hasMore = (box: HTMLElement): boolean => box.scrollHeight - box.scrollTop > box.clientHeight + 4;

/** The part of Play that scrolls on a short phone, in either game. An arrow shows while there is more below. */
export function PlayControls({ children }: { children: ComponentChildren }): VNode {
  const box = useRef<HTMLDivElement>(null);
  useFit(box, STEPS, hasMore);
  return (
    <div ref={box} class="stack tight play-controls">
      {children}
      <ChevronDown class="more-below" size={16} strokeWidth={4} />
    </div>
  );
}
