import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import { Emblem, type Look } from '../look';
import { type Opening, opening } from './presenting';

export interface Choice<Id extends string> {
  id: Id;
  label: string;
  detail?: string;
  /** Draws the tile with this emblem and colour. */
  look?: Look;
}

interface RadiosProps<Id extends string> {
  legend: string;
  choices: readonly Choice<Id>[];
  value: Id;
  onChange: (id: Id) => void;
  /** The narrowest that a tile may be, in rem. */
  width?: number;
  /** The choices explain themselves, so only a screen reader gets the legend. */
  quiet?: boolean;
}

export function Radios<Id extends string>(props: RadiosProps<Id>): VNode {
  const { legend, choices, value, onChange, width = 9, quiet } = props;
  const name = useId();
  return (
    <fieldset>
      <legend class={quiet ? 'unseen' : undefined}>{legend}</legend>
      <div class="tiles" style={{ '--tile': `${width}rem` }}>
        {choices.map(({ id, label, detail, look }) => (
          <label key={id} class="button radio two-line" data-colour={look?.colour}>
            <input type="radio" name={name} checked={id === value} onChange={() => onChange(id)} />
            {look && <Emblem of={look.emblem} />}
            <span>{label}</span> {detail && <small>{detail}</small>}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface SwitchProps {
  on: boolean;
  onChange: (on: boolean) => void;
  detail?: string;
  /** A picture to lead with. */
  token?: ComponentChildren;
  text: ComponentChildren;
}

export const Switch = ({ on, onChange, detail, token, text }: SwitchProps): VNode => (
  <label class="switch row">
    {token}
    <span class="label grow">
      {text} {detail && <small>{detail}</small>}
    </span>
    <input type="checkbox" checked={on} onChange={(event) => onChange(event.currentTarget.checked)} />
  </label>
);

interface OptionProps extends Opening {
  detail?: ComponentChildren;
  pressed?: boolean;
  /** A picture to lead with. */
  token?: ComponentChildren;
  onClick?: () => void;
  text: ComponentChildren;
}

/** A full-width button in a list, with its detail at the far end. */
export const OptionButton = ({ detail, pressed, token, onClick, opens, text }: OptionProps): VNode => (
  <button type="button" class="option" aria-pressed={pressed} onClick={onClick} {...opening(opens)}>
    {token}
    <span>{text}</span> {detail && <small>{detail}</small>}
  </button>
);

interface SelectProps {
  id?: string;
  /** Its accessible name, where no label gives one. */
  label?: string;
  value?: string;
  options: readonly (readonly [value: string, text: string])[];
  onChange: (value: string) => unknown;
}

export const Select = ({ id, label, value, options, onChange }: SelectProps): VNode => (
  <select id={id} aria-label={label} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
    {options.map(([each, text]) => (
      <option key={each} value={each}>
        {text}
      </option>
    ))}
  </select>
);

export function SelectField({ label, ...select }: SelectProps): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <Select id={id} {...select} />
    </div>
  );
}
