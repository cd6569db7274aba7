import type { Book } from '../book';
import { FRESH, type Hero, type HeroPlan } from '../model';
import { withAcquired } from '../scene';
import { ownStat } from './stats';

/** A hero as the book prints it, with its starting gear on and its mana full. */
export function newHero(book: Book, plan: HeroPlan, manaRolled = 0): Hero {
  const heroClass = book.classes.get(plan.class);
  const bare: Hero = {
    ...FRESH,
    ...plan,
    startingMana: Math.max(heroClass?.magic?.mana ?? 0, manaRolled),
    mana: 0,
    exp: 0,
    notes: '',
    gear: [],
    toggled: [],
    spent: [],
    pinned: [],
    recent: [],
  };
  const hero = (heroClass?.gear ?? []).reduce(
    (sofar, item) => withAcquired(book, sofar, { item, name: book.items.get(item)?.name ?? item, count: 1 }),
    bare,
  );
  return { ...hero, mana: ownStat(book, hero, 'Mana') };
}
