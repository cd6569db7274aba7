import type { ComponentChildren, VNode } from 'preact';
import { act } from '../../app/act';
import { scene } from '../../app/heroes';
import { newId } from '../../app/random';
import { priceFor, resaleOf } from '../../rules/crypt-master/figures/prices';
import type { Deed } from '../../rules/crypt-master/model/commands';
import type { Item } from '../../rules/crypt-master/model/content';
import { fittingText } from '../../rules/crypt-master/moves/deeds/town';
import { carriedBy, mayUse } from '../../rules/crypt-master/scene/carrying';
import { type Listed, onOffer } from '../../rules/crypt-master/scene/rulebook';
import { heroOf } from '../../rules/crypt-master/scene/scene';
import { itemText } from '../../rules/crypt-master/wording/card-text';
import { grouped } from '../../rules/wording';
import { HomebrewTag } from '../cards/homebrew-tag';
import { Rulings } from '../cards/rulings';
import { addressOf } from '../controls/topic-link';
import { TownBar } from './town-bar';

interface DealProps {
  id: string;
  verb: string;
  name: string;
  price: number;
  deed: () => Deed;
}

function Deal({ id, verb, name, price, deed }: DealProps): VNode {
  const short = verb !== 'Sell' && price > heroOf(scene.value, id).gold;
  return (
    <button
      type="button"
      class={short ? 'two-line verb outline' : 'two-line verb'}
      onClick={() => act({ on: 'creature', actor: id, ...deed() })}
    >
      <span>
        {verb}
        <span class="unseen"> {name}</span>
      </span>{' '}
      <small>{grouped(price)} gold</small>
    </button>
  );
}

function Ware({ id, itemId, item }: { id: string; itemId: string; item: Listed<Item> }): VNode {
  const { book } = scene.value;
  const hero = heroOf(scene.value, id);
  const carried = carriedBy(hero, itemId);
  const owned = carried?.count;
  const fitting = mayUse(book, hero, item) ? fittingText(scene.value, id, itemId, item) : 'Above your class’s grade';
  return (
    <li class="line">
      <a class="label" href={addressOf(`item/${itemId}`)}>
        <b>
          {item.name} <HomebrewTag of={item} />
        </b>{' '}
        <small>{itemText(book, item)}</small>{' '}
        <small class="fitting">{owned ? `You have ${owned}` : fitting || 'You have none'}</small>
      </a>
      {carried && item.slot && !carried.equipped && (
        <button
          type="button"
          class="verb lit"
          onClick={() => act({ on: 'creature', actor: id, type: 'equip', item: itemId, worn: true })}
        >
          Equip<span class="unseen"> {item.name}</span>
        </button>
      )}
      <Deal
        id={id}
        verb="Buy"
        name={item.name}
        price={priceFor(book, hero, item)}
        deed={() => ({ type: 'buy', item: itemId })}
      />
    </li>
  );
}

const Aisle = ({ title, topic, children }: { title: string; topic?: string; children: ComponentChildren }): VNode => (
  <section class="stack tight">
    <h2>{title}</h2>
    <ul class="columns">{children}</ul>
    {topic && <Rulings topic={topic} />}
  </section>
);

const AISLES: [title: string, stocks: (item: Item) => boolean, topic?: string][] = [
  ['Armory: weapons', ({ shop, slot }) => shop === 'Armory' && slot === 'weapon'],
  ['Armory: armor', ({ shop, slot }) => shop === 'Armory' && slot !== undefined && slot !== 'weapon', 'rule/equipment'],
  ['Armory: supplies', ({ shop, slot }) => shop === 'Armory' && slot === undefined],
  ['Mage Guild', ({ shop }) => shop === 'Mage Guild'],
];

export function Shop({ id }: { id: string }): VNode {
  const { book } = scene.value;
  const wares = onOffer(book.items);
  const saleable = heroOf(scene.value, id).gear.flatMap((carried) => {
    const item = book.items.get(carried.item);
    return item?.shop ? [{ ...carried, name: item.name, price: resaleOf(item) }] : [];
  });
  return (
    <>
      <TownBar id={id} />
      {AISLES.map(([title, stocks, topic]) => (
        <Aisle key={title} title={title} topic={topic}>
          {wares
            .filter(([, item]) => stocks(item))
            .map(([key, item]) => (
              <Ware key={key} id={id} itemId={key} item={item} />
            ))}
        </Aisle>
      ))}
      <Aisle title="For hire" topic="class/galen">
        {[...book.classes].map(
          ([key, { name, fee }]) =>
            fee && (
              <li key={key} class="line">
                <a class="label" href={addressOf(`class/${key}`)}>
                  <b>{name}</b> <small>A wizard, for one quest.</small>
                </a>
                <Deal
                  id={id}
                  verb="Hire"
                  name={name}
                  price={fee}
                  deed={() => ({ type: 'hire', class: key, id: newId() })}
                />
              </li>
            ),
        )}
      </Aisle>
      <Aisle title="Sell" topic="town/armory">
        {saleable.map(({ item, name, count, equipped, price }) => (
          <li key={item} class="line">
            <span class="label">
              <b>
                {name}
                {count > 1 && ` ×${count}`}
              </b>{' '}
              {equipped && <small>In use</small>}
            </span>
            <Deal id={id} verb="Sell" name={name} price={price} deed={() => ({ type: 'sell', item })} />
          </li>
        ))}
      </Aisle>
    </>
  );
}
