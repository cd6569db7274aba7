import { type Book, bookOf } from '../book';
import type { CreatureId } from '../model';
import { foeIds, heroOf, ownHeroIds, type Scene } from '../scene';
import { living } from './stats';

/** The level that the table's thresholds give for this much EXP. */
export const levelEarned = ({ thresholds }: Pick<Book, 'thresholds'>, exp: number): number =>
  1 + thresholds.filter((needed) => exp >= needed).length;

/** The table has no levels of its own, and has not said yes or no to the suggested ones. Only the host can say. */
export const isOfferedLevels = ({ book, host }: Scene): boolean =>
  !host && book.house.suggestedLevels === undefined && !book.house.ownLevelTable;

export const SUGGESTED_LEVELS: Pick<Book, 'thresholds'> = bookOf({ suggestedLevels: true });

/** The heroes on this phone who can take a level now or, at a table that is still offered them, with the suggested levels. */
export function dueALevel(scene: Scene): CreatureId[] {
  const table = isOfferedLevels(scene) ? SUGGESTED_LEVELS : scene.book;
  if (foeIds(scene).length > 0) return [];
  return living(scene, ownHeroIds(scene)).filter((id) => {
    const { exp, level, hiredBy } = heroOf(scene, id);
    return !hiredBy && levelEarned(table, exp) > level;
  });
}
