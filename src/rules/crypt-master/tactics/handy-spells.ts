import type { Book } from '../book';
import { averageDamage } from '../forecasts/power-odds';
import type { Hero, Spell } from '../model';
import { castingRoll, leastCost, spellsKnown } from '../queries';
import { healingOf, repertoireOf } from './useful-spells';

const HANDY = 2;

/**
 * The spells to keep a tap away, from those that the hero can cast and pay for: the last one cast, then the pinned and
 * the recent, then the attack on any foe that does most for its mana, a healing, and whatever else is aimed at someone. They are given in the book's
 * order, so that casting one of them moves neither.
 */
export function handySpells(book: Book, hero: Hero): [string, Spell][] {
  const ready = spellsKnown(book, hero).filter(
    ([, { level, cost }]) => castingRoll(book, hero.level, level) && leastCost(cost) <= hero.mana,
  );
  const idsIn = (spells: [string, Spell][]): string[] =>
    spells.map(([id]) => id).filter((id) => ready.some(([each]) => each === id));
  const { damage, mending } = repertoireOf(book, hero);
  const aimed = ready.filter(([, { target, steps }]) => target !== 'self' && steps.length > 0);
  const perMana = (spell: Spell): number =>
    ((averageDamage(spell) ?? 0) * (castingRoll(book, hero.level, spell.level)?.chance ?? 0)) /
    (leastCost(spell.cost) || 1);
  const recent = hero.recent.map(({ spell }) => spell);
  const wanted = [
    ...recent.slice(0, 1),
    ...hero.pinned,
    ...recent,
    ...idsIn(damage.filter(([, { only }]) => !only).toSorted(([, a], [, b]) => perMana(b) - perMana(a))).slice(0, 1),
    ...idsIn(mending.filter(([, spell]) => healingOf(spell) > 0)).slice(0, 1),
    ...idsIn(aimed.filter(([, spell]) => averageDamage(spell) === undefined && spell.level <= hero.level)),
    ...idsIn(aimed),
  ];
  const chosen = [...new Set(wanted)].filter((id) => ready.some(([each]) => each === id)).slice(0, HANDY);
  return ready.filter(([id]) => chosen.includes(id));
}
