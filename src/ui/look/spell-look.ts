import type { Power, Step } from '../../rules/crypt-master/model/content';
import type { Colour, School } from '../../rules/crypt-master/model/vocabulary';
import type { EmblemId } from './emblems';

export const SCHOOL_COLOURS: Record<School, Colour> = { Clerical: 'gold', Thaumaturgical: 'violet', Bard: 'rose' };

/** What sort of thing a spell does, read from its steps so that homebrew has one too. */
export function powerEmblem({ steps, target }: Power): EmblemId {
  const does = (...kinds: Step['do'][]): boolean => steps.some((step) => kinds.includes(step.do));
  const [condition] = steps.flatMap((step) => (step.do === 'effect' ? (step.condition ?? step.aura ?? []) : []));
  const [ailment] = steps.flatMap((step) => (step.do === 'afflict' ? step.ailment : []));
  if (does('slay')) return 'sign/death';
  if (does('damage', 'blast', 'volley')) return 'power/harm';
  if (does('heal', 'cure')) return 'power/heal';
  if (does('summon')) return 'type/Animal';
  if (ailment) return `condition/${ailment}`;
  if (condition) return `condition/${condition}`;
  if (target === 'foe' || target === 'foes' || does('dispel', 'counter')) return 'power/bane';
  return steps.some((step) => step.do === 'effect' && step.modifiers) ? 'power/boon' : 'power/utility';
}
