import { Plus } from 'lucide-preact';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Effect } from '../../../rules/crypt-master/model/creature';
import { AFFLICTED, AILMENTS, type Ailment } from '../../../rules/crypt-master/model/vocabulary';
import { leftText } from '../../../rules/crypt-master/queries/effect-text';
import { isDead } from '../../../rules/crypt-master/queries/stats';
import { chanceOfDying } from '../../../rules/crypt-master/queries/ticker-odds';
import { creatureOf } from '../../../rules/crypt-master/scene/scene';
import { nextRollText, sinceText } from '../../../rules/crypt-master/wording/ticker-text';
import { capitalized, percent } from '../../../rules/wording';
import { doing, scene } from '../../phone';
import { Button } from '../controls/button';
import { useFit } from '../controls/fit';
import { lazy } from '../controls/lazy';
import { present } from '../controls/sheet';
import { Emblem } from '../look/emblem';

const AddEffect = lazy(async () => (await import('./add-effect')).AddEffect);
const AllEffects = lazy(async () => (await import('./effect-sheet')).AllEffects);
export const EffectSheet = lazy(async () => (await import('./effect-sheet')).EffectSheet);

function Ticker({ id, ailment, withOdds }: { id: string; ailment: Ailment; withOdds: boolean }): VNode {
  const now = scene.value;
  return (
    <button
      type="button"
      class="pill"
      data-colour="moss"
      aria-haspopup="dialog"
      onClick={() => present(<AllEffects id={id} />)}
    >
      <span class="unseen">Ticker: </span>
      <span class="label">
        <b>{sinceText(now, id, ailment)}</b>{' '}
        <small>
          <span class="unseen">Next turn: </span>
          {capitalized(nextRollText(now, id, ailment))}
        </small>
      </span>{' '}
      {withOdds && (
        <span class="peril">
          <b>{percent(chanceOfDying(now, id))}</b> <small>to die</small>
        </span>
      )}
    </button>
  );
}

const EffectPill = ({ id, effect }: { id: string; effect: Effect }): VNode => (
  <button
    type="button"
    class="pill"
    data-colour="gold"
    aria-haspopup="dialog"
    data-topic={effect.topic}
    onClick={() => present(<EffectSheet id={id} effectKey={effect.key} />)}
  >
    {effect.condition && <Emblem of={`condition/${effect.condition}`} />}
    <span class="label">
      <b>{effect.name}</b>
      {leftText(effect) && (
        <small>
          <span class="unseen"> · </span>
          {leftText(effect)}
        </small>
      )}
    </span>
  </button>
);

/** How many pills show. The styles count the others, on the button that lists them all. */
const STEPS = ['four', 'three', 'two', 'one', 'none'];

const overflows = (row: HTMLElement): boolean => row.scrollHeight > row.clientHeight + 1;

/** The ticker and the effects, newest first, beside the buttons that add to them. */
export function EffectRow({ id }: { id: string }): VNode {
  const { ailments, effects } = creatureOf(scene.value, id);
  const ticking = isDead(scene.value, id) ? [] : ailments;
  const row = useRef<HTMLDivElement>(null);
  useFit(row, STEPS, overflows);
  return (
    <div ref={row} class="effect-row">
      <div class="effect-switches">
        {AILMENTS.map((ailment) => (
          <button
            key={ailment}
            type="button"
            class="captioned"
            data-topic={`rule/${ailment}`}
            aria-label={capitalized(AFFLICTED[ailment])}
            aria-pressed={ailments.includes(ailment)}
            onClick={doing(id, { type: 'ailment', ailment })}
          >
            <Emblem of={`condition/${ailment}`} />
            {capitalized(ailment)}
          </button>
        ))}
        <Button
          icon={Plus}
          text="Effect"
          aria-label="Add effect"
          class="captioned"
          onClick={() => present(<AddEffect id={id} />)}
        />
      </div>
      {ticking.map((ailment, place) => (
        <Ticker key={ailment} id={id} ailment={ailment} withOdds={place === 0} />
      ))}
      {effects.toReversed().map((effect) => (
        <EffectPill key={effect.key} id={id} effect={effect} />
      ))}
      <button
        type="button"
        class="more-effects"
        data-colour="gold"
        aria-label={`All ${ticking.length + effects.length} effects`}
        onClick={() => present(<AllEffects id={id} />)}
      />
    </div>
  );
}
