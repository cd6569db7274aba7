import type { Entry, EntryKind } from '../../reference/entry';

/** An entry before its game and rulings are added. */
export type Page = Omit<Entry, 'game'>;

/** Aliases are parted by commas, and the ids in `see` by spaces. */
export type Extras = Omit<Page, 'id' | 'title' | 'kind' | 'labels' | 'text' | 'aliases' | 'see'> & {
  aliases?: string;
  see?: string;
};

/** A page's address starts with its kind. */
export const page = (
  id: `${EntryKind}/${string}`,
  title: string,
  labels: string | Entry['labels'],
  text: string,
  { aliases, see, ...rest }: Extras = {},
): Page => ({
  id,
  title,
  kind: id.slice(0, id.indexOf('/')) as EntryKind,
  labels: typeof labels === 'string' ? [labels] : labels,
  text,
  aliases: aliases?.split(', ').filter(Boolean),
  see: see?.split(' ').filter(Boolean),
  ...rest,
});

export const rule = (id: string, title: string, text: string, extras: Extras): Page =>
  page(`rule/${id}`, title, 'Rule', text, extras);

/** The ids of the things on a shelf that pass a test, ready for `see`. */
export const idsOf = <Thing>(
  prefix: string,
  shelf: Iterable<readonly [string, Thing]>,
  test: (thing: Thing, id: string) => unknown = () => true,
): string =>
  [...shelf]
    .filter(([id, thing]) => test(thing, id))
    .map(([id]) => `${prefix}/${id}`)
    .join(' ');
