import type { Ability, Book } from '../book';
import { type Creature, isHero, type Power, type TaskId } from '../model';
import { abilitiesOf, creatureOf, knowsEveryone, type Scene } from '../scene';
import { enemiesStanding } from './fight-state';

/** The aura of peace that a hero still has in this fight, with its id. */
export const peaceOf = (book: Book, creature: Creature): [string, Ability] | undefined =>
  isHero(creature)
    ? abilitiesOf(book, creature).find(([id, { peaceful }]) => peaceful && !creature.spent.includes(id))
    : undefined;

/** The aura that an attack or a spell would end. Where every foe is known, it is safe while none stands. */
export const peaceAtStake = (scene: Scene, id: string): [string, Ability] | undefined =>
  knowsEveryone(scene) && enemiesStanding(scene) === 0 ? undefined : peaceOf(scene.book, creatureOf(scene, id));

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
