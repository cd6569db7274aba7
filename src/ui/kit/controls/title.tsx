import { ChevronDown } from 'lucide-preact';
import type { ComponentChildren } from 'preact';

/** The two lines on the header's menu button. A longer text is set smaller. */
export const Title = ({ text, children }: { text: string; children: ComponentChildren }): VNode => (
  <>
    <span class="row">
      <b style={{ '--letters': text.length }}>{text}</b> <ChevronDown size={18} />
    </span>{' '}
    <small>{children}</small>
  </>
);
