import type { LucideIcon } from 'lucide-preact';
import type { ButtonHTMLAttributes, ComponentChildren, VNode } from 'preact';

interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  text: ComponentChildren;
  icon?: LucideIcon;
  /** What it acts on. Only a screen reader gets this, after the text, to tell one row's button from the next. */
  about?: string;
  /** A smaller line under the text. */
  detail?: ComponentChildren;
}

/** A button of words. It submits a form only if its type says so. */
export const Button = ({ text, icon: Icon, about, detail, ...attributes }: ButtonProps): VNode => (
  <button
    type="button"
    {...attributes}
    class={detail === undefined ? attributes.class : `two-line ${attributes.class ?? ''}`}
  >
    {Icon && <Icon size={18} />}
    {detail === undefined ? text : <span>{text}</span>}
    {about && <span class="unseen"> {about}</span>}
    {detail && [' ', <small key="detail">{detail}</small>]}
  </button>
);

interface IconProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  icon: LucideIcon;
  /** Its accessible name. */
  label: string;
  size?: number;
  quiet?: boolean;
}

export const IconButton = ({ icon: Icon, label, size, quiet, ...attributes }: IconProps): VNode => (
  <button type="button" class={quiet ? 'icon quiet' : 'icon'} aria-label={label} {...attributes}>
    <Icon size={size} />
  </button>
);
