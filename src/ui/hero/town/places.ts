import type { Look } from '../../kit/look';

export interface Place extends Look {
  path: string;
  /** A name short enough for the town's bar. */
  sign: string;
  name: string;
}

export const PLACES = {
  shops: { path: 'shop', sign: 'Shops', name: 'All the shops', emblem: 'item/other', colour: 'gold' },
  armory: { path: 'shop/armory', sign: 'Armory', name: 'The Armory', emblem: 'town/armory', colour: 'ember' },
  guild: { path: 'shop/guild', sign: 'Guild', name: 'The Mage Guild', emblem: 'item/potion', colour: 'violet' },
  tavern: { path: 'shop/tavern', sign: 'Tavern', name: 'The Tavern', emblem: 'town/tavern', colour: 'moss' },
  shrine: { path: 'shop/shrine', sign: 'Shrine', name: 'The Shrine', emblem: 'sign/candle', colour: 'sky' },
  sell: { path: 'shop/sell', sign: 'Sell', name: 'Sell at half price', emblem: 'sign/gold', colour: 'rose' },
} satisfies Record<string, Place>;

export const placeAt = (route: string): Place =>
  Object.values(PLACES).find(({ path }) => path === (route.startsWith('shrine') ? PLACES.shrine.path : route)) ??
  PLACES.shops;

export const TAVERN_TEXT = 'Thuran Blackthorn, a very old dwarf, has food, wine and rumors. The GM names his prices.';

/** Whose goods are on sale there. */
export const shopsAt = (place: Place): ('Armory' | 'Mage Guild')[] =>
  (['Armory', 'Mage Guild'] as const).filter((shop) =>
    [PLACES.shops, shop === 'Armory' ? PLACES.armory : PLACES.guild].some((each) => each === place),
  );
