// What a hero carries, as plain changes. The rules that ask and explain are in `commands/actions`.

import { sum } from '../../basics';
import type { Book } from '../book';
import { type Carried, type Creature, type CreatureId, GRADES, type Hero, type Item, type MarkOf } from '../model';
import { atHand, classOf, gearOf } from './class-and-gear';
import { change, heroOf, type Scene } from './scene';

export const lootId = (name: string): string => `loot:${name}`;

/** Whether it is only a name that a player typed. */
export const isPlainLoot = ({ item, name }: Carried): boolean => item === lootId(name);

export const carriedBy = (hero: Hero, itemId: string): Carried | undefined =>
  hero.gear.find(({ item }) => item === itemId);

export const mayUse = (book: Book, hero: Hero, { grade = 'A' }: Item): boolean =>
  GRADES.indexOf(grade) <= GRADES.indexOf(classOf(book, hero)?.grade ?? 'A');

export const aboveGradeText = (book: Book, hero: Hero, { name, grade }: Item): string =>
  `${name} is grade ${grade}, and ${hero.name} may use up to grade ${classOf(book, hero)?.grade ?? 'A'}.`;

/** Whether two items compete for one place. Amulets of different kinds never do. */
const clash = (book: Book, a: string, b: string): boolean => {
  const slot = book.items.get(a)?.slot;
  return a !== b && slot !== undefined && slot !== 'amulet' && slot === book.items.get(b)?.slot;
};

export const withEquipped = (book: Book, hero: Hero, itemId: string, equipped: boolean): Hero => ({
  ...hero,
  gear: hero.gear.map((carried) => {
    if (carried.item === itemId) return { ...carried, equipped };
    const isDisplaced = equipped && carried.equipped && clash(book, carried.item, itemId);
    return isDisplaced ? { ...carried, equipped: false } : carried;
  }),
});

export function withCarried(hero: Hero, { item, name, count }: Carried): Hero {
  const gear = carriedBy(hero, item)
    ? hero.gear.map((carried) => (carried.item === item ? { ...carried, count: carried.count + count } : carried))
    : [...hero.gear, { item, name, count }];
  return { ...hero, gear };
}

/** Adds an item, and puts it on if its slot is free and the class may use it. */
export function withAcquired(book: Book, hero: Hero, carried: Carried): Hero {
  const item = book.items.get(carried.item);
  const taken = hero.gear.some((other) => other.equipped && clash(book, other.item, carried.item));
  const after = withCarried(hero, carried);
  return item?.slot && !taken && mayUse(book, hero, item) ? withEquipped(book, after, carried.item, true) : after;
}

export function takeAway(scene: Scene, id: CreatureId, itemId: string, taken = 1): Scene {
  const gear = heroOf(scene, id).gear.flatMap((carried) => {
    if (carried.item !== itemId) return [carried];
    const count = carried.count - taken;
    return count > 0 ? [{ ...carried, count, thrown: carried.thrown && Math.min(carried.thrown, count) }] : [];
  });
  return change(scene, id, { gear });
}

/** Applies to a hero the change in purse and pack from `was` to `is`. `undefined` if it has too little. */
export function withBelongingsMoved(hero: Hero, was: Hero, is: Hero): Hero | undefined {
  const countIn = (holder: Hero, item: string): number => carriedBy(holder, item)?.count ?? 0;
  const kinds = new Map([...was.gear, ...is.gear, ...hero.gear].map((carried) => [carried.item, carried]));
  const order = new Set([...hero.gear.map(({ item }) => item), ...kinds.keys()]);
  const gear = [...order].flatMap((item) => {
    const count = countIn(hero, item) + countIn(is, item) - countIn(was, item);
    return count === 0 ? [] : { name: kinds.get(item)?.name ?? item, ...carriedBy(hero, item), item, count };
  });
  const gold = hero.gold + is.gold - was.gold;
  return gold < 0 || gear.some(({ count }) => count < 0) ? undefined : { ...hero, gold, gear };
}

/** Splits gifts into what a hero could give up now and what it lacks. Either list is empty if it would hold nothing. */
export function splitByMeans(hero: Hero, gifts: readonly MarkOf<'gift'>[]): [MarkOf<'gift'>[], MarkOf<'gift'>[]] {
  const part = (share: (wanted: number, owned: number) => number): MarkOf<'gift'>[] => {
    const gold = share(sum(gifts.map((gift) => gift.gold ?? 0)), hero.gold) || undefined;
    const exp = share(sum(gifts.map((gift) => gift.exp ?? 0)), hero.exp) || undefined;
    const items = gifts
      .flatMap((gift) => gift.items ?? [])
      .map((each) => ({ ...each, count: share(each.count, carriedBy(hero, each.item)?.count ?? 0) }))
      .filter(({ count }) => count > 0);
    return gold || exp || items.length > 0 ? [{ do: 'gift', gold, exp, items }] : [];
  };
  return [part(Math.min), part((wanted, owned) => Math.max(0, wanted - owned))];
}

/** What a thief can take: whatever is not worn or in hand, spares included. */
export const looseGearOf = (creature: Creature): Carried[] =>
  gearOf(creature).filter((carried) => atHand(carried) > Number(carried.equipped === true));
