import { grouped } from '../../../rules/basics';
import { isInTown, pooled } from '../../../rules/crypt-master/queries';
import { Button } from '../../kit/controls';
import { Emblem, type Look, Token } from '../../kit/look';
import { scene } from '../../phone';
import { Purse } from '../gear/purse';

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

export const TAVERN_TEXT = 'Thuran Blackthorn, a very old dwarf, has food, wine and rumors. The book gives no prices.';

/** Whose goods are on sale there. */
export const shopsAt = (place: Place): ('Armory' | 'Mage Guild')[] =>
  (['Armory', 'Mage Guild'] as const).filter((shop) =>
    [PLACES.shops, shop === 'Armory' ? PLACES.armory : PLACES.guild].some((each) => each === place),
  );

/** With no hero there is nothing to sell. */
const placesFor = (id?: string): Place[] => Object.values(PLACES).filter((place) => id || place !== PLACES.sell);

export const PlaceLink = ({ place, current }: { place: Place; current?: boolean }): VNode => (
  <a
    class="button two-line"
    href={`#/${place.path}`}
    data-colour={place.colour}
    aria-current={current ? 'page' : undefined}
  >
    <Emblem of={place.emblem} />
    {place.sign}
  </a>
);

/** The street of places, and under it the one that the hero is in, with the purse. */
export const TownBar = ({ id, at }: { id?: string; at: Place }): VNode => (
  <div class="top-bar stack tight" data-colour={at.colour}>
    <div class="tiles street">
      {placesFor(id).map((place) => (
        <PlaceLink key={place.path} place={place} current={place === at} />
      ))}
    </div>
    <div class="card tinted shop-sign row wrap">
      <Token {...at} />
      <h2 class="grow">{at.name}</h2>
      {id && isInTown(scene.value) && <Button text="Party" detail={`${grouped(pooled(scene.value))} GP`} to="table" />}
      {id && <Purse id={id} />}
    </div>
  </div>
);
