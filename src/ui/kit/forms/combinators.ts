// Ways to build one editor from others.

import { type Editor, type Editors, keyedBy, type Part, type Row, type Typed, within } from './editor';

interface Listing<T> {
  /** What can be added, by a key of one word. */
  blanks: Record<string, { label: string; blank: T; rare?: boolean }>;
  title: (item: T, position: number) => string;
  edit: Editor<T>;
  least?: number;
  most: number;
}

/**
 * A list that can be added to, cut and reordered. What is typed at its own path is the keys of its items: the first
 * position of each that it began with, or `blank-serial`. So an item's text stays with it when it moves.
 */
export const listOf =
  <T>({ blanks, title, edit, least = 0, most }: Listing<T>): Editor<T[]> =>
  (start, place) => {
    const { path, typed } = place;
    const keys = typed[path]?.split(' ').filter(Boolean) ?? start.map((_, index) => String(index));
    const ordered = (order: string[], kept = typed): Typed => ({ ...kept, [path]: order.join(' ') });
    const without = (key: string): Typed =>
      ordered(
        keys.filter((each) => each !== key),
        Object.fromEntries(Object.entries(typed).filter(([at]) => !`${at}.`.startsWith(`${path}.${key}.`))),
      );
    const items = keys.flatMap((key, index) => {
      const began = start[Number(key)] ?? blanks[key.split('-')[0] ?? '']?.blank;
      if (began === undefined) return [];
      const here = within(place, key);
      const { rows, value } = edit(began, here);
      const changes = [
        ...(index > 0
          ? [{ label: 'Move up', typed: ordered(keys.toSpliced(index, 1).toSpliced(index - 1, 0, key)) }]
          : []),
        ...(keys.length > least ? [{ label: 'Remove', typed: without(key) }] : []),
      ];
      const row: Row = { type: 'group', path: here.path, title: title(value, index + 1), rows, changes };
      return [{ row, value }];
    });
    const serial = 1 + Math.max(0, ...keys.map((key) => Number(key.split('-')[1] ?? 0)));
    const changes = Object.entries(blanks).map(([key, { label, rare }]) => ({
      label,
      rare,
      typed: ordered([...keys, `${key}-${serial}`]),
    }));
    const rows = items.map(({ row }) => row);
    return {
      rows: keys.length < most ? [...rows, { type: 'add', path, changes }] : rows,
      value: items.map(({ value }) => value),
    };
  };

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
