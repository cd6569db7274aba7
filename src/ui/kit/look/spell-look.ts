import type { Colour, Power, School } from '../../../rules/crypt-master/model';
import { stepKind } from '../../../rules/crypt-master/traits/steps';
import type { EmblemId } from './emblems';

export const SCHOOL_COLOURS: Record<School, Colour> = { Clerical: 'gold', Thaumaturgical: 'violet', Bard: 'rose' };

/** What sort of thing a spell does, read from its steps so that homebrew has one too. */
export function powerEmblem({ steps, target }: Power): EmblemId {
  const emblems = steps.map((step) => stepKind(step).emblem(step)).filter((emblem) => emblem !== undefined);
  if (target === 'foe' || target === 'foes') emblems.push(['power/bane', 2]);
  return emblems.sort(([, a], [, b]) => b - a)[0]?.[0] ?? 'power/utility';
}
