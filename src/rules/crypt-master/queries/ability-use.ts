import type { Ability, Book } from '../book';
import { type Creature, isHero, type Power, type TaskId } from '../model';
import { abilitiesOf } from '../scene';

/** The aura of peace that a hero still has in this fight, with its id. */
export const peaceOf = (book: Book, creature: Creature): [string, Ability] | undefined =>
  isHero(creature)
    ? abilitiesOf(book, creature).find(([id, { peaceful }]) => peaceful && !creature.spent.includes(id))
    : undefined;

/** What a tap on an ability does. The rule, the button and Lookup all go by this. */
type AbilityUse =
  | { kind: 'strike' }
  | { kind: 'task'; task: TaskId }
  | { kind: 'situation'; bonus: NonNullable<Ability['bonus']> }
  | { kind: 'peace' }
  | { kind: 'power'; power: Power };

/** `undefined` for an ability that is always at work. */
export function useOf({ strike, attempts, bonus, peaceful, use }: Ability): AbilityUse | undefined {
  if (strike) return { kind: 'strike' };
  if (attempts) return { kind: 'task', task: attempts };
  if (bonus) return { kind: 'situation', bonus };
  if (peaceful) return { kind: 'peace' };
  return use && { kind: 'power', power: use };
}
