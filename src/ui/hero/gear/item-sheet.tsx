import { grouped, lotText } from '../../../rules/basics';
import { type Action, type Carried, ELSEWHERE, type Gift, RANGES } from '../../../rules/crypt-master/model';
import { resaleOf } from '../../../rules/crypt-master/queries';
import { atHand, guestAt, heroIds, isHere, nameOf } from '../../../rules/crypt-master/scene';
import { combatants } from '../../../rules/crypt-master/turn/order';
import { itemText } from '../../../rules/crypt-master/wording/card-text';
import { closing, dismiss, OptionButton, present, Sheet } from '../../kit/controls';
import { AmountSheet, Field, numberField, useForm } from '../../kit/forms';
import { lookAt, STRANGER, Token } from '../../kit/look';
import { Rulings } from '../../kit/rulings/rulings';
import { act, book, doing, scene } from '../../phone';

/** Everyone who can be handed something. `gift` gives nothing while what was typed cannot be read. */
function GiveButtons({ id, gift }: { id: string; gift: () => Gift | undefined }): VNode {
  const now = scene.value;
  const guests = combatants(now).filter((other) => guestAt(now, other));
  const give = (to: string) => (): void => {
    const given = gift();
    if (!given) return;
    dismiss();
    act({ on: 'creature', actor: id, type: 'give', to, gift: given });
  };
  const route = (to: string): string =>
    now.remote.has(to) ? 'to their phone' : isHere(now, to) ? 'on this phone' : 'told aloud';
  return (
    <div class="stack tight">
      {[...heroIds(now).filter((other) => other !== id), ...guests, ELSEWHERE].map((to) => (
        <OptionButton
          text={`Give to ${nameOf(now, to) || 'someone else'}`}
          key={to}
          token={<Token {...(lookAt(now, to) ?? STRANGER)} />}
          detail={route(to)}
          onClick={give(to)}
        />
      ))}
    </div>
  );
}

export function GoldSheet({ id }: { id: string }): VNode {
  const give = (gold: number): void =>
    present(
      <Sheet title={`Give ${grouped(gold)} GP`} closeLabel="Cancel">
        <GiveButtons id={id} gift={() => ({ gold })} />
      </Sheet>,
    );
  const uses: [string, (gold: number) => unknown][] = [
    ['Find', (gold) => act({ on: 'creature', actor: id, type: 'gold', by: gold })],
    ['Spend', (gold) => act({ on: 'creature', actor: id, type: 'gold', by: -gold })],
    ['Give', give],
  ];
  return <AmountSheet title="Gold" range={[1, RANGES.purse[1]]} uses={uses} />;
}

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
  const recount = (count: number): unknown => act({ on: 'creature', actor: id, type: 'recount', item: key, count });
  const counting = <AmountSheet title={`How many: ${name}`} range={RANGES.pool} uses={[['Set', recount]]} />;
  const option = (label: string, action: Action, detail?: string): VNode => (
    <OptionButton text={label} detail={detail} onClick={closing(doing(id, { ...action }))} />
  );
  return (
    <Sheet title={lotText(name, carried.count)} topic={item && `item/${key}`}>
      {item && <p>{itemText(book.value, item)}</p>}
      <Rulings topic={`item/${key}`} />
      <div class="tiles">
        {item?.use?.target === 'ally' && option('Use on someone else', { type: 'use', item: key, share: true })}
        <OptionButton text="Set the count" opens={counting} />
        {item?.shop && option('Sell', { type: 'sell', item: key }, `${grouped(resaleOf(item))} GP`)}
        {option('Add another', { type: 'loot', found: item ? { item: key } : { name: carried.name } })}
        {option(carried.count > 1 ? 'Drop one' : 'Drop', { type: 'drop', item: key })}
      </div>
      {most > 1 && <Field of={form.inputs.count} />}
      {most > 0 && <GiveButtons id={id} gift={gift} />}
    </Sheet>
  );
}
