/** What a component gives. Every screen names it, so it is known everywhere, as JSX itself is. */
type VNode = import('preact').VNode;
