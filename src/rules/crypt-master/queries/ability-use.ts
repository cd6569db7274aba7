import type { Ability } from '../book';
import type { Power, TaskId } from '../model';

/** What a tap on an ability does. The rule, the button and Lookup all go by this. */
export type AbilityUse =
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
