// The town for a GM with no hero: its prices, to read out, and what it does for the whole party.

import { route } from '../../../app/browser/routes';
import { grouped } from '../../../rules/basics';
import { onOffer } from '../../../rules/crypt-master/book';
import { ELSEWHERE, type Grant, type Item } from '../../../rules/crypt-master/model';
import { deadHeroes, granteesOf, presentGrantees, raisingPrice, resaleOf } from '../../../rules/crypt-master/queries';
import { heroOf, nameOf } from '../../../rules/crypt-master/scene';
import { OptionButton } from '../../kit/controls';
import { itemLook, Token } from '../../kit/look';
import { Rulings } from '../../kit/rulings/rulings';
import { act, scene } from '../../phone';
import { Aisle, Hirelings, ItemLabel } from './goods';
import { PLACES, type Place, placeAt, TAVERN_TEXT, TownBar } from './town-bar';

function Prices({ shop }: { shop: NonNullable<Item['shop']> }): VNode {
  const { book } = scene.value;
  const wares = onOffer(book.items).filter(([, item]) => item.shop === shop);
  return (
    <Aisle title={`At the ${shop}`}>
      {wares.map(([key, item]) => (
        <li key={key} class="line">
          <Token {...itemLook(item)} />
          <ItemLabel id={key} item={item} />{' '}
          <span class="price">
            {grouped(item.price)} GP <small>resale {grouped(resaleOf(item))}</small>
          </span>
        </li>
      ))}
    </Aisle>
  );
}

/** For all who are with the party or, if this phone knows of nobody, to be read out. */
function grantToParty(grant: Grant): void {
  const ids = granteesOf(scene.value).length > 0 ? presentGrantees(scene.value) : [ELSEWHERE];
  act({ on: 'fight', type: 'grant', ids, grant });
}

/** At a live table, only the host grants things to the party. */
const ForParty = ({ grant, children }: { grant: Grant; children: string }): VNode | null =>
  scene.value.host ? null : (
    <OptionButton text={children} detail="for the whole party" onClick={() => grantToParty(grant)} />
  );

function Shrine(): VNode {
  const now = scene.value;
  return (
    <>
      <p>Healing and curing are free. Raising the dead costs {now.book.raisingPrice} GP a level.</p>
      <ForParty grant={{ type: 'shrine' }}>Heal and cure</ForParty>
      {deadHeroes(now).map((id) => (
        <p key={id} class="card">
          {nameOf(now, id)} is raised for {grouped(raisingPrice(now.book, heroOf(now, id)))} GP, at the Shrine on their
          own phone.
        </p>
      ))}
      <Rulings topic="town/shrine" />
    </>
  );
}

function Inside({ place }: { place: Place }): VNode {
  if (place === PLACES.shrine) return <Shrine />;
  if (place === PLACES.tavern)
    return (
      <>
        <p>{TAVERN_TEXT}</p>
        <ForParty grant={{ type: 'new-quest' }}>Set out on a new quest</ForParty>
        <Hirelings />
      </>
    );
  return (
    <>
      {place !== PLACES.guild && <Prices shop="Armory" />}
      {place !== PLACES.armory && <Prices shop="Mage Guild" />}
      {place !== PLACES.armory && <Hirelings />}
    </>
  );
}

export function GmTown(): VNode {
  const place = placeAt(route.value);
  return (
    <>
      <TownBar at={place} />
      <Inside place={place} />
    </>
  );
}
