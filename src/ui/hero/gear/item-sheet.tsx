import { grouped, lotText } from '../../../rules/basics';
import { type Action, type Carried, type Gift, RANGES } from '../../../rules/crypt-master/model';
import { resaleOf } from '../../../rules/crypt-master/queries';
import { atHand } from '../../../rules/crypt-master/scene/class-and-gear';
import { itemText } from '../../../rules/crypt-master/wording/card-text';
import { closing, OptionButton, present, Sheet } from '../../kit/controls';
import { numberField } from '../../kit/forms/editor';
import { Field } from '../../kit/forms/fields';
import { AmountSheet } from '../../kit/forms/number-pad';
import { useForm } from '../../kit/forms/use-form';
import { Rulings } from '../../kit/rulings/rulings';
import { act, book, doing } from '../../phone';
import { GiveButtons } from './give-buttons';

export function ItemSheet({ id, carried }: { id: string; carried: Carried }): VNode {
  const key = carried.item;
  const item = book.value.items.get(key);
  const name = item?.name ?? carried.name;
  const most = atHand(carried);
  const form = useForm({ count: numberField('How many to give', [1, most]) }, { count: 1 });
  const gift = (): Gift | undefined => {
    const values = form.read();
    return values && { item: key, ...values };
  };
  const counting = (
    <AmountSheet
      title={`How many: ${name}`}
      range={RANGES.pool}
      uses={[['Set', (count) => act({ on: 'creature', actor: id, type: 'recount', item: key, count })]]}
    />
  );
  const option = (label: string, action: Action, detail?: string): VNode => (
    <OptionButton text={label} detail={detail} onClick={closing(doing(id, { ...action }))} />
  );
  return (
    <Sheet title={lotText(name, carried.count)} topic={item && `item/${key}`}>
      {item && <p>{itemText(book.value, item)}</p>}
      <Rulings topic={`item/${key}`} />
      <div class="tiles">
        {item?.use?.target === 'ally' && option('Use on someone else', { type: 'use', item: key, share: true })}
        <OptionButton text="Set the count" onClick={() => present(counting)} />
        {item?.shop && option('Sell', { type: 'sell', item: key }, `${grouped(resaleOf(item))} GP`)}
        {option('Add another', { type: 'loot', found: item ? { item: key } : { name: carried.name } })}
        {option(carried.count > 1 ? 'Drop one' : 'Drop', { type: 'drop', item: key })}
      </div>
      {most > 1 && <Field of={form.inputs.count} />}
      {most > 0 && <GiveButtons id={id} gift={gift} />}
    </Sheet>
  );
}
