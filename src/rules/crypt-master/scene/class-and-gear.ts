// What a creature is, wears and holds, as the book has it.

import { clamp, span, sum } from '../../basics';
import type { Book } from '../book';
import type { Ability } from '../data/abilities';
import type { HeroClass } from '../data/classes';
import { DUNGEON_EXP, levelGains } from '../data/level-gains';
import type { Alignment, Carried, Creature, Hero, HeroOrigin, Item, StatChanges } from '../model';
import { isFoe, isHero } from '../model';

// The suggested levels (ruling 56). Only their thresholds are in the book, as the first screen needs no more.

export const TOP_LEVEL = DUNGEON_EXP.length;

/** What a class gains on reaching a level. There is nothing to suggest for a mercenary, or above the top level. */
export function suggestedGains(classId: string, level: number): StatChanges | undefined {
  const gains = Object.hasOwn(levelGains, classId) ? levelGains[classId] : undefined;
  const raised = gains?.raised[level - 2];
  return gains && raised && { HP: gains.HP, ...(gains.Mana && { Mana: gains.Mana }), [raised]: 1 };
}

export const gainAt = (level: number): { id: string; label: string } => ({
  id: `level/${level}`,
  label: `Level ${level}’s gain`,
});

/** A new hero of a higher level, with the suggested gains of every level on the way. */
export function withSuggestedGains(hero: Hero): Hero {
  const gains = span(2, Math.max(1, hero.level)).flatMap((level) => {
    const changes = suggestedGains(hero.class, level);
    return changes ? [{ ...gainAt(level), changes }] : [];
  });
  const mana = hero.mana + sum(gains.map(({ changes }) => changes.Mana ?? 0));
  return { ...hero, mana, adjustments: [...hero.adjustments, ...gains] };
}

/** The EXP that a fair dungeon should pay a whole party, from its foes, treasure and ending together. */
export const fairDungeonExp = (level: number, heroes = 4, rooms = 5): number =>
  Math.round(((DUNGEON_EXP[clamp(Math.round(level), 1, TOP_LEVEL) - 1] ?? 0) * heroes * rooms) / 5);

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
