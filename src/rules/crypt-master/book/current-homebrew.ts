import { isSameList } from '../../basics';
import type { Hero } from '../model';
import type { Book } from './rulebook';

/**
 * A hero as the book now has things. Homebrew changes under those who carry it, by an edit, a restore or an Undo, so
 * every scene is read through this: names are the book's, and no place holds two things. Printed gear keeps its place.
 */
export function withCurrentHomebrew(book: Book, hero: Hero): Hero {
  const hasHomebrew = book.homebrewSpells.size > 0 || hero.gear.some(({ item }) => book.items.get(item)?.homebrew);
  if (!hasHomebrew) return hero;
  const worn = hero.gear.flatMap(({ item, equipped }) => (equipped ? [{ id: item, ...book.items.get(item) }] : []));
  const claims = [...worn.filter(({ homebrew }) => !homebrew), ...worn.filter(({ homebrew }) => homebrew)];
  const gear = hero.gear.map((carried) => {
    const item = book.items.get(carried.item);
    if (!item?.homebrew) return carried;
    const hasPlace =
      item.slot === 'amulet' || (item.slot && claims.find(({ slot }) => slot === item.slot)?.id === carried.item);
    const equipped = carried.equipped && Boolean(hasPlace);
    const isCurrent = item.name === carried.name && equipped === carried.equipped;
    return isCurrent ? carried : { ...carried, name: item.name, equipped };
  });
  const recent = hero.recent.map((casting) => {
    const { name } = book.homebrewSpells.get(casting.spell) ?? casting;
    return name === casting.name ? casting : { ...casting, name };
  });
  return isSameList(gear, hero.gear) && isSameList(recent, hero.recent) ? hero : { ...hero, gear, recent };
}
