import { ChevronDown } from 'lucide-preact';
import type { ComponentChildren } from 'preact';

/** The two lines on the header's menu button. */
export const Title = ({
  text,
  look,
  children,
}: {
  text: string;
  look?: string;
  children: ComponentChildren;
}): VNode => (
  <>
    <span class="row">
      <b class={look}>{text}</b> <ChevronDown size={18} />
    </span>{' '}
    <small>{children}</small>
  </>
);
