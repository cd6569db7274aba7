import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { groupName } from '../../../rules/crypt-master/queries/foe-names';
import { isDead } from '../../../rules/crypt-master/queries/stats';
import { foeAt, nameOf, type Scene } from '../../../rules/crypt-master/scene/scene';
import { quarryOf } from '../../../rules/crypt-master/tactics/foes';
import type { Intent } from '../../../rules/crypt-master/tactics/intent';
import { fightPrompt, type Prompt, planOf } from '../../../rules/crypt-master/turn/next-step';
import { turnId } from '../../../rules/crypt-master/turn/order';
import { actingFoes, turnHolderName } from '../../../rules/crypt-master/turn/state';
import { hindranceOf, moveText } from '../../../rules/crypt-master/wording/move-text';
import { forParty } from '../../kit/turn/orders';
import { PromptButton } from '../../kit/turn/prompt-button';
import { TurnButton } from '../../kit/turn/turn-button';
import { preferences, scene } from '../../phone';

// The foes' turn when the app plays them: one instruction, who is in reach, and one button.

const [ANYONE, NOBODY] = ['reach/any', 'reach/none'];

const isCasting = ({ command }: Intent): boolean => command?.type === 'cast';

function instruction(now: Scene, ids: readonly string[]): string {
  const [casters, fighters] = [true, false].map((casts) => ids.filter((id) => isCasting(planOf(now, id)) === casts));
  const [first = ''] = ids;
  const aim = quarryOf(now, first).some((id) => foeAt(now, id)) ? 'foe' : 'hero';
  const movers = fighters?.filter((id) => !hindranceOf(now, id, 'move')) ?? [];
  return [
    movers.length > 0 && `Move ${movers.length > 1 ? 'each' : nameOf(now, movers.join())} towards the nearest ${aim}.`,
    fighters?.length && 'Who is in reach?',
    casters?.length && `A caster moves only to see a ${aim}.${fighters?.length ? '' : ' Who is in sight?'}`,
  ]
    .filter(Boolean)
    .join(' ');
}

function Reach({ id, value, onChange }: { id: string; value: string; onChange: (value: string) => void }): VNode {
  const now = scene.value;
  const quarry = quarryOf(now, id);
  const options = [
    [ANYONE, quarry.length > 1 ? 'Any' : nameOf(now, quarry.join())],
    ...(quarry.length > 1 ? quarry.map((each) => [each, nameOf(now, each)]) : []),
    [NOBODY, 'None'],
  ];
  return (
    <fieldset class="foe-targets" aria-label={`In reach of ${nameOf(now, id)}`}>
      {options.map(([option = '', label]) => (
        <button
          key={option}
          type="button"
          class="outline"
          aria-pressed={option === value}
          onClick={() => onChange(option)}
        >
          <span>{label}</span>
        </button>
      ))}
    </fieldset>
  );
}

function Asking(): VNode {
  const now = scene.value;
  const [chosen, choose] = useState<Record<string, string>>({});
  const acting = actingFoes(now).filter(({ id }) => !isDead(now, id));
  const aiming = acting.flatMap(({ id }) => (planOf(now, id).target ? id : []));
  const reach = Object.fromEntries(
    Object.entries(chosen).flatMap(([id, value]) => (value === ANYONE ? [] : [[id, value === NOBODY ? [] : [value]]])),
  );
  const able = aiming.filter((id) => chosen[id] !== NOBODY);
  return (
    <>
      <section class="foe-turn" aria-label={`Turn of ${turnHolderName(now)}`}>
        {aiming.length > 0 && <p class="instruction">{instruction(now, aiming)}</p>}
        {acting.map(({ id, squares }) => (
          <div key={id} class="foe-line">
            <p>
              <b>{nameOf(now, id)}</b> {aiming.includes(id) && moveText(now, { id, squares })}
            </p>
            {aiming.includes(id) ? (
              <Reach id={id} value={chosen[id] ?? ANYONE} onChange={(value) => choose({ ...chosen, [id]: value })} />
            ) : (
              planOf(now, id).reason
            )}
          </div>
        ))}
      </section>
      <TurnButton
        name="Play the foes"
        detail={
          able.length > 0 ? `${groupName(now, able)} ${able.length > 1 ? 'attack' : 'attacks'}` : 'Nobody attacks'
        }
        topic="rule/attacking"
        onClick={forParty({ type: 'play-foes', reach, atOnce: !now.host && preferences.value.autoDefend })}
      />
    </>
  );
}

/** It stays in view while the heroes defend. */
function Deeds(): VNode | null {
  const now = scene.value;
  const deeds = actingFoes(now).flatMap(({ id, did = planOf(now, id).reason }) =>
    did ? `${nameOf(now, id)} ${did}.` : [],
  );
  return deeds.length > 0 ? <p class="foe-turn instruction">{deeds.join(' ')}</p> : null;
}

export const FoesPrompt = ({ next }: { next: Prompt }): VNode =>
  next.kind === 'foes' ? <Asking key={turnId(scene.value)} /> : <Deeds />;

/** On the Table of a GM who has handed the foes to the app. Gives nothing when the GM's usual buttons will do. */
export function handedFoes(): VNode | undefined {
  const next = fightPrompt(scene.value);
  if (!scene.value.fight.foesByApp || !['foes', 'defend'].includes(next.kind)) return undefined;
  return (
    <>
      <FoesPrompt next={next} />
      <PromptButton next={next} />
    </>
  );
}
