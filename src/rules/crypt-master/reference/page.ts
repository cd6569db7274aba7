import type { Entry } from '../../reference/entry';

/** An entry before its game and rulings are added. */
export type Page = Omit<Entry, 'game'>;

/** Aliases are parted by commas, and the ids in `see` by spaces. */
export type Extras = Omit<Page, 'id' | 'title' | 'kind' | 'text' | 'aliases' | 'see'> & {
  aliases?: string;
  see?: string;
};

export const page = (
  id: string,
  title: string,
  kind: string,
  text: string,
  { aliases, see, ...rest }: Extras = {},
): Page => ({
  id,
  title,
  kind,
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
