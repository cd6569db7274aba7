import type { VNode } from 'preact';
import { route } from '../../app/browser/routes';
import type { Grant } from '../../rules/crypt-master/model/commands';
import type { Item } from '../../rules/crypt-master/model/content';
import { raisingPrice, resaleOf } from '../../rules/crypt-master/queries/prices';
import { isDead } from '../../rules/crypt-master/queries/stats';
import { onOffer } from '../../rules/crypt-master/scene/rulebook';
import { heroIds, heroOf, nameOf } from '../../rules/crypt-master/scene/scene';
import { itemText } from '../../rules/crypt-master/wording/card-text';
import { grouped } from '../../rules/wording';
import { HomebrewTag } from '../cards/homebrew-tag';
import { Rulings } from '../cards/rulings';
import { OptionButton } from '../controls/choices';
import { addressOf } from '../controls/topic-link';
import { Token } from '../look/emblem';
import { heroLook } from '../look/hero-look';
import { itemLook } from '../look/item-look';
import { scene } from '../phone';
import { Aisle } from '../town/deal';
import type { Place } from '../town/places';
import { PLACES, placeAt, TAVERN_TEXT } from '../town/places';
import { TownBar } from '../town/town-bar';
import { grantToParty } from './grant-sheet';

// The town for a GM with no hero: its prices, to read out, and what it does for the whole party.

function Prices({ shop }: { shop: NonNullable<Item['shop']> }): VNode {
  const { book } = scene.value;
  const wares = onOffer(book.items).filter(([, item]) => item.shop === shop);
  return (
    <Aisle title={`At the ${shop}`}>
      {wares.map(([key, item]) => (
        <li key={key} class="line">
          <Token {...itemLook(item)} />
          <a class="label" href={addressOf(`item/${key}`)}>
            <b>
              {item.name} <HomebrewTag of={item} />
            </b>{' '}
            <small>{itemText(book, item)}</small>
          </a>{' '}
          <span class="price">
            {grouped(item.price)} GP <small>pays {grouped(resaleOf(item))}</small>
          </span>
        </li>
      ))}
    </Aisle>
  );
}

const Fees = (): VNode => (
  <Aisle title="For hire">
    {[...scene.value.book.classes].flatMap(([key, { name, fee }]) =>
      fee ? (
        <li key={key} class="line">
          <Token {...heroLook({ class: key })} />
          <a class="label" href={addressOf(`class/${key}`)}>
            <b>{name}</b> <small>For one quest.</small>
          </a>{' '}
          <span class="price">{grouped(fee)} GP</span>
        </li>
      ) : (
        []
      ),
    )}
  </Aisle>
);

/** At another's live table, the party is the host's to see to. */
const ForParty = ({ grant, children }: { grant: Grant; children: string }): VNode | null =>
  scene.value.host ? null : (
    <OptionButton detail="for the whole party" onClick={() => grantToParty(grant)}>
      {children}
    </OptionButton>
  );

function Shrine(): VNode {
  const now = scene.value;
  const dead = heroIds(now).filter((id) => isDead(now, id));
  return (
    <>
      <p>Healing and curing are free. Raising the dead costs {now.book.raisingPrice} gold a level.</p>
      <ForParty grant={{ type: 'shrine' }}>Heal and cure</ForParty>
      {dead.map((id) => (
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
        <Fees />
      </>
    );
  return (
    <>
      {place !== PLACES.guild && <Prices shop="Armory" />}
      {place !== PLACES.armory && <Prices shop="Mage Guild" />}
      {place !== PLACES.armory && <Fees />}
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
