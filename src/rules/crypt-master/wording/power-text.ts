// Writes a power out as sentences, so that a card can never disagree with the rule.
import { capitalized, counted, listed } from '../../wording';
import { checkName } from '../figures/check-odds';
import type { Power, Step } from '../model/content';
import type { Book } from '../scene/rulebook';
import { amountText, effectText } from './effect-text';

function stepText(book: Book, step: Step, many: boolean): string {
  const defence = 'undefendable' in step && step.undefendable ? ', with no defence' : '';
  switch (step.do) {
    case 'effect':
      return effectText(book, step, step.turns);
    case 'damage':
      return `${amountText(step.amount)} damage${step.weakUpTo ? `, less 1 for each die of ${step.weakUpTo} or under` : ''}${defence}`;
    case 'blast':
      return `${step.dice} combat dice of damage${step.splash ? ` on the centre square, and ${step.splash} on each square around it` : many ? ' to each' : ''}${defence}`;
    case 'volley':
      return `${amountText(step.shots)} arrows, each with ${amountText(step.dice)} combat dice${defence}`;
    case 'heal':
      return `heals ${step.amount ? amountText(step.amount) : 'all'} hit points`;
    case 'cure':
      return `ends ${step.ailment}`;
    case 'afflict':
      return `inflicts ${step.ailment}`;
    case 'slay':
      return 'kills outright';
    case 'summon':
      return `a d${book.spellTables[step.table].sides} decides what comes`;
    case 'dispel':
      return `ends each spell in the area unless its caster passes ${checkName(step.save)}`;
    case 'counter':
      return 'cancels a spell that has just been cast';
    case 'tell':
      return step.text.replace(/\.$/, '');
  }
}

export const sentences = (phrases: readonly (string | false | 0 | undefined)[]): string =>
  phrases.flatMap((phrase) => (phrase ? [capitalized(phrase).replace(/([^.!?…])$/u, '$1.')] : [])).join(' ');

export function powerText(
  book: Book,
  { target, steps, check, missDie, contest, verdict, resist, only }: Power,
): string {
  return sentences([
    check && `needs a ${checkName(check)} check`,
    ...steps.map((step) => stepText(book, step, target === 'foes' || target === 'party')),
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

export function aimText({ target, mostTargets }: Power): string {
  const many = mostTargets ? `Up to ${counted(mostTargets, 'foe')}` : 'Several foes';
  return { self: '', ally: 'One ally', party: 'The party', foe: 'One foe', foes: many }[target];
}
