import type { VNode } from 'preact';
import { RANGES } from '../../../rules/crypt-master/model/vocabulary';
import { influenceText, lastingText } from '../../../rules/crypt-master/queries/effect-text';
import { sentences } from '../../../rules/crypt-master/wording/power-text';
import { act, doing, scene } from '../../phone';
import { Button } from '../controls/button';
import { closing } from '../controls/sheet';
import { optionalNumber } from '../forms/field-kinds';
import { FormSheet } from '../forms/form-sheet';
import { Rulings } from '../rulings/rulings';

export function EffectSheet({ id, effectKey: key }: { id: string; effectKey: string }): VNode | null {
  const effect = scene.value.creatures.get(id)?.effects.find((each) => each.key === key);
  if (!effect) return null;
  const { name, topic, turns, moves } = effect;
  const label = moves === undefined ? 'Turns left' : 'Movement rolls left';
  return (
    <FormSheet
      title={name}
      topic={topic ?? 'rule/effects'}
      submit="Save"
      fields={{ left: optionalNumber(label, [Number(moves !== undefined), RANGES.turns[1]]) }}
      start={{ left: moves ?? turns }}
      onSubmit={({ left }) =>
        left === undefined || act({ on: 'creature', actor: id, type: 'retime-effect', key, left })
      }
    >
      <p>{sentences([influenceText(scene.value.book, effect), `it lasts ${lastingText(turns, moves)}`])}</p>
      {topic && <Rulings topic={topic} />}
      <Button text="End it now" class="lit" onClick={closing(doing(id, { type: 'end-effect', key }))} />
    </FormSheet>
  );
}
