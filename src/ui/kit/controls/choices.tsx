import type { ComponentChildren, VNode } from 'preact';

interface SwitchProps {
  on: boolean;
  onChange: (on: boolean) => void;
  detail?: string;
  /** A picture to lead with. */
  token?: ComponentChildren;
  children: ComponentChildren;
}

export const Switch = ({ on, onChange, detail, token, children }: SwitchProps): VNode => (
  <label class="switch row">
    {token}
    <span class="label grow">
      {children} {detail && <small>{detail}</small>}
    </span>
    <input type="checkbox" checked={on} onChange={(event) => onChange(event.currentTarget.checked)} />
  </label>
);

interface OptionProps {
  detail?: ComponentChildren;
  pressed?: boolean;
  /** A picture to lead with. */
  token?: ComponentChildren;
  onClick: () => void;
  text: ComponentChildren;
}

/** A full-width button in a list, with its detail at the far end. */
export const OptionButton = ({ detail, pressed, token, onClick, text }: OptionProps): VNode => (
  <button type="button" class="option" aria-pressed={pressed} onClick={onClick}>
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
