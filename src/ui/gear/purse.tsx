import { Coins } from 'lucide-preact';
import type { VNode } from 'preact';
import { act } from '../../app/act';
import { scene } from '../../app/heroes';
import { RANGES } from '../../rules/crypt-master/model/vocabulary';
import { heroIds, heroOf, nameOf } from '../../rules/crypt-master/scene/scene';
import { grouped } from '../../rules/wording';
import { OptionButton } from '../controls/choices';
import { AmountSheet } from '../controls/number-pad';
import { closing, present, Sheet } from '../controls/sheet';

export const othersThan = (id: string): string[] => heroIds(scene.value).filter((other) => other !== id);

export const GiveButtons = ({ id, gift }: { id: string; gift: { item: string } | { gold: number } }): VNode => (
  <>
    {othersThan(id).map((to) => (
      <OptionButton key={to} onClick={closing(() => act({ on: 'creature', actor: id, type: 'give', to, gift }))}>
        Give to {nameOf(scene.value, to)}
      </OptionButton>
    ))}
  </>
);

export function Purse({ id }: { id: string }): VNode {
  const give = (gold: number): void =>
    present(
      <Sheet title={`Give ${grouped(gold)} GP`} closeLabel="Cancel">
        <div class="stack tight">
          <GiveButtons id={id} gift={{ gold }} />
        </div>
      </Sheet>,
    );
  const uses: [string, (gold: number) => unknown][] = [
    ['Find', (gold) => act({ on: 'creature', actor: id, type: 'gold', by: gold })],
    ['Spend', (gold) => act({ on: 'creature', actor: id, type: 'gold', by: -gold })],
  ];
  if (othersThan(id).length > 0) uses.push(['Give', give]);
  return (
    <button
      type="button"
      class="lit"
      onClick={() => present(<AmountSheet title="Gold" range={[1, RANGES.purse[1]]} uses={uses} />)}
    >
      <Coins size={18} />
      <span class="unseen">Gold: </span>
      <span>{grouped(heroOf(scene.value, id).gold)} GP</span>
    </button>
  );
}
