import type { Ability, Book } from '../book';
import { type Creature, isHero } from '../model';
import { abilitiesOf } from '../scene/class-and-gear';

/** The aura of peace that a hero still has in this fight, with its id. */
export const peaceOf = (book: Book, creature: Creature): [string, Ability] | undefined =>
  isHero(creature)
    ? abilitiesOf(book, creature).find(([id, { peaceful }]) => peaceful && !creature.spent.includes(id))
    : undefined;
