import type { LucideIcon } from 'lucide-preact';
import { type ButtonHTMLAttributes, type ComponentChildren, h } from 'preact';
import { Emblem, type EmblemId, type Look } from '../look';
import { dismiss, type Opening, opening } from './presenting';

interface Props {
  emblem: EmblemId;
  /** Only a screen reader gets it, before the name. */
  verb?: string;
  name: ComponentChildren;
  detail: string;
  /** The Lookup entry that a long press opens. */
  topic?: string;
  /** Without it, the colour of the page's hero. */
  colour?: string;
  pressed?: boolean;
  onClick: () => void;
}

/** One of a turn's actions, such as an attack or a spell. These are the tinted buttons. */
export const ActionButton = ({ emblem, verb, name, detail, topic, colour, pressed, onClick }: Props): VNode => (
  <button type="button" class="action" data-colour={colour} data-topic={topic} aria-pressed={pressed} onClick={onClick}>
    <Emblem of={emblem} />
    <span>
      {verb && <span class="unseen">{verb} </span>}
      <b>{name}</b> <small>{detail}</small>
    </span>
  </button>
);

interface ButtonProps extends Opening, ButtonHTMLAttributes<HTMLButtonElement> {
  text: ComponentChildren;
  icon?: LucideIcon;
  /** What it acts on. Only a screen reader gets this, after the text, to tell one row's button from the next. */
  about?: string;
  /** A smaller line under the text. */
  detail?: ComponentChildren;
  /** A picture to lead with, as in a menu. Without a colour, it has the page's. */
  look?: Pick<Look, 'emblem'> & Partial<Look>;
  /** Makes it a link to this address in the app. */
  to?: string;
}

/** A button of words. It submits a form only if its type says so. */
export function Button({ text, icon: Icon, look, about, detail, to, opens, ...attributes }: ButtonProps): VNode {
  const classes = [to && 'button', look ? 'pictured' : detail !== undefined && 'two-line', attributes.class];
  const words = [
    detail === undefined ? text : <span>{text}</span>,
    about && <span class="unseen"> {about}</span>,
    detail && [' ', <small>{detail}</small>],
  ];
  const own = { class: classes.filter(Boolean).join(' ') || undefined, ...(look && { 'data-colour': look.colour }) };
  return h<object>(
    to ? 'a' : 'button',
    { ...(to ? { href: `#/${to}` } : { type: 'button' }), ...attributes, ...own, ...opening(opens) },
    Icon && <Icon size={18} />,
    look ? [<Emblem of={look.emblem} />, <span>{words}</span>] : words,
  );
}

/** A pictured button in a sheet's menu. `does` is an address or an action. */
export function menuEntry(text: string, emblem: EmblemId, does: string | (() => unknown), detail?: string): VNode {
  const action = typeof does === 'string' ? { to: does, onClick: dismiss } : { onClick: does };
  return <Button text={text} look={{ emblem }} detail={detail} {...action} />;
}

interface IconProps extends Opening, ButtonHTMLAttributes<HTMLButtonElement> {
  icon: LucideIcon;
  /** Its accessible name. */
  label: string;
  size?: number;
  quiet?: boolean;
}

export const IconButton = ({ icon: Icon, label, size, quiet, opens, ...attributes }: IconProps): VNode => (
  <button type="button" class={quiet ? 'icon quiet' : 'icon'} aria-label={label} {...attributes} {...opening(opens)}>
    <Icon size={size} />
  </button>
);
