// What a creature is, wears and holds, as the book has it.

import type { Book } from '../book';
import type { Ability } from '../data/abilities';
import type { HeroClass } from '../data/classes';
import { type Alignment, type Carried, type Creature, type HeroOrigin, type Item, isFoe, isHero } from '../model';

export const classOf = (book: Book, creature: Creature): HeroClass | undefined =>
  isHero(creature) ? book.classes.get(creature.class) : undefined;

export function abilitiesOf(book: Book, creature: Creature): [string, Ability][] {
  const abilities: [string, Ability][] = [];
  for (const id of classOf(book, creature)?.abilities ?? []) {
    const ability = book.abilities.get(id);
    if (ability) abilities.push([id, ability]);
  }
  return abilities;
}

export const gearOf = (creature: Creature): readonly Carried[] => (isHero(creature) ? creature.gear : []);

export const atHand = (carried: Carried): number => carried.count - (carried.thrown ?? 0);

/** What the creature wears and holds. An item that the book does not know does nothing. */
export function equippedOn(book: Book, creature: Creature): [string, Item][] {
  const equipped: [string, Item][] = [];
  for (const carried of gearOf(creature)) {
    const item = book.items.get(carried.item);
    if (item?.slot && carried.equipped && atHand(carried) > 0) equipped.push([carried.item, item]);
  }
  return equipped;
}

export const weaponOf = (book: Book, creature: Creature): [string, Item] | undefined =>
  equippedOn(book, creature).find(([, item]) => item.slot === 'weapon');

/** `Elf Wizard`, `Mercenary` or `Undead`. */
export function callingOf(book: Book, creature: Creature): string {
  if (isFoe(creature)) return creature.kind.type ?? 'Foe';
  const heroClass = classOf(book, creature);
  if (heroClass?.fee) return 'Mercenary';
  return `${book.races.get(creature.race)?.name ?? 'Unknown race'} ${heroClass?.name ?? '(unknown class)'}`;
}

export const alignmentOf = (book: Book, hero: HeroOrigin): Alignment =>
  hero.alignment ?? book.classes.get(hero.class)?.alignments[0] ?? 'good';
