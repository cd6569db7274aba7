// Ways to build one editor from others.

import { type Editor, type Editors, keyedBy, type Part, type Row } from './editor';

/** Keeps a value as it is, with no field, such as an id or a step's kind. */
export const fixed = <T>(value: T): Part<T> => ({ rows: [], value });

/** Edits a value in another shape. */
export const reshaped =
  <T, Shape>(to: (start: T) => Shape, edit: Editor<Shape>, back: (made: Shape) => T): Editor<T> =>
  (start, place) => {
    const { rows, value } = edit(to(start), place);
    return { rows, value: back(value) };
  };

/** Empty text, an empty list and an object with no fields are saved as nothing. */
export const optional = <T extends string | object>(blank: NoInfer<T>, edit: Editor<T>): Editor<T | undefined> =>
  reshaped<T | undefined, T>(
    (start) => start ?? blank,
    edit,
    (made) => (Object.keys(made).length > 0 ? made : undefined),
  );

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

/** A field that is dropped when it stops applying. If it began with a value where it did not apply, it still shows. */
export const when =
  <T, Whole>(applies: (whole: Whole) => unknown, edit: Editor<T | undefined, Whole>): Editor<T | undefined, Whole> =>
  (start, place) =>
    applies(place.now) || (start !== undefined && !applies(place.began)) ? edit(start, place) : fixed(undefined);

/** Gives a field a problem that depends on the fields before it. */
export const checked =
  <T, Whole>(fault: (value: T, whole: Whole) => string | false, edit: Editor<T, Whole>): Editor<T, Whole> =>
  (start, place) => {
    const { rows, value } = edit(start, place);
    const problem = fault(value, place.now);
    return { value, rows: rows.map((row) => (problem && row.type === 'field' ? { ...row, problem } : row)) };
  };

/** Moves the rows that name a fold into it, at the end. */
function withFolds(rows: Row[], path: string): Row[] {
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

/** An object whose `tucked` fields are gathered into folds. */
export const objectOf =
  <T extends object>(editors: Editors<T>): Editor<T> =>
  (start, place) => {
    const { rows, value } = keyedBy(editors)(start, place);
    return { value, rows: withFolds(rows, place.path) };
  };
