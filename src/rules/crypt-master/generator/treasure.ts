import { totalOf } from '../../basics';
import type { Die } from '../../dice/seeded-dice';
import { found } from '../adventure/writing';
import { type Book, onOffer } from '../book';
import { ATTRIBUTES, type Carried, type Hero, type Item, type Treasure } from '../model';
import { partsOf, unfitText } from '../queries';
import { oneOf } from './themes';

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

/** Gear from the shops that one of the party can use, and that beats what they have. Failing that, a potion. */
export function prizeFor(book: Book, party: readonly Hero[], level: number, die: Die): Carried {
  const prizes = onOffer(book.items)
    .filter(([, { slot, shop, price, homebrew }]) => slot && shop && !homebrew && price <= 120 + 100 * level)
    .filter(([, item]) => party.some((hero) => !hero.hiredBy && isBetter(book, hero, item)));
  return prizes.length > 0 ? found(oneOf(prizes, die)[0]) : potionFor(level);
}
