import { figure, grouped, sum, totalOf } from '../../basics';
import { type Ability, type Book, type Listed, onOffer } from '../book';
import { ATTRIBUTES, type Hero, type Item, type Stat } from '../model';
import { abilitiesOf, aboveGradeText, atHand, mayUse, weaponOf, withCarried, withEquipped } from '../scene';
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

const bargainOf = (book: Book, hero: Hero): Ability | undefined =>
  abilitiesOf(book, hero).find(([, ability]) => ability.discount)?.[1];

export function priceFor(book: Book, hero: Hero, item: Item): number {
  const part = bargainOf(book, hero)?.discount;
  return part && book.discountShops.includes(item.shop) ? Math.round(item.price * (1 - 1 / part)) : item.price;
}

/** Why the hero pays less than the list price, or nothing. */
export function discountText(book: Book, hero: Hero, item: Item): string {
  const off = item.price - priceFor(book, hero, item);
  return off > 0 ? `${grouped(off)} GP off for ${bargainOf(book, hero)?.name}` : '';
}

export const resaleOf = (item: Item): number => Math.floor(item.price / 2);

export const raisingPrice = (book: Book, hero: Hero): number => book.raisingPrice * hero.level;

export type Ware = [id: string, item: Listed<Item>];

/** Any attack or defence die outweighs any attribute. */
const DIE_WORTH = 100;

function strengthOf(book: Book, hero: Hero): number {
  const total = (stats: readonly Stat[]): number => sum(stats.map((stat) => totalOf(partsOf(book, hero, stat))));
  return DIE_WORTH * total(['ATT', 'DEF']) + total([...ATTRIBUTES, 'Move']);
}

/** How much an item improves on the best that the hero already has for its place: 0 if it cannot be worn or wielded. */
export function gainFrom(book: Book, hero: Hero, id: string): number {
  const found = book.items.get(id);
  if (!found?.slot || unfitText(book, hero, found)) return 0;
  const { name, slot } = found;
  const using = (item: string): number =>
    strengthOf(book, withEquipped(book, withCarried(hero, { item, name, count: 1 }), item, true));
  const rivals = hero.gear.filter(({ item }) => {
    const owned = book.items.get(item);
    return owned && owned.slot === slot && (slot !== 'amulet' || item === id) && !unfitText(book, hero, owned);
  });
  return using(id) - Math.max(strengthOf(book, hero), ...rivals.map(({ item }) => using(item)));
}

type Shelves = Record<'ready' | 'noBetter' | 'dear' | 'unfit', Ware[]>;

/**
 * A shop's goods as one hero sees them. `ready` is what is usable, affordable and of some good: upgrades, the best
 * first, and then supplies. `noBetter` is the rest that is affordable, `dear` what is not, and `unfit` is not usable.
 */
export function waresFor(book: Book, hero: Hero, shops: readonly Item['shop'][]): Shelves {
  const stock = onOffer(book.items).filter(([, item]) => shops.includes(item.shop));
  const fit = stock.filter(([, item]) => !unfitText(book, hero, item));
  const price = ([, item]: Ware): number => priceFor(book, hero, item);
  const gain = ([id]: Ware): number => gainFrom(book, hero, id);
  const affordable = fit.filter((ware) => price(ware) <= hero.gold);
  const upgrades = affordable.filter((ware) => gain(ware) > 0).sort((a, b) => gain(b) - gain(a) || price(a) - price(b));
  const ready = [...upgrades, ...affordable.filter(([, item]) => !item.slot)];
  const noBetter = fit.filter((ware) => ware[1].slot && gain(ware) <= 0);
  return {
    ready,
    noBetter,
    dear: fit.filter((ware) => price(ware) > hero.gold && !noBetter.includes(ware)).sort((a, b) => price(a) - price(b)),
    unfit: stock.filter((ware) => !fit.includes(ware)),
  };
}

/** As `gainFrom`, but an archer has no use for a sword, nor a swordsman for a bow. */
export function worthTo(book: Book, hero: Hero, id: string): number {
  const [item, held] = [book.items.get(id), weaponOf(book, hero)?.[1]];
  const styleOf = ({ reach = [] }: Item): string => reach.filter((each) => each !== 'diagonal').join() || 'adjacent';
  // A dagger, which is thrown too, says nothing of how its hero fights.
  const isOtherStyle = item?.slot === 'weapon' && held && !styleOf(held).includes(styleOf(item));
  return isOtherStyle ? 0 : gainFrom(book, hero, id);
}

function bestOf(wares: readonly Ware[], worth: (ware: Ware) => number): Ware | undefined {
  return wares.filter((ware) => worth(ware) > 0).sort((a, b) => worth(b) - worth(a))[0];
}

/** What a hero carries and would be better off using. */
export function bestInPack(book: Book, hero: Hero, slot?: Item['slot']): Ware | undefined {
  const inUse = { ...hero, gear: hero.gear.filter(({ equipped }) => equipped) };
  const carried = hero.gear.flatMap((each): Ware[] => {
    const item = book.items.get(each.item);
    return item && atHand(each) > 0 && (!slot || item.slot === slot) ? [[each.item, item]] : [];
  });
  return bestOf(carried, ([id]) => worthTo(book, inUse, id));
}

/** Of the upgrades that add a die and cost no more than `gold`, the one that gives most for its price. */
export function bestPurchase(book: Book, hero: Hero, gold: number): Ware | undefined {
  const affordable = onOffer(book.items).filter(([, item]) => item.shop && priceFor(book, hero, item) <= gold);
  const addsDie = ([id]: Ware): boolean => worthTo(book, hero, id) > DIE_WORTH / 2;
  return bestOf(
    affordable.filter(addsDie),
    ([id, item]) => worthTo(book, hero, id) / (priceFor(book, hero, item) || 1),
  );
}
