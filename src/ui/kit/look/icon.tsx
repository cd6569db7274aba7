import type { LucideProps } from 'lucide-preact';
import { type FunctionComponent, h } from 'preact';

/** The build makes each of Lucide's icons with this. Its shapes are made once, so a redraw passes over them. */
export function iconOf({ node }: { node: [tag: string, attributes: object][] }): FunctionComponent<LucideProps> {
  const shapes = node.map(([tag, attributes]) => h(tag, attributes));
  return ({ size = 24, strokeWidth = 2, class: more = '', ...rest }) => (
    // biome-ignore lint/a11y/noSvgWithoutTitle: it is hidden from screen readers unless it is given a name.
    <svg
      class={`lucide ${more}`}
      width={size}
      height={size}
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      stroke-width={strokeWidth}
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden={rest['aria-label'] ? undefined : true}
      {...rest}
    >
      {shapes}
    </svg>
  );
}
