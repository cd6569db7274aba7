import { accepted, plainSigns, type Reading, readNumber, rejected } from '../../basics';
import type { Book } from '../book';
import { type Hero, rangeOfStat, type Stat } from '../model';
import { equippedOn } from '../scene';
import { ownStat } from './stats';

/**
 * Reads a hero's own figure from a paper sheet. The book prints ATT and DEF as `1/3`: without gear, then with it.
 * `printed` is a new hero of the same class.
 */
export function readPaperFigure(book: Book, printed: Hero, stat: Stat, typed: string): Reading<number> {
  const range = rangeOfStat(stat);
  const halves = plainSigns(typed).split(/[/⁄]/);
  if (halves.length === 1 || (stat !== 'ATT' && stat !== 'DEF')) return readNumber(stat, typed, range);
  const [own, geared] = halves.map((half) => readNumber(stat, half, range));
  if (halves.length > 2 || !own?.ok || !geared?.ok)
    return rejected(`${stat} must be a whole number, or two as the book prints them, such as 1/3.`);
  // Ruling 16: the book prints DEF 0/1 for two classes that have no armor, and that 1 is their own.
  const isUnarmored = !equippedOn(book, printed).some(([, item]) => item.modifiers?.DEF);
  const isMisprint = stat === 'DEF' && own.value === 0 && geared.value > 0 && isUnarmored;
  return isMisprint ? accepted(ownStat(book, printed, stat)) : own;
}
