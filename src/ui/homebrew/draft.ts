import type { Modifiable, Modifiers } from '../../rules/crypt-master/model/vocabulary';
import { changesIn, MODIFIABLE, RANGES } from '../../rules/crypt-master/model/vocabulary';
import { type Input, inputsFor, numberInput, readAll, type Values } from '../controls/fields';
import type { Control } from './controls';

/** Part of a form: its controls under headings, and what they make when all of them read well. */
export interface Draft<Made> {
  groups: { title: string; controls: Control[] }[];
  make: () => Made | undefined;
}

export const group = <Controls extends Record<string, Control>>(
  title: string,
  controls: Controls,
): Draft<Values<Controls>> => ({
  groups: [{ title, controls: Object.values(controls) }],
  make: () => readAll(controls),
});

/** Joins parts into one. All are read, so every bad field is explained at once. */
export function joined<Parts extends unknown[], Made>(
  drafts: { [Index in keyof Parts]: Draft<Parts[Index]> },
  build: (...parts: Parts) => Made,
): Draft<Made> {
  return {
    groups: drafts.flatMap(({ groups }) => groups),
    make: () => {
      const parts = drafts.map((draft) => draft.make());
      return parts.includes(undefined) ? undefined : build(...(parts as Parts));
    },
  };
}

export function modifiersDraft(title: string, initial: Modifiers = {}): Draft<Modifiers> {
  const inputs: Record<Modifiable, Input<number>> = inputsFor(MODIFIABLE, (stat) =>
    numberInput(stat, initial[stat] ?? 0, RANGES.stat),
  );
  return joined([group(title, inputs)], (values) => Object.fromEntries(changesIn(values)));
}
