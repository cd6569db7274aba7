import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { Emblem } from '../look/emblem';
import type { Look } from '../look/hero-look';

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
