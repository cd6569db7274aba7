import { RANGES } from '../../../rules/crypt-master/model';
import { AmountSheet } from '../../kit/forms/number-pad';
import { act } from '../../phone';

export function ExpSheet({ id }: { id: string }): VNode {
  const gain = (amount: number): unknown => act({ on: 'creature', actor: id, type: 'exp', amount });
  return (
    <AmountSheet
      title="Experience"
      topic="rule/experience"
      range={[1, RANGES.purse[1]]}
      uses={[
        ['Gain', gain],
        ['Lose', (amount) => gain(-amount)],
      ]}
    />
  );
}
