import type { Reward } from '../model/commands';
import { carriedBy } from '../scene/carrying';
import type { Scene } from '../scene/scene';
import { heroOf, isHeroAt } from '../scene/scene';
import { unfitText } from './fitness';
import { isDead } from './stats';

// Who takes a found item when the GM does not say.

type Items = NonNullable<Reward['items']>;

/** From the best taker to the worst. */
const FITS = ['fine', 'unknown', 'has one', 'cannot use it', 'dead'] as const;
export type Fit = (typeof FITS)[number];

export function fitOf(scene: Scene, id: string, itemId: string): Fit {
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
