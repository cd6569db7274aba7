// A form is a pure function of the entry that it began from and what has been typed since. It gives the rows to show
// and the entry that they make, so the fields, the card and what is saved cannot disagree.
import type { Range } from '../../../rules/typed-input';

/** The text of each field that has been touched, by its path in the entry. */
export type Typed = Readonly<Record<string, string>>;

export type Options<Id extends string = string> = readonly (readonly [id: Id, label: string])[];

export interface Look {
  options?: Options;
  toggle?: boolean;
  range?: Range;
  lines?: number;
  wide?: boolean;
  hint?: string;
}

export interface FieldRow extends Look {
  type: 'field';
  label: string;
  text: string;
  problem: string;
}

/** A button, and all that is typed once it has been pressed. */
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

/** Optional fields are required here, so the type checker points to the form when an entry gains one. */
export type Editors<T> = { [Key in keyof Required<T>]: Editor<T[Key], T> };

export const within = <Whole>(place: Place<Whole>, key: string): Place<Whole> => ({
  ...place,
  path: place.path ? `${place.path}.${key}` : key,
});

export const fieldsIn = (rows: readonly Row[]): (FieldRow & { path: string })[] =>
  rows.flatMap((row) => (row.type === 'field' ? [row] : row.type === 'add' ? [] : fieldsIn(row.rows)));

function gathered(rows: Row[], path: string): Row[] {
  const titles = new Set(rows.flatMap(({ fold }) => fold ?? []));
  return [
    ...rows.filter(({ fold }) => !fold),
    ...[...titles].map(
      (title): Row => ({
        type: 'fold',
        title,
        path: `${path} ${title}`,
        rows: rows.filter(({ fold }) => fold === title),
      }),
    ),
  ];
}

/** An object, made of nothing but its fields, which show in the order given. */
export const objectOf =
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
    return { rows: gathered(rows, place.path), value: Object.fromEntries(given) as T };
  };

/** For what only tells one shape from another, such as a step's kind. */
export const fixed = <T>(value: T): Part<T> => ({ rows: [], value });

/** Edits a value in another shape. */
export const reshaped =
  <T, Shape>(to: (start: T) => Shape, edit: Editor<Shape>, back: (made: Shape) => T): Editor<T> =>
  (start, place) => {
    const { rows, value } = edit(to(start), place);
    return { rows, value: back(value) };
  };

export const titled =
  <T, Whole>(title: string, edit: Editor<T, Whole>): Editor<T, Whole> =>
  (start, place) => {
    const { rows, value } = edit(start, place);
    return { value, rows: [{ type: 'group', title, path: place.path, rows }] };
  };

/** Puts a less common field in a fold at the end of its object. */
export const tucked =
  <T, Whole>(fold: string, edit: Editor<T, Whole>): Editor<T, Whole> =>
  (start, place) => {
    const { rows, value } = edit(start, place);
    return { value, rows: rows.map((row) => ({ ...row, fold })) };
  };

/** A field that leaves the entry when it stops applying. One that arrived where it does not apply is still shown. */
export const when =
  <T, Whole>(applies: (whole: Whole) => unknown, edit: Editor<T | undefined, Whole>): Editor<T | undefined, Whole> =>
  (start, place) =>
    applies(place.now) || (start !== undefined && !applies(place.began)) ? edit(start, place) : fixed(undefined);

/** Faults a field for how it sits with those before it. */
export const checked =
  <T, Whole>(fault: (value: T, whole: Whole) => string | false, edit: Editor<T, Whole>): Editor<T, Whole> =>
  (start, place) => {
    const { rows, value } = edit(start, place);
    const problem = fault(value, place.now);
    return { value, rows: rows.map((row) => (problem && row.type === 'field' ? { ...row, problem } : row)) };
  };
