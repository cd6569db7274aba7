import { clamp, span, sum } from '../../basics';
import { DUNGEON_EXP, levelGains } from '../data/level-gains';
import type { Hero, StatChanges } from '../model';

// The suggested levels (ruling 56). Only their thresholds are in the book, as the first screen needs no more.

export const TOP_LEVEL = DUNGEON_EXP.length;

/** What a class gains on reaching a level. There is nothing to suggest for a mercenary, or above the top level. */
export function suggestedGains(classId: string, level: number): StatChanges | undefined {
  const gains = Object.hasOwn(levelGains, classId) ? levelGains[classId] : undefined;
  const raised = gains?.raised[level - 2];
  return gains && raised && { HP: gains.HP, ...(gains.Mana && { Mana: gains.Mana }), [raised]: 1 };
}

export const gainAt = (level: number): { id: string; label: string } => ({
  id: `level/${level}`,
  label: `Level ${level}’s gain`,
});

/** A new hero of a higher level, with the suggested gains of every level on the way. */
export function withSuggestedGains(hero: Hero): Hero {
  const gains = span(2, Math.max(1, hero.level)).flatMap((level) => {
    const changes = suggestedGains(hero.class, level);
    return changes ? [{ ...gainAt(level), changes }] : [];
  });
  const mana = hero.mana + sum(gains.map(({ changes }) => changes.Mana ?? 0));
  return { ...hero, mana, adjustments: [...hero.adjustments, ...gains] };
}

/** The EXP that a fair dungeon should pay a whole party, from its foes, treasure and ending together. */
export const fairDungeonExp = (level: number, heroes = 4, rooms = 5): number =>
  Math.round(((DUNGEON_EXP[clamp(Math.round(level), 1, TOP_LEVEL) - 1] ?? 0) * heroes * rooms) / 5);
