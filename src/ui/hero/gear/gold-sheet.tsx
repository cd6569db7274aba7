import { grouped } from '../../../rules/basics';
import { RANGES } from '../../../rules/crypt-master/model';
import { present, Sheet } from '../../kit/controls';
import { AmountSheet } from '../../kit/forms/number-pad';
import { act } from '../../phone';
import { GiveButtons } from './give-buttons';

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
