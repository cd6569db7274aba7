import { Ellipsis } from 'lucide-preact';
import { figure, lotText } from '../../../rules/basics';
import type { Carried } from '../../../rules/crypt-master/model';
import { statOf } from '../../../rules/crypt-master/queries';
import { heroOf, isPlainLoot } from '../../../rules/crypt-master/scene';
import { itemText } from '../../../rules/crypt-master/wording/card-text';
import { moveDiceText } from '../../../rules/crypt-master/wording/ticker-text';
import { addressOf, Button, IconButton, SteadyList } from '../../kit/controls';
import { Emblem, itemLook, Token } from '../../kit/look';
import { HomebrewTag } from '../../kit/rulings/rulings';
import { doing, scene } from '../../phone';
import { ItemSheet } from './item-sheet';
import { LootSheet } from './loot-sheet';
import { Purse } from './purse';

const KIT = [
  ['ATT', 'item/weapon'],
  ['DEF', 'item/armor'],
  ['Move', 'condition/hurried'],
] as const;

function GearRow({ id, carried }: { id: string; carried: Carried }): VNode {
  const { item: key, count, thrown, equipped = false } = carried;
  const item = scene.value.book.items.get(key);
  const name = item?.name ?? carried.name;
  const unknown = isPlainLoot(carried)
    ? 'Only text: the GM says what it does.'
    : 'Unknown item: kept, but it does nothing.';
  const wear = doing(id, { type: 'equip', item: key, worn: !equipped });
  const label = (
    <>
      <b>
        {lotText(name, count)} <HomebrewTag of={item} />
      </b>{' '}
      <small>
        {thrown ? `${thrown} on the floor. ` : ''}
        {item ? itemText(scene.value.book, item) : unknown}
      </small>
    </>
  );
  return (
    <li class={equipped ? 'line carried tinted' : 'line carried'}>
      <Token {...itemLook(item)} />
      {item ? (
        <a class="label" href={addressOf(`item/${key}`)}>
          {label}
        </a>
      ) : (
        <span class="label">{label}</span>
      )}
      <div class="row">
        {item?.slot && <Button text={equipped ? 'Put away' : 'Equip'} about={name} class="verb" onClick={wear} />}
        {(item?.use || isPlainLoot(carried)) && (
          <Button text="Use" about={name} class="verb" onClick={doing(id, { type: 'use', item: key })} />
        )}
        <IconButton icon={Ellipsis} label={`More for ${name}`} opens={<ItemSheet id={id} carried={carried} />} />
      </div>
    </li>
  );
}

export function Gear({ id }: { id: string }): VNode {
  const now = scene.value;
  const { gear } = heroOf(now, id);
  return (
    <>
      <div class="tiles" style={{ '--tile': '5.5rem' }}>
        <Purse id={id} />
        <Button text="Add loot" opens={<LootSheet id={id} />} />
        <Button text="Town" to="shop" />
      </div>
      <p class="row wrap kit">
        {KIT.map(([stat, emblem]) => (
          <span key={stat}>
            <Emblem of={emblem} /> {stat}{' '}
            <b>{stat === 'Move' ? moveDiceText(now, id) : figure(statOf(now, id, stat))}</b>{' '}
          </span>
        ))}
      </p>
      <SteadyList key={id}>
        {gear.map((carried) => (
          <GearRow key={carried.item} id={id} carried={carried} />
        ))}
      </SteadyList>
      {gear.length === 0 && <p class="muted">Nothing carried. Add loot, or go to town.</p>}
    </>
  );
}
