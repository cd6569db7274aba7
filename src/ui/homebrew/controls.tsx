// The kinds of field that only the homebrew forms need.
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { isModest, PROSE_LENGTH } from '../../rules/crypt-master/model/content';
import { readDice, writeDice } from '../../rules/dice/notation';
import { accepted, checkLength, rejected } from '../../rules/typed-input';
import { Switch } from '../controls/choices';
import { Field, type Input, input } from '../controls/fields';

export type Control<T = unknown> = Input<T> & {
  options?: readonly (readonly [id: string, label: string])[];
  toggle?: boolean;
  rows?: number;
  hint?: string;
};

export const proseControl = (label: string, initial = ''): Control<string> => ({
  ...input(label, initial, (text) => checkLength(label, text.trim(), PROSE_LENGTH)),
  rows: 2,
});

/** Dice or a plain number. Blank reads as `undefined`. */
export const diceControl = (
  label: string,
  initial: string | undefined,
  most: number,
  hint: string,
): Control<string | undefined> => ({
  ...input(label, initial ?? '', (text) => {
    if (!text.trim()) return accepted(undefined);
    const dice = readDice(text);
    if (!dice.ok) return dice;
    return isModest(text, most)
      ? accepted(writeDice(dice.value))
      : rejected(`That is too much. Use fewer dice, with a highest total of ${most}.`);
  }),
  hint,
});

export const pickControl = <const Id extends string>(
  label: string,
  initial: Id,
  options: readonly (Id | readonly [Id, string])[],
): Control<Id> => ({
  ...input(label, initial, (text) => accepted(text as Id)),
  options: options.map((option) => (typeof option === 'string' ? [option, option] : option)),
});

/** Off reads as `undefined`, as flags are saved. */
export const toggleControl = (label: string, initial: boolean | undefined): Control<true | undefined> => ({
  ...input(label, initial ? 'on' : '', (text) => accepted(text ? true : undefined)),
  toggle: true,
});

export function ControlField({ of }: { of: Control }): VNode {
  const id = useId();
  if (of.toggle)
    return (
      <Switch on={of.text.value !== ''} onChange={(on) => (of.text.value = on ? 'on' : '')}>
        {of.label}
      </Switch>
    );
  if (!of.options) return <Field of={of} rows={of.rows} hint={of.hint} />;
  return (
    <div class="field">
      <label for={id}>{of.label}</label>
      <select id={id} value={of.text.value} onChange={(event) => (of.text.value = event.currentTarget.value)}>
        {of.options.map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </div>
  );
}
