// Writes a power out as sentences, so that a card can never disagree with the rule.

import { capitalized, counted, listed } from '../../basics';
import type { Book } from '../book';
import type { Area, Power } from '../model';
import { checkName } from '../queries';
import { stepKind } from '../traits/steps';

export const sentences = (phrases: readonly (string | false | 0 | undefined)[]): string =>
  phrases.flatMap((phrase) => (phrase ? [capitalized(phrase).replace(/([^.!?…])$/u, '$1.')] : [])).join(' ');

export function powerText(
  book: Book,
  { target, steps, check, missDie, contest, verdict, resist, only }: Power,
): string {
  return sentences([
    check && `needs a ${checkName(check)} check`,
    ...steps.map((step) => stepKind(step).text(step, book, target === 'foes' || target === 'party')),
    missDie && `it misses if a d${missDie} shows ${missDie}`,
    contest &&
      `it works on ${contest.needs} or more from a d${contest.sides}: +${contest.perLevelOver} for each level that you have over the target, −${contest.perLevelUnder} for each that it has over you`,
    verdict && `only if the GM judges the target ${verdict.is}`,
    resist && `a target that passes ${checkName(resist)} is unaffected`,
    only && !contest && `${listed(only, 'or')} targets only`,
  ]);
}

export const contactText = (book: Book, contact: Power): string =>
  `For whoever crosses it: ${powerText(book, contact)}`;

export const AREA_NAMES: Record<Area, string> = {
  burst: 'A square and the eight around it',
  around: 'The squares around its user',
  line: 'A line, as far as a wall',
  rectangle: 'A rectangle',
  joined: 'Joined squares',
  ground: 'Every foe on the ground',
};

export const aimText = (power: Power): string =>
  [power.area ? AREA_NAMES[power.area] : targetsText(power), power.range && `within ${counted(power.range, 'square')}`]
    .filter(Boolean)
    .join(' ');

function targetsText({ target, mostTargets }: Power): string {
  const many = mostTargets ? `Up to ${counted(mostTargets, 'foe')}` : 'Several foes';
  return { self: '', ally: 'One ally', party: 'The party', foe: 'One foe', foes: many }[target];
}
