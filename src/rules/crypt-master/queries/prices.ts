import { figure, totalOf } from '../../basics';
import type { Book } from '../book';
import type { Hero, Item } from '../model';
import { aboveGradeText, mayUse } from '../scene/carrying';
import { abilitiesOf } from '../scene/class-and-gear';
import { partsOf } from './stats';

// Whether a hero meets an item's requirements.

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

export function priceFor(book: Book, hero: Hero, item: Item): number {
  const part = abilitiesOf(book, hero).find(([, ability]) => ability.discount)?.[1].discount;
  return part && book.discountShops.includes(item.shop) ? Math.round(item.price * (1 - 1 / part)) : item.price;
}

export const resaleOf = (item: Item): number => Math.floor(item.price / 2);

export const raisingPrice = (book: Book, hero: Hero): number => book.raisingPrice * hero.level;
