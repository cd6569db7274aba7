import type { Book, Shelved } from './book';
import type { Spell } from './content';
import { type Creature, isFoe } from './creature';
import { grimoireOf } from './grimoire';
import { classOf } from './scene';
import { CASTING_DIE } from './vocabulary';

export function knows(book: Book, creature: Creature, id: string, spell: Spell): boolean {
  if (isFoe(creature)) return creature.kind.magic?.school === spell.school && spell.level <= creature.kind.magic.upTo;
  const magic = classOf(book, creature)?.magic;
  return magic?.school === spell.school && (magic.only?.includes(id) ?? true);
}

/** By level. A deleted homebrew spell stays with the heroes who pinned or lately cast it. */
export function spellsKnown(book: Book, creature: Creature): [string, Shelved<Spell>][] {
  const kept = isFoe(creature) ? [] : [...creature.pinned, ...creature.recent.map(({ spell }) => spell)];
  return [...grimoireOf(book)]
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
