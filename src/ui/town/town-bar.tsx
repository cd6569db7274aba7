import type { VNode } from 'preact';
import { Purse } from '../gear/purse';
import { Emblem, Token } from '../look/emblem';
import type { Place } from './places';
import { PLACES } from './places';

import './town.css';

/** The street of places, and under it the one that the hero is in, with the purse. */
export const TownBar = ({ id, at }: { id: string; at: Place }): VNode => (
  <div class="town-bar stack tight" data-colour={at.colour}>
    <div class="street">
      {Object.values(PLACES).map(({ path, sign, emblem, colour }) => (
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
    <div class="shop-sign row wrap">
      <Token {...at} />
      <h2 class="grow">{at.name}</h2>
      <Purse id={id} />
    </div>
  </div>
);
