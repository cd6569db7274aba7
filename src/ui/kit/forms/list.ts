import { type Editor, type Row, type Typed, within } from './editor';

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
