// A form is a pure function of its starting value and what has been typed since. It gives the rows to show and the
// value that they make, so what is shown and what is saved cannot disagree.
import { type Range, type Reading, readName, readNumber } from '../../../rules/basics';

/** The text of each field that has been touched, by its path in the value. */
export type Typed = Readonly<Record<string, string>>;

export type Options<Id extends string = string> = readonly (readonly [id: Id, label: string])[];

export interface FieldOptions {
  /** Its text when it has no starting value. */
  initial?: string;
  options?: Options;
  toggle?: boolean;
  range?: Range;
  lines?: number;
  wide?: boolean;
  hint?: string;
}

export interface FieldRow extends FieldOptions {
  type: 'field';
  path: string;
  label: string;
  text: string;
  problem: string;
}

/** A button that adds, moves or removes a list's item, with the form's whole text after that. */
export interface Change {
  label: string;
  typed: Typed;
  /** Offered on a sheet, behind one button. */
  rare?: boolean;
}

export interface GroupRow {
  type: 'group' | 'fold';
  title: string;
  rows: Row[];
  changes?: Change[];
}

export type Row = (FieldRow | GroupRow | { type: 'add'; changes: Change[] }) & { path: string; fold?: string };

export interface Part<T> {
  rows: Row[];
  /** A field with a problem gives what it began with. */
  value: T;
}

export interface Place<Whole = unknown> {
  path: string;
  typed: Typed;
  /** The object that holds the value, as it began, and with the fields before this one as they now read. */
  began: Whole;
  now: Whole;
}

export type Editor<T, Whole = unknown, Made = T> = (start: T, place: Place<Whole>) => Part<Made>;

/** Optional fields are required here, so the type checker points to the form when a type gains one. */
export type Editors<T> = { [Key in keyof Required<T>]: Editor<T[Key], T> };

export const within = <Whole>(place: Place<Whole>, key: string): Place<Whole> => ({
  ...place,
  path: place.path ? `${place.path}.${key}` : key,
});

export const field =
  <T>(label: string, read: (text: string) => Reading<T>, options: FieldOptions = {}): Editor<T> =>
  (start, { path, typed }) => {
    const text = typed[path] ?? (start === 0 ? '0' : String(start || (options.initial ?? '')));
    const reading = read(text);
    return {
      rows: [{ ...options, type: 'field', path, label, text, problem: reading.ok ? '' : reading.reason }],
      value: reading.ok ? reading.value : start,
    };
  };

export const nameField = field('Name', readName, { wide: true });

export const numberField = (label: string, range: Range, hint?: string): Editor<number> =>
  field(label, (text) => readNumber(label, text, range), { range, hint, initial: '0' });

export const fieldsIn = (rows: readonly Row[]): FieldRow[] =>
  rows.flatMap((row) => (row.type === 'field' ? [row] : row.type === 'add' ? [] : fieldsIn(row.rows)));

/** An object, made of nothing but its fields, which show in the order given. */
export const keyedBy =
  <T extends object>(editors: Editors<T>): Editor<T> =>
  (began, place) => {
    const made: Partial<T> = {};
    const rows = (Object.keys(editors) as (keyof T & string)[]).flatMap((key) => {
      const edit = editors[key] as Editor<T[typeof key], T>;
      const part = edit(began[key], within({ ...place, began, now: { ...began, ...made } }, key));
      made[key] = part.value;
      return part.rows;
    });
    const given = Object.entries(made).filter(([, value]) => value !== undefined);
    return { rows, value: Object.fromEntries(given) as T };
  };
