import { type Signal, useSignal } from '@preact/signals';
import { Minus, Plus } from 'lucide-preact';
import { clamp, counted, percent, signed, span } from '../../../rules/basics';
import { allFoes, isOurs, onOffer } from '../../../rules/crypt-master/book';
import { RANGES } from '../../../rules/crypt-master/model';
import { afterDefence, attackPool, canBeThrown, defenceDice, threatOf } from '../../../rules/crypt-master/queries';
import { atHand, foeIds, heroOf, isHeroAt, place, weaponOf, withEquipped } from '../../../rules/crypt-master/scene';
import { powerText } from '../../../rules/crypt-master/wording/power-text';
import { certain } from '../../../rules/dice/odds';
import { act, doing, preferences, scene } from '../../phone';
import { Button, closing, dismiss, IconButton, OptionButton, SelectField, Sheet } from '../controls';
import { AmountSheet } from '../forms';

// Facts about one attack or defence that the players must enter, because the app cannot see the board.

function ExtraDice({ dice }: { dice: Signal<number> }): VNode {
  const shift = (by: number) => (): unknown => (dice.value = clamp(dice.value + by, ...RANGES.stat));
  return (
    <div class="row">
      <span class="grow" aria-live="polite">
        Extra dice, this once: <b>{dice.value ? signed(dice.value) : 0}</b>
      </span>
      <IconButton icon={Minus} size={18} quiet label="One die fewer" data-counts onClick={shift(-1)} />
      <IconButton icon={Plus} size={18} quiet label="One die more" data-counts onClick={shift(1)} />
    </div>
  );
}

/** For a hero whose foes are on paper or on a phone that is not linked. */
export function Facing({ id }: { id: string }): VNode | null {
  const now = scene.value;
  if (!isHeroAt(now, id) || foeIds(now).length > 0) return null;
  const kinds = onOffer(allFoes(now.book)).map(
    ([key, { name }]) => [key, isOurs(key) ? `${name} (not in the book)` : name] as const,
  );
  const chosen = heroOf(now, id).facing?.kindId ?? '';
  const face = (kindId: string): unknown => act({ on: 'creature', actor: id, type: 'face', kindId });
  return <SelectField label="Kind of foe" value={chosen} options={[['', 'Any foe'], ...kinds]} onChange={face} />;
}

const USUAL_SKULLS = 9;
const USUAL_DAMAGE = 4;

const dice = (count: number): string => counted(count, 'die', 'dice');

export function DefendSheet({ id }: { id: string }): VNode {
  const now = scene.value;
  const extra = useSignal(0);
  const defend = (skulls: number): unknown =>
    act({ on: 'creature', actor: id, type: 'defend', skulls, dice: extra.value });
  const pad = <AmountSheet title="Defend against how many?" range={RANGES.amount} uses={[['Defend', defend]]} />;
  const take = (skulls: number): (() => void) => closing(doing(id, { type: 'defend', skulls, unblocked: true }));
  const more = <Button text="More" opens={pad} />;
  const title = `Defend with ${dice(defenceDice(now, id, extra.value))} against`;
  return (
    <Sheet title={title} topic="rule/defending" closeLabel="Cancel" actions={more}>
      <div class="tiles skull-counts">
        {span(1, USUAL_SKULLS).map((skulls) => {
          const { wound, kill } = threatOf(now, id, afterDefence(now, id, certain(skulls), false, extra.value));
          const odds = kill > 0 ? `${percent(kill)} fatal` : `${percent(wound)} to wound`;
          return (
            <button
              key={skulls}
              type="button"
              class={kill > 0 ? 'two-line skulls fatal' : 'two-line skulls'}
              aria-label={counted(skulls, 'skull')}
              title={odds}
              onClick={closing(() => defend(skulls))}
            >
              <b>{counted(skulls, 'skull')}</b> <small aria-hidden="true">{odds}</small>
            </button>
          );
        })}
      </div>
      {preferences.value.tableDice && (
        <fieldset>
          <legend>Rolled already? Take what got through</legend>
          <div class="tiles" style={{ '--tile': '4rem' }}>
            {span(1, USUAL_DAMAGE).map((skulls) => (
              <Button key={skulls} text={`Take ${skulls}`} class="skulls" onClick={take(skulls)} />
            ))}
          </div>
        </fieldset>
      )}
      <Facing id={id} />
      <ExtraDice dice={extra} />
    </Sheet>
  );
}

/** The weapon, the kind of foe, and any dice that the table adds. */
export function WeaponSheet({ id }: { id: string }): VNode {
  const extra = useSignal(0);
  const roll = closing(doing(id, { type: 'attack', dice: extra.value }));
  const count = attackPool(scene.value, id, { dice: extra.value }).dice;
  const attack = <Button text={`Roll ${dice(count)}`} class="primary" onClick={roll} />;
  return (
    <Sheet title="Weapon and dice" topic="rule/attacking" actions={attack}>
      <Facing id={id} />
      <ExtraDice dice={extra} />
      {isHeroAt(scene.value, id) && <Weapons id={id} extra={extra.value} />}
    </Sheet>
  );
}

function Weapons({ id, extra }: { id: string; extra: number }): VNode {
  const now = scene.value;
  const hero = heroOf(now, id);
  const [held] = weaponOf(now.book, hero) ?? [];
  const weapons = hero.gear.flatMap((carried) => {
    const item = now.book.items.get(carried.item);
    return item?.slot === 'weapon' && atHand(carried) > 0 ? [{ key: carried.item, item, left: atHand(carried) }] : [];
  });
  const hold = (item: string, worn: boolean): (() => void) => closing(doing(id, { type: 'equip', item, worn }));
  const diceWith = (key: string, on: boolean): string =>
    dice(attackPool(place(now, id, withEquipped(now.book, hero, key, on)), id).dice);
  return (
    <div class="stack tight">
      {weapons.map(({ key, item }) => (
        <OptionButton
          text={item.name}
          key={key}
          pressed={key === held}
          detail={[diceWith(key, true), ...(item.reach ?? [])].join(' · ')}
          onClick={key === held ? dismiss : hold(key, true)}
        />
      ))}
      {held && <OptionButton text="Bare hands" detail={diceWith(held, false)} onClick={hold(held, false)} />}
      {weapons
        .filter(({ item }) => canBeThrown(item))
        .map(({ key, item, left }) => (
          <OptionButton
            text={`Throw ${item.name}`}
            key={`throw ${key}`}
            detail={`${dice(attackPool(now, id, { throws: key, dice: extra }).dice)} · ${left} left`}
            onClick={closing(doing(id, { type: 'attack', throws: key, dice: extra }))}
          />
        ))}
      {weapons.length > 0 && hero.actedInFight && <small>A change of weapon now takes half a turn.</small>}
      {weapons.length === 0 && <p>No weapon is at hand. Find or buy one under Gear.</p>}
    </div>
  );
}

export function UseSheet({ id }: { id: string }): VNode {
  const { book } = scene.value;
  const usable = heroOf(scene.value, id).gear.flatMap(({ item, count }) => {
    const { name, use } = book.items.get(item) ?? {};
    const onClick = closing(doing(id, { type: 'use', item }));
    const text = count > 1 ? `${name} ×${count}` : name;
    return use ? <OptionButton key={item} text={text} detail={powerText(book, use)} onClick={onClick} /> : [];
  });
  return (
    <Sheet tight title="Use an item" closeLabel="Cancel">
      {usable.length > 0 ? usable : <p>Nothing that you carry can be used. Find or buy potions under Gear.</p>}
    </Sheet>
  );
}
