import type { Book, Shelf } from './book';
import type { FoeKind } from './content';
import { foes } from './data/foes';

/** Printed and homebrew foes. Kept apart from the book so that the first screen does not download them. */
export const bestiaryOf = (book: Book): Shelf<FoeKind> => new Map([...Object.entries(foes), ...book.homebrewFoes]);
