import { sum, totalOf } from '../../parts';
import { type Book, type Listed, onOffer } from '../book/rulebook';
import type { Item } from '../model/content';
import type { Hero } from '../model/creature';
import { ATTRIBUTES, type Stat } from '../model/vocabulary';
import { withCarried, withEquipped } from '../scene/carrying';
import { unfitText } from './fitness';
import { priceFor } from './prices';
import { partsOf } from './stats';

export type Ware = [id: string, item: Listed<Item>];

/** Any attack or defence die outweighs any attribute. */
const DIE_WORTH = 100;

function strengthOf(book: Book, hero: Hero): number {
  const total = (stats: readonly Stat[]): number => sum(stats.map((stat) => totalOf(partsOf(book, hero, stat))));
  return DIE_WORTH * total(['ATT', 'DEF']) + total([...ATTRIBUTES, 'Move']);
}

/** How much an item to wear or wield improves on the best that the hero already has for its place. */
function gainFrom(book: Book, hero: Hero, [id, { name, slot }]: Ware): number {
  const using = (item: string): number =>
    strengthOf(book, withEquipped(book, withCarried(hero, { item, name, count: 1 }), item, true));
  const rivals = hero.gear.filter(({ item }) => {
    const owned = book.items.get(item);
    return owned && owned.slot === slot && (slot !== 'amulet' || item === id) && !unfitText(book, hero, owned);
  });
  return using(id) - Math.max(strengthOf(book, hero), ...rivals.map(({ item }) => using(item)));
}

/**
 * A shop's goods as one hero sees them. `ready` is what is usable, affordable and of some good: upgrades, the best
 * first, and then supplies. `noBetter` is the rest that is affordable, `dear` what is not, and `unfit` is not usable.
 */
export function waresFor(
  book: Book,
  hero: Hero,
  shops: readonly Item['shop'][],
): Record<'ready' | 'noBetter' | 'dear' | 'unfit', Ware[]> {
  const stock = onOffer(book.items).filter(([, item]) => shops.includes(item.shop));
  const fit = stock.filter(([, item]) => !unfitText(book, hero, item));
  const price = ([, item]: Ware): number => priceFor(book, hero, item);
  const gain = (ware: Ware): number => (ware[1].slot ? gainFrom(book, hero, ware) : 0);
  const affordable = fit.filter((ware) => price(ware) <= hero.gold);
  const upgrades = affordable.filter((ware) => gain(ware) > 0).sort((a, b) => gain(b) - gain(a) || price(a) - price(b));
  const ready = [...upgrades, ...affordable.filter(([, item]) => !item.slot)];
  return {
    ready,
    noBetter: affordable.filter((ware) => !ready.includes(ware)),
    dear: fit.filter((ware) => price(ware) > hero.gold).sort((a, b) => price(a) - price(b)),
    unfit: stock.filter((ware) => !fit.includes(ware)),
  };
}
