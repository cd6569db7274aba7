import type { Reward } from '../model/commands';
import type { CreatureId } from '../model/creature';
import { isHero } from '../model/creature';
import { carriedBy } from '../scene/carrying';
import type { Scene } from '../scene/scene';
import { classOf, heroOf, isHeroAt } from '../scene/scene';
import { unfitText } from './fitness';
import { isDead } from './stats';

// Who takes a found item when the GM does not say.

type Items = NonNullable<Reward['items']>;

/** The living stand-in of a hero. */
export const standInFor = (scene: Scene, id: CreatureId): CreatureId | undefined =>
  [...scene.creatures].find(
    ([other, hero]) => isHero(hero) && hero.hiredBy === id && !classOf(scene.book, hero)?.fee && !isDead(scene, other),
  )?.[0];

/** Ruling 56: a dead hero's items go to their stand-in, who can use them. */
export const carrierFor = (scene: Scene, id: string): string => (isDead(scene, id) && standInFor(scene, id)) || id;

/** From the best taker to the worst. */
const FITS = ['fine', 'unknown', 'has one', 'cannot use it', 'dead'] as const;
export type Fit = (typeof FITS)[number];

export function fitOf(scene: Scene, sharer: string, itemId: string): Fit {
  const id = carrierFor(scene, sharer);
  const item = scene.book.items.get(itemId);
  if (isDead(scene, id)) return 'dead';
  if (!item?.slot) return 'fine';
  if (!isHeroAt(scene, id)) return 'unknown';
  const hero = heroOf(scene, id);
  return unfitText(scene.book, hero, item) ? 'cannot use it' : carriedBy(hero, itemId) ? 'has one' : 'fine';
}

/** Each item with no taker goes to one whom it suits best and, among those, to whoever has been given least. */
export function dealtOut(scene: Scene, items: Items, sharers: readonly string[]): Items {
  const dealt = [...items];
  const given = (id: string): number => dealt.filter(({ to }) => to === id).length;
  for (const [at, item] of items.entries()) {
    const rank = (id: string): number => FITS.indexOf(fitOf(scene, id, item.item));
    dealt[at] = { ...item, to: item.to ?? sharers.toSorted((a, b) => rank(a) - rank(b) || given(a) - given(b))[0] };
  }
  return dealt;
}
