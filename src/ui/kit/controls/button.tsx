import type { LucideIcon } from 'lucide-preact';
import type { ButtonHTMLAttributes, ComponentChildren, VNode } from 'preact';

interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  text: ComponentChildren;
  /** What it acts on. Only a screen reader gets this, after the text, to tell one row's button from the next. */
  about?: string;
}

/** A button of words, which never submits a form. */
export const Button = ({ text, about, ...attributes }: ButtonProps): VNode => (
  <button type="button" {...attributes}>
    {text}
    {about && <span class="unseen"> {about}</span>}
  </button>
);

interface IconProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  icon: LucideIcon;
  /** Its accessible name. */
  label: string;
  size?: number;
  outline?: boolean;
}

export const IconButton = ({ icon: Icon, label, size, outline, ...attributes }: IconProps): VNode => (
  <button type="button" class={outline ? 'icon outline' : 'icon'} aria-label={label} {...attributes}>
    <Icon size={size} />
  </button>
);
