import { percent } from '../../../rules/basics';
import { RANGES } from '../../../rules/crypt-master/model';
import { chanceOfDying, influenceText, isDead, lastingText, leftText } from '../../../rules/crypt-master/queries';
import { creatureOf } from '../../../rules/crypt-master/scene';
import { sentences } from '../../../rules/crypt-master/wording/power-text';
import { curesOf, nextRollParts, sinceText } from '../../../rules/crypt-master/wording/ticker-text';
import { act, doing, scene } from '../../phone';
import { Button, closing, OptionButton, Sheet } from '../controls';
import { FormSheet, optionalNumber } from '../forms';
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

/** The ticker in full, and every effect. */
export function AllEffects({ id }: { id: string }): VNode {
  const now = scene.value;
  const { ailments, effects } = creatureOf(now, id);
  return (
    <Sheet tight title="Effects" topic={`rule/${ailments[0] ?? 'effects'}`}>
      {ailments.length > 0 && !isDead(now, id) && (
        <div class="card tinted stack tight" data-colour="moss">
          {ailments.map((ailment) => (
            <p key={ailment}>
              <b>{sinceText(now, id, ailment)}.</b> Next turn: {nextRollParts(now, id, ailment)}.
            </p>
          ))}
          <p>{percent(chanceOfDying(now, id))} to die if untreated.</p>
          {curesOf(now, id).map(({ item, label }) => (
            <Button key={item} text={label} class="lit" onClick={closing(doing(id, { type: 'use', item }))} />
          ))}
        </div>
      )}
      {effects.toReversed().map((effect) => (
        <OptionButton
          key={effect.key}
          text={effect.name}
          detail={[influenceText(now.book, effect), leftText(effect)].filter(Boolean).join(' · ')}
          opens={<EffectSheet id={id} effectKey={effect.key} />}
        />
      ))}
    </Sheet>
  );
}
