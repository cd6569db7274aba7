import type { Item } from '../model/content';
import type { Hero } from '../model/creature';
import type { Book, Listed } from '../scene/rulebook';
import { onOffer } from '../scene/rulebook';
import { unfitText } from './fitness';
import { priceFor } from './prices';

export type Ware = [id: string, item: Listed<Item>];

/** A shop's goods as one hero sees them: usable and affordable, usable but too dear, and not usable. */
export function waresFor(
  book: Book,
  hero: Hero,
  shops: readonly Item['shop'][],
): Record<'ready' | 'dear' | 'unfit', Ware[]> {
  const stock = onOffer(book.items).filter(([, item]) => shops.includes(item.shop));
  const fit = stock.filter(([, item]) => !unfitText(book, hero, item));
  const price = ([, item]: Ware): number => priceFor(book, hero, item);
  return {
    ready: fit.filter((ware) => price(ware) <= hero.gold),
    dear: fit.filter((ware) => price(ware) > hero.gold).sort((a, b) => price(a) - price(b)),
    unfit: stock.filter((ware) => !fit.includes(ware)),
  };
}
