import type { Book } from '../book';
import type { Hero, Item } from '../model';
import { abilitiesOf } from '../scene/class-and-gear';

export function priceFor(book: Book, hero: Hero, item: Item): number {
  const part = abilitiesOf(book, hero).find(([, ability]) => ability.discount)?.[1].discount;
  return part && book.discountShops.includes(item.shop) ? Math.round(item.price * (1 - 1 / part)) : item.price;
}

export const resaleOf = (item: Item): number => Math.floor(item.price / 2);

export const raisingPrice = (book: Book, hero: Hero): number => book.raisingPrice * hero.level;
