// Facts about one attack or defence that the players must enter, because the app cannot see the board.

import type { Signal } from '@preact/signals';
import { Minus, Plus } from 'lucide-preact';
import type { VNode } from 'preact';
import { allFoes, isOurs } from '../../../rules/crypt-master/book/all-foes';
import { onOffer } from '../../../rules/crypt-master/book/rulebook';
import { RANGES } from '../../../rules/crypt-master/model/vocabulary';
import { foeIds, heroOf, isHeroAt } from '../../../rules/crypt-master/scene/scene';
import { clamp } from '../../../rules/parts';
import { signed } from '../../../rules/wording';
import { act, scene } from '../../phone';
import { IconButton } from '../controls/button';
import { Select } from '../controls/choices';

export function ExtraDice({ dice }: { dice: Signal<number> }): VNode {
  const shift = (by: number) => (): void => {
    dice.value = clamp(dice.value + by, ...RANGES.stat);
  };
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
  return (
    <div class="field">
      <label for="facing">Kind of foe</label>
      <Select
        id="facing"
        value={heroOf(now, id).facing?.kindId ?? ''}
        options={[['', 'Any foe'], ...kinds]}
        onChange={(kindId) => act({ on: 'creature', actor: id, type: 'face', kindId })}
      />
    </div>
  );
}
