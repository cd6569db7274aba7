import { Sparkles } from 'lucide-preact';
import type { VNode } from 'preact';
import { AFFLICTED, AILMENTS } from '../../../rules/crypt-master/model/vocabulary';
import { remainderText } from '../../../rules/crypt-master/queries/effect-text';
import { creatureOf } from '../../../rules/crypt-master/scene/scene';
import { capitalized } from '../../../rules/wording';
import { doing, scene } from '../../phone';
import { Button } from '../controls/button';
import { lazy } from '../controls/lazy';
import { present } from '../controls/sheet';
import { Emblem } from '../look/emblem';

const AddEffect = lazy(async () => (await import('./add-effect')).AddEffect);
export const EffectSheet = lazy(async () => (await import('./effect-sheet')).EffectSheet);

export function EffectRow({ id }: { id: string }): VNode {
  const { ailments, effects } = creatureOf(scene.value, id);
  return (
    <div class="effect-row row wrap">
      {AILMENTS.map((ailment) => (
        <button
          key={ailment}
          type="button"
          class="chip captioned ailment"
          data-topic={`rule/${ailment}`}
          aria-pressed={ailments.includes(ailment)}
          onClick={doing(id, { type: 'ailment', ailment })}
        >
          <Emblem of={`condition/${ailment}`} />
          {capitalized(AFFLICTED[ailment])}
        </button>
      ))}
      <div class="scroller">
        {effects.toReversed().map((effect) => (
          <button
            key={effect.key}
            type="button"
            class="chip lit effect"
            aria-haspopup="dialog"
            data-topic={effect.topic}
            onClick={() => present(<EffectSheet id={id} effectKey={effect.key} />)}
          >
            {effect.condition && <Emblem of={`condition/${effect.condition}`} />}
            <span class="label">
              {effect.name}
              {remainderText(effect) && (
                <small>
                  <span class="unseen"> · </span>
                  {remainderText(effect)}
                  {effect.turns !== 0 && ' left'}
                </small>
              )}
            </span>
          </button>
        ))}
      </div>
      <Button icon={Sparkles} text="Add effect" class="chip captioned" onClick={() => present(<AddEffect id={id} />)} />
    </div>
  );
}
