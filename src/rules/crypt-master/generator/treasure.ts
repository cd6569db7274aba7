import { listed, totalOf } from '../../basics';
import type { Die } from '../../dice/seeded-dice';
import { found } from '../adventure/writing';
import { type Book, onOffer } from '../book';
import { ATTRIBUTES, type Carried, type Hero, type Item, type Treasure } from '../model';
import { partsOf, unfitText } from '../queries';
import { classOf } from '../scene';
import { shuffled } from './themes';

export const hoard = (gold: number, items: Carried[] = [], exp = 0): Treasure => ({
  gold: gold > 0 ? `2d10+${Math.max(1, Math.round(gold) - 11)}` : '0',
  exp: Math.round(exp),
  items,
});

export const potionFor = (level: number): Carried => found(level < 5 ? 'healing-potion' : 'potion-of-restoration');

const worthOf = ({ slot, modifiers: { ATT = 0, DEF = 0 } = {} }: Item): number => (slot === 'amulet' ? 1 : ATT + DEF);

function isBetter(book: Book, hero: Hero, item: Item): boolean {
  const owned = hero.gear.flatMap((each) => book.items.get(each.item) ?? []);
  const clashes = (other: Item): boolean =>
    Boolean((item.slot === 'shield' && other.twoHanded) || (item.twoHanded && other.slot === 'shield'));
  // An amulet should raise what the hero is best at.
  const figures = ATTRIBUTES.map((attribute) => totalOf(partsOf(book, hero, attribute)));
  const best = ATTRIBUTES[figures.indexOf(Math.max(...figures))] ?? 'CON';
  return (
    (item.slot !== 'amulet' || item.modifiers?.[best] !== undefined) &&
    !unfitText(book, hero, item) &&
    !owned.some((other) => clashes(other) || (other.slot === item.slot && worthOf(other) >= worthOf(item)))
  );
}

/** `label` names it, and whom it suits. */
export type Prize = { item: Carried; label: string; price: number };

/**
 * Each call gives gear from the shops that beats what the next hero has, and that no other call gave. Failing that, it
 * gives a potion.
 */
export function prizeDealer(book: Book, party: readonly Hero[], level: number, die: Die): () => Prize {
  const wares = shuffled(onOffer(book.items), die).filter(
    ([, { slot, shop, price, homebrew }]) => slot && shop && !homebrew && price <= 120 + 100 * level,
  );
  const heroes = shuffled(party, die).filter(({ hiredBy }) => !hiredBy);
  const prizes = [...heroes, ...heroes].flatMap((hero): Prize[] => {
    const nth = wares.findIndex(([, item]) => isBetter(book, hero, item));
    return wares.splice(nth, Number(nth >= 0)).map(([id, item]) => {
      const suited = new Set(
        heroes.filter((each) => isBetter(book, each, item)).map((each) => classOf(book, each)?.name ?? ''),
      );
      return { item: found(id), price: item.price, label: `${item.name}, for the ${listed([...suited], 'or')}` };
    });
  });
  return () => prizes.shift() ?? { item: potionFor(level), label: potionFor(level).name, price: 0 };
}
