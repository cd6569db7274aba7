import type { Item } from '../../rules/crypt-master/model/content';
import type { Slot } from '../../rules/crypt-master/model/vocabulary';
import type { Look } from './hero-look';

import { powerEmblem } from './spell-look';

const BY_SLOT: Record<Slot, Look> = {
  weapon: { emblem: 'item/weapon', colour: 'ember' },
  body: { emblem: 'item/armor', colour: 'steel' },
  helm: { emblem: 'type/Humanoid', colour: 'steel' },
  shield: { emblem: 'class/paladin', colour: 'steel' },
  amulet: { emblem: 'item/amulet', colour: 'violet' },
};

/** An item by its kind. One that the book does not know is a grey bag. */
export function itemLook(item: Item | undefined): Look {
  if (item?.reach?.join() === 'ranged') return { ...BY_SLOT.weapon, emblem: 'class/ranger' };
  if (item?.slot) return BY_SLOT[item.slot];
  if (item?.use?.target === 'ally') return { emblem: 'item/potion', colour: 'jade' };
  if (item?.use && powerEmblem(item.use) !== 'power/utility') return { emblem: powerEmblem(item.use), colour: 'gold' };
  return { emblem: 'item/other', colour: item ? 'gold' : 'ash' };
}
