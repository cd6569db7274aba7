import { useSignal } from '@preact/signals';
import { ATTRIBUTES, ELSEWHERE, type FightCommand, RANGES, TASKS } from '../../../rules/crypt-master/model';
import { checkName, living } from '../../../rules/crypt-master/queries';
import { nameOf } from '../../../rules/crypt-master/scene/scene';
import { fightersOf } from '../../../rules/crypt-master/turn/order';
import { Button, dismiss, Radios, Sheet } from '../../kit/controls';
import { numberField } from '../../kit/forms/editor';
import { Field } from '../../kit/forms/fields';
import { useForm } from '../../kit/forms/form';
import { act, scene } from '../../phone';

const EVERYONE = '*';

/** The GM calls for a check. A linked player rolls it on their own phone, and any other is asked aloud. */
export function AskSheet(): VNode {
  const now = scene.value;
  const party = living(now, fightersOf(now));
  const who = useSignal(EVERYONE);
  const form = useForm({ modifier: numberField('Modifier', RANGES.stat) });
  const ask = (asked: (by: number) => Pick<Extract<FightCommand, { type: 'ask' }>, 'check' | 'task'>) => (): void => {
    const values = form.read();
    if (!values) return;
    const ids = who.value !== EVERYONE ? [who.value] : party.length > 0 ? party : [ELSEWHERE];
    dismiss();
    act({ on: 'fight', type: 'ask', ids, ...asked(values.modifier) });
  };
  return (
    <Sheet title="Ask for a check" topic="rule/checks" closeLabel="Cancel">
      {party.length > 1 && (
        <Radios
          legend="Who rolls"
          width={6}
          choices={[{ id: EVERYONE, label: 'Everyone' }, ...party.map((id) => ({ id, label: nameOf(now, id) }))]}
          value={who.value}
          onChange={(id) => {
            who.value = id;
          }}
        />
      )}
      <Field of={form.inputs.modifier} />
      <div class="tiles" style={{ '--tile': 'max(4rem, 30%)' }}>
        {ATTRIBUTES.map((attribute) => (
          <Button key={attribute} text={attribute} onClick={ask((by) => ({ check: { attribute, modifier: by } }))} />
        ))}
      </div>
      <div class="tiles">
        {TASKS.map((id) => (
          <Button
            text={now.book.tasks[id].name}
            detail={checkName(now.book.tasks[id].check)}
            key={id}
            class="quiet"
            onClick={ask((by) => ({ task: { id, modifier: by } }))}
          />
        ))}
      </div>
    </Sheet>
  );
}
