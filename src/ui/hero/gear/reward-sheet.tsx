import { RANGES } from '../../../rules/crypt-master/model';
import { heroOf, nameOf } from '../../../rules/crypt-master/scene';
import { Button, dismiss, Sheet } from '../../kit/controls';
import { NumberPad, optionalNumber, useDialogForm } from '../../kit/forms';
import { act, scene } from '../../phone';

/** Ends a hero's fight, and takes the gold and EXP that the GM calls out. */
export function RewardSheet({ id }: { id: string }): VNode {
  const fight = [scene.value.fight.serial, heroOf(scene.value, id).quest?.number];
  const [form, forget] = useDialogForm(`End fight ${fight}`, {
    gold: optionalNumber('Gold', RANGES.purse),
    exp: optionalNumber('EXP', RANGES.purse),
  });
  const end = async (): Promise<void> => {
    const reward = form.read();
    if (!reward) return;
    dismiss();
    if (await act({ on: 'creature', actor: id, type: 'end-fight', ...reward })) forget();
  };
  const button = <Button text="End fight" class="primary" onClick={end} />;
  return (
    <Sheet title="The spoils" topic="rule/experience" closeLabel="Cancel" actions={button} onCancel={forget}>
      <p class="muted">
        {scene.value.host?.inReach && 'The table’s loot comes by itself when the fight ends, so leave it out. '}
        What does {nameOf(scene.value, id)} get? Blank means none.
      </p>
      <NumberPad of={form.inputs} onEnter={end} />
    </Sheet>
  );
}
