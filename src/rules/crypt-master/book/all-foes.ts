import { memoized } from '../../basics';
import { addedFoes, bosses } from '../data/added-foes';
import { foes } from '../data/foes';
import { type Summons, summonedFoes, summonsByRow } from '../data/summoned-foes';
import type { Entrant, FoeKind, SpellTableId } from '../model';
import { type Book, type Listed, onOffer, type Shelf } from './rulebook';

const SOURCES = { book: foes, added: addedFoes, boss: bosses, summoned: summonedFoes };
/** `added`, `boss` and `summoned` are ours, and not in the book (ruling 56). */
export type FoeSource = keyof typeof SOURCES | 'homebrew';

const sources = new Map(
  Object.entries(SOURCES).flatMap(([source, kinds]) => Object.keys(kinds).map((id) => [id, source as FoeSource])),
);

export const sourceOf = (kindId: string): FoeSource => sources.get(kindId) ?? 'homebrew';

export const isOurs = (kindId: string): boolean => !['book', 'homebrew'].includes(sourceOf(kindId));

/** Every kind of foe. */
export const allFoes = memoized(
  (book: Book): Shelf<FoeKind> =>
    new Map([...Object.values(SOURCES).flatMap((kinds) => Object.entries(kinds)), ...book.homebrewFoes]),
);

/** How a prepared foe will fight: its kind as the book now has it, with what the foe has in its place. */
export const kindOf = (book: Book, { kindId, kind, stages, greatBlow, guard, job }: Entrant): FoeKind => ({
  ...(kind.picture && { picture: kind.picture }),
  ...(allFoes(book).get(kindId) ?? kind),
  ...(stages && { stages }),
  ...(greatBlow && { greatBlow }),
  ...(job && { job }),
  ...(guard !== undefined && { guard }),
});

export const foesFrom = (book: Book, ...wanted: FoeSource[]): [string, Listed<FoeKind>][] =>
  onOffer(allFoes(book)).filter(([id]) => wanted.includes(sourceOf(id)));

export const summonsAt = (table: SpellTableId, row: number): Summons | undefined => summonsByRow[table]?.[row];
