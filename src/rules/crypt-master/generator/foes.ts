// Who is in a room. A budget is in EXP, which is only a first guess at danger: playing the dungeon decides.

import type { Die } from '../../dice/seeded-dice';
import { clamp } from '../../parts';
import { capitalized, listed } from '../../wording';
import { allFoes } from '../book/all-foes';
import type { Book } from '../book/rulebook';
import { cheapest } from '../map/squares';
import type { FoeKind } from '../model/content';
import type { Entrant } from '../model/encounter';
import type { Story } from './theme';

const MOST_FOES = 6;

export function entrantsOf(book: Book, ids: readonly string[]): Entrant[] {
  const kinds = allFoes(book);
  return ids.flatMap((kindId) => {
    const kind = kinds.get(kindId);
    return kind ? [{ kindId, kind }] : [];
  });
}

/** How many times greater the greater is. */
const ratio = (a: number, b: number): number => Math.max(a / b, b / a);

/** About `many` of one kind, and a weaker one for what is left of the budget. It can be nobody. */
export function groupOf(kinds: readonly Entrant[], budget: number, many: number, die: Die): Entrant[] {
  const lead = cheapest(kinds, ({ kind }) => ratio(kind.exp, budget / many) * (8 + die(5)));
  if (!lead) return [];
  const count = Math.min(MOST_FOES, Math.floor(budget / lead.kind.exp));
  const left = count < MOST_FOES ? budget - count * lead.kind.exp : 0;
  const extra = cheapest(
    kinds.filter(({ kind }) => kind.exp <= left),
    ({ kind }) => -kind.exp,
  );
  return [...Array<Entrant>(count).fill(lead), ...(extra ? [extra] : [])];
}

/** The weakest kind, with fewer attack dice if even that is beyond the budget. */
export const stragglerOf = (kinds: readonly Entrant[], budget: number): Entrant[] =>
  kinds.slice(0, 1).map((foe) => (budget < foe.kind.exp / 3 ? { ...foe, own: { ATT: 1 } } : foe));

/** The kind nearest to the budget, with hit points and attack dice of its own. */
export function bossOf(
  book: Book,
  { boss, kinds }: Story,
  level: number,
  budget: number,
  { fierceness, magic }: { fierceness: number; magic: number },
): Entrant[] {
  const fitting = entrantsOf(book, kinds).filter(({ kind }, at) => at === 0 || kind.level <= level + 2);
  const nearest = cheapest(fitting, ({ kind }) => ratio(kind.exp, 0.8 * budget));
  if (!nearest) return [];
  const { DEF, Mana } = nearest.kind.stats;
  // Square roots are exact on every phone, which powers are not.
  const root = Math.sqrt(budget);
  const own = {
    HP: clamp(Math.round((2 * root * Math.sqrt(root / fierceness)) / (4 + DEF)), 1, 200),
    ATT: clamp(Math.round(0.5 * root * fierceness), 1, 20),
    ...(Mana > 0 && { Mana: Math.floor(magic * (2 + 2 * level)) }),
  };
  return [{ ...nearest, name: boss, boss: true, own }];
}

const NUMBERS = ['two', 'three', 'four', 'five', 'six'];

function counting({ name }: FoeKind, count: number): string {
  const word = name.toLowerCase();
  if (count === 1) return `${/^[aeiou]/.test(word) ? 'an' : 'a'} ${word}`;
  return `${NUMBERS[count - 2]} ${word.replace(/f$/, 've')}s`;
}

/** Puts `two goblins and an orc are` in place of `{folk}` or `{beasts}`. */
export function withFoesNamed(text: string, foes: readonly Entrant[]): string {
  const kinds = [...new Set(foes.map(({ kind }) => kind))];
  const groups = kinds.map((kind) => counting(kind, foes.filter((foe) => foe.kind === kind).length));
  const subject = `${listed(groups)} ${foes.length > 1 ? 'are' : 'is'}`;
  return text.replace(/\{\w+\}/, (_, at: number) =>
    /(^|[.”] )$/.test(text.slice(0, at)) ? capitalized(subject) : subject,
  );
}
