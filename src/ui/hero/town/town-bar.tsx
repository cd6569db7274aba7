import type { VNode } from 'preact';
import { Emblem, Token } from '../../kit/look/emblem';
import { Purse } from '../gear/purse';
import { PLACES, type Place } from './places';

/** With no hero there is nothing to sell. */
const placesFor = (id?: string): Place[] => Object.values(PLACES).filter((place) => id || place !== PLACES.sell);

/** The street of places, and under it the one that the hero is in, with the purse. */
export const TownBar = ({ id, at }: { id?: string; at: Place }): VNode => (
  <div class="top-bar town-bar stack tight" data-colour={at.colour}>
    <div class="street">
      {placesFor(id).map(({ path, sign, emblem, colour }) => (
        <a
          key={path}
          class="button two-line"
          href={`#/${path}`}
          data-colour={colour}
          aria-current={path === at.path ? 'page' : undefined}
        >
          <Emblem of={emblem} />
          {sign}
        </a>
      ))}
    </div>
    <div class="card tinted shop-sign row wrap">
      <Token {...at} />
      <h2 class="grow">{at.name}</h2>
      {id && <Purse id={id} />}
    </div>
  </div>
);
