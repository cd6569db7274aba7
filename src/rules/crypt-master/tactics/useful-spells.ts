import { sum } from '../../basics';
import { diceOf, rangeOf } from '../../dice/notation';
import type { Book } from '../book';
import { averageDamage, chanceToLand } from '../forecasts/power-odds';
import { type Creature, type Hero, isFoe, type Power, type Spell } from '../model';
import { castingRoll, leastCost, spellsKnown } from '../queries';

export type KnownSpell = [id: string, spell: Spell];

/** The spells that tactics choose from. */
interface Repertoire {
  /** Best first: by average damage, times the chance that it is cast and lands. */
  damage: KnownSpell[];
  /** The same, by what they do for their mana. */
  thrifty: KnownSpell[];
  /** Those that heal or cure one ally and that work more often than not, lowest level first. */
  mending: KnownSpell[];
  /** Likewise, those that stop any one foe from attacking. */
  holding: KnownSpell[];
}

/** The hit points that a power heals on average: `Infinity` if it heals all. */
export const healingOf = ({ target, steps }: Power): number =>
  target === 'ally'
    ? sum(
        steps.map((step) => (step.do !== 'heal' ? 0 : step.amount ? sum(rangeOf(diceOf(step.amount))) / 2 : Infinity)),
      )
    : 0;

const isMending = ({ target, steps }: Power): boolean =>
  target === 'ally' && steps.some((step) => step.do === 'heal' || step.do === 'cure');

const isHolding = ({ conditions }: Book, { target, only, verdict, steps: [step] }: Spell): boolean =>
  target === 'foe' &&
  !only &&
  !verdict &&
  step?.do === 'effect' &&
  !!step.condition &&
  !!conditions[step.condition].bars?.includes('attack');

function workOut(book: Book, creature: Creature): Repertoire {
  const known = spellsKnown(book, creature).filter(([, { hidden }]) => !hidden);
  const chanceToCast = ({ level }: Spell): number => castingRoll(book, creature.level, level)?.chance ?? 0;
  const worth = (spell: Spell): number =>
    (spell.target === 'foe' || spell.target === 'foes') && chanceToCast(spell) > 0
      ? (averageDamage(spell) ?? 0) * chanceToCast(spell) * chanceToLand(book, spell, creature.level)
      : 0;
  const bestBy = (figure: (spell: Spell) => number): KnownSpell[] =>
    known.filter(([, spell]) => worth(spell) > 0).sort(([, a], [, b]) => figure(b) - figure(a));
  return {
    damage: bestBy(worth),
    thrifty: bestBy((spell) => worth(spell) / (leastCost(spell.cost) || 1)),
    mending: known.filter(([, spell]) => isMending(spell) && chanceToCast(spell) > 0.5),
    holding: known.filter(([, spell]) => isHolding(book, spell) && chanceToCast(spell) > 0.5),
  };
}

const NO_SPELLS: Repertoire = { damage: [], thrifty: [], mending: [], holding: [] };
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

const HANDY = 2;

/**
 * The spells to keep a tap away, from those that the hero can cast and pay for: the last one cast, then the pinned and
 * the recent, then the attack on any foe that does most for its mana, a healing, and whatever else is aimed at someone. They are given in the book's
 * order, so that casting one of them moves neither.
 */
export function handySpells(book: Book, hero: Hero): KnownSpell[] {
  const ready = spellsKnown(book, hero).filter(
    ([, { level, cost }]) => castingRoll(book, hero.level, level) && leastCost(cost) <= hero.mana,
  );
  const idsIn = (spells: KnownSpell[]): string[] =>
    spells.map(([id]) => id).filter((id) => ready.some(([each]) => each === id));
  const { thrifty, mending } = repertoireOf(book, hero);
  const aimed = ready.filter(([, { target, steps }]) => target !== 'self' && steps.length > 0);
  const recent = hero.recent.map(({ spell }) => spell);
  const wanted = [
    ...recent.slice(0, 1),
    ...hero.pinned,
    ...recent,
    ...idsIn(thrifty.filter(([, { only }]) => !only)).slice(0, 1),
    ...idsIn(mending.filter(([, spell]) => healingOf(spell) > 0)).slice(0, 1),
    ...idsIn(aimed.filter(([, spell]) => averageDamage(spell) === undefined && spell.level <= hero.level)),
    ...idsIn(aimed),
  ];
  const chosen = [...new Set(wanted)].filter((id) => ready.some(([each]) => each === id)).slice(0, HANDY);
  return ready.filter(([id]) => chosen.includes(id));
}
