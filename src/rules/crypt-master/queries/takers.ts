// Who takes a found item when the GM does not say.

import type { CreatureId, Reward } from '../model';
import { carriedBy } from '../scene/carrying';
import { guestAt, heroIds, heroOf, isHeroAt, isInFight, type Scene } from '../scene/scene';
import { unfitText } from './prices';
import { hirelingsOf, isStandIn } from './quests';
import { isDead, living } from './stats';
import { worthTo } from './wares';

/** Everyone whom the GM can give something: heroes here and on linked phones, and players who are not linked. */
export const granteesOf = (scene: Scene): string[] => [...heroIds(scene), ...scene.fight.guests.map(({ id }) => id)];

/** Those of them who have not been removed from the order. */
export const presentGrantees = (scene: Scene): string[] =>
  granteesOf(scene).filter((id) => (guestAt(scene, id) ? isInFight(scene, id) : !scene.fight.removed?.includes(id)));

type Items = NonNullable<Reward['items']>;

/** The living stand-in of a hero. */
export const standInFor = (scene: Scene, id: CreatureId): CreatureId | undefined =>
  living(scene, hirelingsOf(scene, id)).find((each) => isStandIn(scene.book, heroOf(scene, each)));

/** Ruling 56: a dead hero's items go to their stand-in, who can use them. */
export const carrierFor = (scene: Scene, id: string): string => (isDead(scene, id) && standInFor(scene, id)) || id;

/** From the best taker to the worst. */
const FITS = ['fine', 'unknown', 'has one', 'cannot use it', 'dead'] as const;
type Fit = (typeof FITS)[number];

export function fitOf(scene: Scene, sharer: string, itemId: string): Fit {
  const id = carrierFor(scene, sharer);
  const item = scene.book.items.get(itemId);
  if (isDead(scene, id)) return 'dead';
  if (!item?.slot) return 'fine';
  if (!isHeroAt(scene, id)) return 'unknown';
  const hero = heroOf(scene, id);
  return unfitText(scene.book, hero, item) ? 'cannot use it' : carriedBy(hero, itemId) ? 'has one' : 'fine';
}

/** Each item with no taker goes to one whom it suits best: among those, to its `finder` or whoever has been given least. */
export function dealtOut(scene: Scene, items: Items, sharers: readonly string[], finder?: string): Items {
  const dealt = [...items];
  const given = (id: string): number => (id === finder ? -1 : dealt.filter(({ to }) => to === id).length);
  for (const [at, item] of items.entries()) {
    const rank = (id: string): number => FITS.indexOf(fitOf(scene, id, item.item));
    const worth = (sharer: string): number => {
      const id = carrierFor(scene, sharer);
      const hasOne = dealt.slice(0, at).some((each) => each.to === sharer && each.item === item.item);
      return isHeroAt(scene, id) && !hasOne ? worthTo(scene.book, heroOf(scene, id), item.item) : 0;
    };
    const [best] = sharers.toSorted((a, b) => rank(a) - rank(b) || worth(b) - worth(a) || given(a) - given(b));
    dealt[at] = { ...item, to: item.to ?? best };
  }
  return dealt;
}
