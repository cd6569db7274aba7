import { sum } from '../../basics';
import { diceOf, rangeOf } from '../../dice/notation';
import type { Book } from '../book';
import { averageDamage, chanceToLand } from '../forecasts/power-odds';
import { type Creature, isFoe, type Power, type Spell } from '../model';
import { castingRoll, spellsKnown } from '../queries';

/** The spells that tactics choose from. */
export interface Repertoire {
  /** Best first: by average damage, times the chance that it is cast and lands. */
  damage: [string, Spell][];
  /** Those that heal or cure one ally and that work more often than not, lowest level first. */
  mending: [string, Spell][];
}

/** The hit points that a power heals on average: `Infinity` if it heals all. */
export const healingOf = ({ target, steps }: Power): number =>
  target === 'ally'
    ? sum(
        steps.map((step) => (step.do !== 'heal' ? 0 : step.amount ? sum(rangeOf(diceOf(step.amount))) / 2 : Infinity)),
      )
    : 0;

export const isMending = ({ target, steps }: Power): boolean =>
  target === 'ally' && steps.some((step) => step.do === 'heal' || step.do === 'cure');

function workOut(book: Book, creature: Creature): Repertoire {
  const known = spellsKnown(book, creature).filter(([, { hidden }]) => !hidden);
  const chanceToCast = ({ level }: Spell): number => castingRoll(book, creature.level, level)?.chance ?? 0;
  const worth = (spell: Spell): number =>
    (spell.target === 'foe' || spell.target === 'foes') && chanceToCast(spell) > 0
      ? (averageDamage(spell) ?? 0) * chanceToCast(spell) * chanceToLand(book, spell, creature.level)
      : 0;
  return {
    damage: known
      .map((entry) => ({ entry, worth: worth(entry[1]) }))
      .filter((each) => each.worth > 0)
      .sort((a, b) => b.worth - a.worth)
      .map(({ entry }) => entry),
    mending: known.filter(([, spell]) => isMending(spell) && chanceToCast(spell) > 0.5),
  };
}

const NO_SPELLS: Repertoire = { damage: [], mending: [] };
/** By book, then by class or kind of magic, then by level. */
const repertoires = new WeakMap<Book, Map<string, Repertoire[]>>();

export function repertoireOf(book: Book, creature: Creature): Repertoire {
  const magic = isFoe(creature) ? creature.kind.magic && Object.values(creature.kind.magic).join() : creature.class;
  if (!magic) return NO_SPELLS;
  const byMagic = repertoires.get(book) ?? new Map<string, Repertoire[]>();
  const byLevel = byMagic.get(magic) ?? [];
  const known = byLevel[creature.level];
  if (known) return known;
  const repertoire = workOut(book, creature);
  byLevel[creature.level] = repertoire;
  repertoires.set(book, byMagic.set(magic, byLevel));
  return repertoire;
}
