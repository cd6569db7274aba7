// Fields that are chosen, and not typed.

import { accepted, capitalized } from '../../../rules/basics';
import { type Editor, field, type Options, within } from './editor';
import { orBlank } from './field-kinds';

/** Off is saved as nothing. */
export const toggle = (label: string): Editor<boolean | undefined> =>
  field<boolean | undefined>(label, (text) => accepted(text ? true : undefined), { toggle: true, wide: true });

export const optionsOf = <Id extends string>(ids: readonly Id[]): Options<Id> => ids.map((id) => [id, capitalized(id)]);

export const optionsIn = <Id extends string>(labels: Record<Id, string>): Options<Id> =>
  Object.entries(labels) as [Id, string][];

export const pickField = <Id extends string>(label: string, options: Options<Id>, wide?: boolean): Editor<Id> =>
  field(label, (text) => accepted(text as Id), { options, wide });

export const optionalPick =
  <Id extends string>(label: string, options: Options<Id>, none = 'None'): Editor<Id | undefined> =>
  (start, place) => {
    const stray: Options =
      start && !options.some(([id]) => id === start) ? [[start, 'One that is no longer listed']] : [];
    const read = orBlank((text) => accepted(text as Id));
    return field(label, read, { options: [['', none], ...options, ...stray] })(start, place);
  };

/** A switch for each of a few values. None is saved as nothing. */
export const someOf =
  <Id extends string>(options: Options<Id>): Editor<Id[] | undefined> =>
  (start, place) => {
    const parts = options.map(([id, label]) => toggle(label)(start?.includes(id), within(place, id)));
    const chosen = options.filter((_, index) => parts[index]?.value).map(([id]) => id);
    return { rows: parts.flatMap(({ rows }) => rows), value: chosen.length > 0 ? chosen : undefined };
  };

/** A switch that brings a part's own fields with it. */
export const switched =
  <T>(label: string, blank: NoInfer<T>, edit: Editor<T>): Editor<T | undefined> =>
  (start, place) => {
    const on = toggle(label)(start !== undefined, place);
    if (!on.value) return { rows: on.rows, value: undefined };
    const { rows, value } = edit(start ?? blank, place);
    return { value, rows: [...on.rows, { type: 'group', title: '', path: `${place.path} on`, rows }] };
  };
