import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';

export interface Choice<Id extends string> {
  id: Id;
  label: string;
  detail?: string;
}

interface RadiosProps<Id extends string> {
  legend: string;
  choices: readonly Choice<Id>[];
  value: Id;
  onChange: (id: Id) => void;
  /** The narrowest that a tile may be, in rem. */
  width?: number;
}

export function Radios<Id extends string>({ legend, choices, value, onChange, width = 9 }: RadiosProps<Id>): VNode {
  const name = useId();
  return (
    <fieldset>
      <legend>{legend}</legend>
      <div class="tiles" style={{ '--tile': `${width}rem` }}>
        {choices.map(({ id, label, detail }) => (
          <label key={id} class="button radio two-line">
            <input type="radio" name={name} checked={id === value} onChange={() => onChange(id)} />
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
  children: ComponentChildren;
}

export const Switch = ({ on, onChange, detail, children }: SwitchProps): VNode => (
  <label class="switch row">
    <span class="label grow">
      {children} {detail && <small>{detail}</small>}
    </span>
    <input type="checkbox" checked={on} onChange={(event) => onChange(event.currentTarget.checked)} />
  </label>
);

interface OptionProps {
  detail?: ComponentChildren;
  pressed?: boolean;
  onClick: () => void;
  children: ComponentChildren;
}

/** A full-width button in a list, with its detail at the far end. */
export const OptionButton = ({ detail, pressed, onClick, children }: OptionProps): VNode => (
  <button type="button" class="option" aria-pressed={pressed} onClick={onClick}>
    <span>{children}</span> {detail && <small>{detail}</small>}
  </button>
);
