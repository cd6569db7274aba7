import { foes } from '../data/foes';
import type { FoeKind } from '../model/content';
import type { Book, Shelf } from './rulebook';

/** Printed and homebrew foes. Kept apart from the book so that the first screen does not download them. */
export const allFoes = (book: Book): Shelf<FoeKind> => new Map([...Object.entries(foes), ...book.homebrewFoes]);
