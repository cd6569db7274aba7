import type { RenderableProps } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { newId } from '../../../app/random';
import { grouped, lotText } from '../../../rules/basics';
import { fittingText } from '../../../rules/crypt-master/commands/actions/town';
import type { Action, Item } from '../../../rules/crypt-master/model';
import { fundsOf, isInTown, ownGear } from '../../../rules/crypt-master/queries';
import type { Ware } from '../../../rules/crypt-master/queries/wares';
import { discountText, priceFor, resaleOf, unfitText, waresFor } from '../../../rules/crypt-master/queries/wares';
import { carriedBy, heroOf } from '../../../rules/crypt-master/scene';
import { itemText } from '../../../rules/crypt-master/wording/card-text';
import { addressOf, Button, Label, SteadyList } from '../../kit/controls';
import { heroLook, itemLook, Token } from '../../kit/look';
import { HomebrewTag } from '../../kit/rulings/rulings';
import { act, doing, head, scene } from '../../phone';

interface Props {
  id: string;
  verb: 'Buy' | 'Hire' | 'Sell';
  name: string;
  price: number;
  action: () => Action;
}

function Deal({ id, verb, name, price, action }: Props): VNode {
  const funds = verb === 'Buy' ? fundsOf(scene.value, id) : heroOf(scene.value, id).gold;
  const short = verb !== 'Sell' && price > funds;
  return (
    <Button
      text={verb}
      about={name}
      detail={`${grouped(price)} GP`}
      class={short ? 'verb faint' : 'verb'}
      onClick={() => act({ on: 'creature', actor: id, ...action() })}
    />
  );
}

export const Aisle = ({ title, children }: { title: string; children: VNode[] }): VNode | null =>
  children.length === 0 ? null : (
    <section class="aisle">
      <h3>{title}</h3>
      <ul class="columns">{children}</ul>
    </section>
  );

export const ItemLabel = ({ id, item, children }: RenderableProps<{ id: string; item: Ware[1] }>): VNode => (
  <a class="label" href={addressOf(`item/${id}`)}>
    <b>
      {item.name} <HomebrewTag of={item} />
    </b>{' '}
    <small>{itemText(scene.value.book, item)}</small> {children}
  </a>
);

function WareRow({ id, ware: [key, item] }: { id: string; ware: Ware }): VNode {
  const { book } = scene.value;
  const hero = heroOf(scene.value, id);
  const carried = carriedBy(hero, key);
  const unfit = unfitText(book, hero, item);
  const mayEquip = carried && item.slot && !carried.equipped && !unfit;
  const buy = (): Action => ({ type: 'buy', item: key, pooled: isInTown(scene.value) });
  const equip = doing(id, { type: 'equip', item: key, worn: true });
  return (
    <li class="line ware">
      {mayEquip ? <Button text="Equip" about={item.name} class="lit" onClick={equip} /> : <Token {...itemLook(item)} />}
      <ItemLabel id={key} item={item}>
        {item.slot && !unfit && (
          <small class="tint">{carried?.equipped ? 'In use' : fittingText(scene.value, id, key, item)}</small>
        )}
        {priceFor(book, hero, item) < item.price && <small> {discountText(book, hero, item)}</small>}
      </ItemLabel>
      <Deal id={id} verb="Buy" name={item.name} price={priceFor(book, hero, item)} action={buy} />
      {carried && !mayEquip && (
        <small class="count">
          <span class="unseen">You have </span>
          {carried.count}
        </small>
      )}
    </li>
  );
}

export function Goods({ id, shops }: { id: string; shops: Item['shop'][] }): VNode {
  const { book } = scene.value;
  const { last } = head.value;
  // Buying and selling never move a row from under the thumb. Only a visit to the purse sorts the goods again.
  const purseVisit = useRef('');
  if (last?.did === 'gold') purseVisit.current = last.id;
  const { ready, noBetter, dear, unfit } = useMemo(
    () => waresFor(book, { ...heroOf(scene.value, id), gold: fundsOf(scene.value, id) }, shops),
    [purseVisit.current],
  );
  const row = (ware: Ware): VNode => <WareRow key={ware[0]} id={id} ware={ware} />;
  return (
    <>
      <Aisle title="For you">{ready.map(row)}</Aisle>
      <Aisle title="No better than yours">{noBetter.map(row)}</Aisle>
      <Aisle title="To save up for">{dear.map(row)}</Aisle>
      <Aisle title="Beyond your grade or skill">{unfit.map(row)}</Aisle>
    </>
  );
}

/** The Guild hires out only wizards. With no hero, it lists the fees. */
export function Hirelings({ id, wizards }: { id?: string; wizards?: boolean }): VNode {
  const classes = [...scene.value.book.classes].filter(([, { fee, magic }]) => fee && (magic || !wizards));
  const hire = (key: string) => (): Action => ({ type: 'hire', class: key, id: newId() });
  return (
    <Aisle title="For hire">
      {classes.map(([key, { name, fee = 0, magic, ours }]) => (
        <li key={key} class="line">
          <Token {...heroLook({ class: key })} />
          <a class="label" href={addressOf(`class/${key}`)}>
            <b>{name}</b>{' '}
            <small>
              A {magic ? 'wizard' : 'fighter'}, for one quest.{ours && ' Not in the book.'}
            </small>
          </a>{' '}
          {id ? (
            <Deal id={id} verb="Hire" name={name} price={fee} action={hire(key)} />
          ) : (
            <span class="price">{grouped(fee)} GP</span>
          )}
        </li>
      ))}
    </Aisle>
  );
}

export function Saleable({ id }: { id: string }): VNode {
  const rows = ownGear(scene.value.book, heroOf(scene.value, id)).flatMap(({ item: key, count, equipped }) => {
    const item = scene.value.book.items.get(key);
    if (!item?.shop) return [];
    const sell = (): Action => ({ type: 'sell', item: key });
    return (
      <li key={key} class="line">
        <Token {...itemLook(item)} />
        <Label name={lotText(item.name, count)} detail={equipped && 'In use'} />
        <Deal id={id} verb="Sell" name={item.name} price={resaleOf(item)} action={sell} />
      </li>
    );
  });
  return (
    <>
      <SteadyList key={id}>{rows}</SteadyList>
      {rows.length === 0 && <p class="muted">You carry nothing that has a list price.</p>}
    </>
  );
}
