import type { VNode } from 'preact';
import { act } from '../../app/act';
import { book } from '../../app/heroes';
import { resaleOf } from '../../rules/crypt-master/figures/prices';
import type { Deed } from '../../rules/crypt-master/model/commands';
import type { Carried } from '../../rules/crypt-master/model/creature';
import { itemText } from '../../rules/crypt-master/wording/card-text';
import { grouped } from '../../rules/wording';
import { Rulings } from '../cards/rulings';
import { OptionButton } from '../controls/choices';
import { closing, Sheet } from '../controls/sheet';
import { GiveButtons } from './purse';

export function ItemSheet({ id, carried }: { id: string; carried: Carried }): VNode {
  const key = carried.item;
  const item = book.value.items.get(key);
  const option = (label: string, deed: Deed, detail?: string): VNode => (
    <OptionButton detail={detail} onClick={closing(() => act({ on: 'creature', actor: id, ...deed }))}>
      {label}
    </OptionButton>
  );
  return (
    <Sheet title={item?.name ?? carried.name} topic={item && `item/${key}`}>
      {item && <p>{itemText(book.value, item)}</p>}
      <Rulings topic={`item/${key}`} />
      <div class="stack tight">
        {item?.use?.target === 'ally' && option('Use on someone else', { type: 'use', item: key, share: true })}
        <GiveButtons id={id} gift={{ item: key }} />
        {item?.shop && option('Sell', { type: 'sell', item: key }, `${grouped(resaleOf(item))} GP`)}
        {option('Add another', { type: 'loot', found: item ? { item: key } : { name: carried.name } })}
        {option(carried.count > 1 ? 'Drop one' : 'Drop', { type: 'drop', item: key })}
      </div>
    </Sheet>
  );
}
