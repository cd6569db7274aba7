import { capitalized, counted, listed } from '../../basics';
import { allSpells, type Book, onOffer } from '../book';
import type { Area, FoeKind, Homebrew, Power, Step } from '../model';
import { checkName, leastCost } from '../queries';
import { stepKind } from '../traits/steps';

// What is allowed in homebrew, but is unlikely to be meant.

/** Whom steps are plainly meant for. Any harm outweighs any help. */
export const sideOf = (steps: readonly Step[]): 'foe' | 'ally' | undefined =>
  (['foe', 'ally'] as const).find((side) => steps.some((step) => stepKind(step).side === side));

function powerCautions({ target, steps }: Power): string[] {
  const effects = steps.flatMap((step) => (step.do === 'effect' ? [`${step.sameAs}/${step.part}`] : []));
  const hostile = target === 'foe' || target === 'foes';
  return [
    steps.length === 0 && 'It has no steps, so it only costs mana.',
    !hostile && sideOf(steps) === 'foe' && 'It harms its user’s own side. Check its target.',
    hostile && sideOf(steps) === 'ally' && 'It helps a foe. Check its target.',
    new Set(effects).size < effects.length && 'One of its effects replaces another. Give each part a name.',
  ].filter((caution) => caution !== false);
}

function casterCautions(book: Book, { magic, stats }: FoeKind): string[] {
  if (!magic) return [];
  const costs = onOffer(allSpells(book)).flatMap(([, { school, level, cost }]) =>
    school === magic.school && level <= magic.upTo ? [leastCost(cost)] : [],
  );
  const cheapest = Math.min(...costs);
  if (stats.Mana >= cheapest) return [];
  return [`With ${stats.Mana || 'no'} mana it cannot cast: its cheapest spell costs ${cheapest}.`];
}

export function cautionsAbout(book: Book, { shelf, entry }: Homebrew): string[] {
  if (shelf === 'foe') return casterCautions(book, entry);
  const power = shelf === 'spell' ? entry : shelf === 'item' ? entry.use : undefined;
  return power ? powerCautions(power) : [];
}

// Writes a power out as sentences, so that a card can never disagree with the rule.

export const sentences = (phrases: readonly (string | false | 0 | undefined)[]): string =>
  phrases.flatMap((phrase) => (phrase ? [capitalized(phrase).replace(/([^.!?…])$/u, '$1.')] : [])).join(' ');

export function powerText(book: Book, power: Power): string {
  const { target, steps, check, missDie, contest, verdict, resist, only } = power;
  return sentences([
    check && `needs a ${checkName(check)} check`,
    ...steps.map((step) => stepKind(step).text(step, book, target === 'foes' || target === 'party')),
    missDie && `it misses if one more d${missDie} shows ${missDie}`,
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
