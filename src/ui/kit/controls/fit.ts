import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

/**
 * Keeps a box's contents inside it, whatever they say and however large the text is set. It adds `steps` to the box's
 * `data-fit`, one after another, until it no longer `overflows`. The styles say what each step gives up.
 */
export function useFit(
  ref: RefObject<HTMLElement | null>,
  steps: readonly string[],
  overflows: (box: HTMLElement) => boolean,
): void {
  useLayoutEffect(() => {
    const box = ref.current;
    if (!box) return;
    const fit = (): void => {
      box.dataset.fit = '';
      for (const step of steps) {
        if (!overflows(box)) return;
        box.dataset.fit += ` ${step}`;
      }
    };
    const [sizes, contents] = [new ResizeObserver(fit), new MutationObserver(fit)];
    box.onscroll = fit;
    sizes.observe(box);
    contents.observe(box, { subtree: true, childList: true, characterData: true });
    return () => {
      sizes.disconnect();
      contents.disconnect();
    };
  }, []);
}
