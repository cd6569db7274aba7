import { capitalized, type Range, type Reading } from '../../../rules/basics';
import { PROSE_LENGTH, RANGES } from '../../../rules/crypt-master/model';
import { accepted, checkLength, NAME_LENGTH, plainSigns, readNumber, rejected } from '../../../rules/typed-input';
import { optional, reshaped } from './combinators';
import { type Editor, field, type Options, within } from './editor';

export const orBlank =
  <T>(read: (text: string) => Reading<T>) =>
  (text: string): Reading<T | undefined> =>
    text.trim() ? read(text) : accepted(undefined);

const readWords =
  (label: string, most: number, needed = false) =>
  (text: string): Reading<string> =>
    needed && !plainSigns(text) ? rejected(`“${label}” cannot be blank.`) : checkLength(label, text.trim(), most);

/** Takes any text, for a caller that reads it by itself. */
export const textField = (label: string): Editor<string> => field(label, accepted);

export const phrase = (label: string, hint?: string): Editor<string> =>
  field(label, readWords(label, NAME_LENGTH, true), { hint, wide: true });

export const optionalPhrase = (label: string, hint?: string, most = NAME_LENGTH): Editor<string | undefined> =>
  field(label, orBlank(readWords(label, most)), { hint, wide: true });

export const passage = (label: string, needed = false): Editor<string> =>
  field(label, readWords(label, PROSE_LENGTH, needed), { lines: 2, wide: true });

export const optionalPassage = (label: string): Editor<string | undefined> => optional('', passage(label));

export const optionalNumber = (label: string, range: Range, hint?: string): Editor<number | undefined> =>
  field(
    label,
    orBlank((text) => readNumber(label, text, range)),
    { range, hint },
  );

/** 0 is saved as nothing. */
export const modifierField = (label: string): Editor<number | undefined> =>
  reshaped<number | undefined, number | undefined>(
    (start) => start ?? 0,
    optionalNumber(label, RANGES.stat),
    (made) => made || undefined,
  );

export const fieldsFor = <const Key extends string, T>(
  keys: readonly Key[],
  make: (key: Key) => Editor<T>,
): Record<Key, Editor<T>> => Object.fromEntries(keys.map((key) => [key, make(key)])) as Record<Key, Editor<T>>;

// Fields that are chosen, and not typed.

/** Off is saved as nothing. */
export const toggle = (label: string): Editor<boolean | undefined> =>
  field<boolean | undefined>(label, (text) => accepted(text ? true : undefined), { toggle: true, wide: true });

export const optionsOf = <Id extends string>(ids: readonly Id[]): Options<Id> => ids.map((id) => [id, capitalized(id)]);

export const optionsIn = <Id extends string>(labels: Record<Id, string>): Options<Id> =>
  Object.entries(labels) as [Id, string][];

/** A choice with more letters than this needs a whole row. */
const LONGEST_IN_HALF = 14;

export const pickField = <Id extends string>(label: string, options: Options<Id>, wide?: boolean): Editor<Id> =>
  field(label, (text) => accepted(text as Id), {
    options,
    wide: wide ?? options.some(([, text]) => text.length > LONGEST_IN_HALF),
  });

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
