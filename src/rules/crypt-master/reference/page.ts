import type { Entry, EntryKind, Table } from '../../reference/entry';

/** An entry before its game and rulings are added. */
export type Page = Omit<Entry, 'game'>;

/** Aliases are parted by commas, and the ids in `see` by spaces. */
export type Contents = Omit<Page, 'id' | 'title' | 'kind' | 'labels' | 'aliases' | 'see'> & {
  aliases?: string;
  see?: string;
};

/** A page's address starts with its kind. */
export const page = (
  id: `${EntryKind}/${string}`,
  title: string,
  labels: string | Entry['labels'],
  { aliases, see, ...rest }: Contents,
): Page => ({
  id,
  title,
  kind: id.slice(0, id.indexOf('/')) as EntryKind,
  labels: typeof labels === 'string' ? [labels] : labels,
  aliases: aliases?.split(', ').filter(Boolean),
  see: see?.split(' ').filter(Boolean),
  ...rest,
});

export const rule = (id: string, title: string, contents: Contents): Page =>
  page(`rule/${id}`, title, 'Rule', contents);

export const OURS = 'Not in the book';

export const ourRule = (id: string, title: string, contents: Contents): Page =>
  page(`rule/${id}`, title, ['Rule', OURS], contents);

/** A table that can be sorted, with a row for each thing on a shelf, which leads to that thing's page. */
export const listing = <Thing extends { name: string }>(
  caption: string,
  prefix: EntryKind,
  shelf: readonly (readonly [string, Thing])[],
  columns: Table['columns'],
  cells: (thing: Thing, id: string) => (string | number)[],
): Table => ({
  caption,
  columns,
  rows: shelf.map(([id, thing]) => [thing.name, ...cells(thing, id)]),
  links: shelf.map(([id]) => `${prefix}/${id}`),
  sortable: true,
});

/** The ids of the things on a shelf that pass a test, ready for `see`. */
export const idsOf = <Thing>(
  prefix: string,
  shelf: Iterable<readonly [string, Thing]>,
  test: (thing: Thing) => unknown = () => true,
): string => [...shelf].flatMap(([id, thing]) => (test(thing) ? `${prefix}/${id}` : [])).join(' ');
