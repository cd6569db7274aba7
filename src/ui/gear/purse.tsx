import { Coins } from 'lucide-preact';
import type { VNode } from 'preact';
import { RANGES } from '../../rules/crypt-master/model/vocabulary';
import { heroOf, ownHeroIds } from '../../rules/crypt-master/scene/scene';
import { grouped } from '../../rules/wording';
import { AmountSheet } from '../controls/number-pad';
import { present, Sheet } from '../controls/sheet';
import { act, scene } from '../phone';
import { GiveButtons } from './give-buttons';

/** The other heroes on this phone. */
export const othersThan = (id: string): string[] => ownHeroIds(scene.value).filter((other) => other !== id);

export function Purse({ id }: { id: string }): VNode {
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
