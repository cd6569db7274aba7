import { grouped } from '../../../rules/basics';
import { fundsOf, isInTown } from '../../../rules/crypt-master/queries';
import { Button } from '../../kit/controls';
import { Emblem, Token } from '../../kit/look';
import { scene } from '../../phone';
import { Purse } from '../gear/purse';
import { PLACES, type Place } from './places';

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
      {id && isInTown(scene.value) && (
        <Button text="Party" detail={`${grouped(fundsOf(scene.value, id))} GP`} to="table" />
      )}
      {id && <Purse id={id} />}
    </div>
  </div>
);
