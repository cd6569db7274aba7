// What is allowed in homebrew, but is unlikely to be meant.

import { allSpells, type Book, onOffer } from '../book';
import type { FoeKind, Homebrew, Power, Step } from '../model';
import { leastCost } from '../queries';
import { stepKind } from '../traits/steps';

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
  return stats.Mana < cheapest
    ? [`With ${stats.Mana || 'no'} mana it cannot cast: its cheapest spell costs ${cheapest}.`]
    : [];
}

export function cautionsAbout(book: Book, { shelf, entry }: Homebrew): string[] {
  if (shelf === 'foe') return casterCautions(book, entry);
  const power = shelf === 'spell' ? entry : shelf === 'item' ? entry.use : undefined;
  return power ? powerCautions(power) : [];
}
