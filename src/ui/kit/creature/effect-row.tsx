import { Plus, X } from 'lucide-preact';
import { useRef } from 'preact/hooks';
import { capitalized, percent } from '../../../rules/basics';
import { allSpells } from '../../../rules/crypt-master/book';
import { AFFLICTED, AILMENTS, type Ailment, type Effect } from '../../../rules/crypt-master/model';
import { chanceOfDying, isDead, leftText } from '../../../rules/crypt-master/queries';
import { creatureOf } from '../../../rules/crypt-master/scene';
import { nextRollParts, sinceText } from '../../../rules/crypt-master/wording/ticker-text';
import { doing, scene } from '../../phone';
import { Button, lazy, opening, useFit } from '../controls';
import { AILMENT_COLOURS, Emblem, type EmblemId, powerEmblem } from '../look';

const AddEffect = lazy(async () => (await import('./add-effect')).AddEffect);
const AllEffects = lazy(async () => (await import('./effect-sheet')).AllEffects);
export const EffectSheet = lazy(async () => (await import('./effect-sheet')).EffectSheet);

const perilOf = (id: string): string => `${percent(chanceOfDying(scene.value, id))} to die`;

function Ticker({ id, ailment, withOdds }: { id: string; ailment: Ailment; withOdds: boolean }): VNode {
  const now = scene.value;
  const [roll, otherwise] = nextRollParts(now, id, ailment);
  return (
    <button type="button" class="pill" data-colour={AILMENT_COLOURS[ailment]} {...opening(<AllEffects id={id} />)}>
      <Emblem of={`condition/${ailment}`} />
      <span class="unseen">Ticker: </span>
      <span class="label">
        <b class="one-line">{sinceText(now, id, ailment)}</b>{' '}
        <small class="one-line">
          <span class={withOdds ? 'next-roll' : undefined}>
            <span class="unseen">Next turn: </span>
            {capitalized(roll)}
            <span class={withOdds ? 'unseen' : undefined}>{otherwise}</span>
            {withOdds && ' · '}
          </span>
          {withOdds && <span class="peril">{perilOf(id)}</span>}
        </small>
      </span>
    </button>
  );
}

function emblemOf({ condition, topic = '' }: Effect): EmblemId {
  if (condition) return `condition/${condition}`;
  const spell = allSpells(scene.value.book).get(topic.replace('spell/', ''));
  return spell ? powerEmblem(spell) : 'power/boon';
}

const EffectPill = ({ id, effect }: { id: string; effect: Effect }): VNode => (
  <button
    type="button"
    class="pill"
    data-colour="gold"
    data-topic={effect.topic}
    {...opening(<EffectSheet id={id} effectKey={effect.key} />)}
  >
    <Emblem of={emblemOf(effect)} />
    <span class="label">
      <b class="one-line">{effect.name}</b>
      {leftText(effect) && (
        <small class="one-line">
          <span class="unseen"> · </span>
          {leftText(effect)}
        </small>
      )}
    </span>
  </button>
);

/** How many pills show. The button that lists them all counts the others or, on a narrow phone, names two in one's place. */
const STEPS = ['four', 'three', 'two', 'one', 'none'];

type Named = [name: string, colour: string, emblem: EmblemId];

const overflows = (row: HTMLElement): boolean => row.scrollHeight > row.clientHeight + 1;

/** The ticker and the effects, newest first, beside the buttons that add to them. An ailment's button then ends it. */
export function EffectRow({ id }: { id: string }): VNode {
  const { ailments, effects } = creatureOf(scene.value, id);
  const ticking = isDead(scene.value, id) ? [] : ailments;
  const row = useRef<HTMLDivElement>(null);
  useFit(row, STEPS, overflows);
  const adding = <AddEffect id={id} />;
  const names = [
    ...ticking.map(
      (ailment, place): Named => [
        `${capitalized(AFFLICTED[ailment])}${place > 0 ? '' : `, ${perilOf(id)}`}`,
        AILMENT_COLOURS[ailment],
        `condition/${ailment}`,
      ],
    ),
    ...effects.toReversed().map((effect): Named => [effect.name, 'gold', emblemOf(effect)]),
  ];
  return (
    <div ref={row} class="effect-row">
      <div class="effect-switches">
        {(isDead(scene.value, id) ? [] : AILMENTS).map((ailment) => (
          <button
            key={ailment}
            type="button"
            class="two-line captioned"
            data-topic={`rule/${ailment}`}
            aria-label={capitalized(AFFLICTED[ailment])}
            aria-pressed={ailments.includes(ailment)}
            onClick={doing(id, { type: 'ailment', ailment })}
          >
            {ailments.includes(ailment) ? <X size={20} /> : <Emblem of={`condition/${ailment}`} />}
            {capitalized(ailment)}
          </button>
        ))}
        <Button icon={Plus} text="Effect" aria-label="Add effect" class="two-line captioned" opens={adding} />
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
        aria-label={`All ${names.length} effects`}
        {...opening(<AllEffects id={id} />)}
      >
        {names.slice(0, 2).map(([name, colour, emblem], place) => (
          <b key={place} class="one-line" data-colour={colour}>
            <Emblem of={emblem} /> {name}
            {place > 0 && names.length > 2 && ` +${names.length - 2}`}
          </b>
        ))}
      </button>
    </div>
  );
}
