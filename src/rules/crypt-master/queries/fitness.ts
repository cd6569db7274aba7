// Whether a hero meets an item's requirements.

import { figure, totalOf } from '../../basics';
import type { Book } from '../book';
import type { Hero, Item } from '../model';
import { aboveGradeText, mayUse } from '../scene/carrying';
import { partsOf } from './stats';

/** Why the hero falls short of the item's minimum attribute (ruling 47), or nothing. */
export function shortfallText(book: Book, hero: Hero, { name, needs }: Item): string {
  if (!needs) return '';
  const has = totalOf(partsOf(book, hero, needs.attribute));
  return has < needs.least
    ? `${name} needs ${needs.attribute} ${needs.least}, and ${hero.name} has ${figure(has)}.`
    : '';
}

/** Why the hero may not wear or wield the item, or nothing. */
export const unfitText = (book: Book, hero: Hero, item: Item): string =>
  mayUse(book, hero, item) ? shortfallText(book, hero, item) : aboveGradeText(book, hero, item);
