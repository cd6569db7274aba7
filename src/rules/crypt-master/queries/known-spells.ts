import { allSpells, type Book, type Listed } from '../book';
import { CASTING_DIE, type Creature, isFoe, type Spell } from '../model';
import { classOf } from '../scene/class-and-gear';

export function knows(book: Book, creature: Creature, id: string, spell: Spell): boolean {
  if (isFoe(creature)) return creature.kind.magic?.school === spell.school && spell.level <= creature.kind.magic.upTo;
  const magic = classOf(book, creature)?.magic;
  return magic?.school === spell.school && (magic.only?.includes(id) ?? true);
}

/** By level. A deleted homebrew spell stays with the heroes who pinned or lately cast it. */
export function spellsKnown(book: Book, creature: Creature): [string, Listed<Spell>][] {
  const kept = isFoe(creature) ? [] : [...creature.pinned, ...creature.recent.map(({ spell }) => spell)];
  return [...allSpells(book)]
    .filter(([id, spell]) => knows(book, creature, id, spell) && (!spell.hidden || kept.includes(id)))
    .sort(([, a], [, b]) => a.level - b.level);
}

export interface CastingRoll {
  penalty: number;
  /** The highest face that works. */
  needs: number;
  chance: number;
}

/** `undefined` when the spell is too far above the caster. */
export function castingRoll(book: Book, casterLevel: number, spellLevel: number): CastingRoll | undefined {
  const penalty = book.castingPenalties[Math.max(0, spellLevel - casterLevel)];
  if (penalty === undefined) return undefined;
  const needs = CASTING_DIE - 1 - penalty;
  return { penalty, needs, chance: needs / CASTING_DIE };
}
