import type { Signal } from '@preact/signals';
import { Check } from 'lucide-preact';
import { defendsAtOnce } from '../../../app/phone';
import { briefName } from '../../../rules/crypt-master/queries/brief-name';
import { counted } from '../../../rules/wording';
import { doing, phone } from '../../phone';
// The foot of the Table: what can be done with the turn in hand, and then the turn button.

import { signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { DungeonView } from '../../../rules/crypt-master/model/dungeon-view';
import { hasFallen, hasFight, isDecided } from '../../../rules/crypt-master/queries/fight-state';
import { living } from '../../../rules/crypt-master/queries/stats';
import { appPlaysFoes, foeAt, isHere, isWithoutGm, nameOf, type Scene } from '../../../rules/crypt-master/scene/scene';
import { planOf, quarryOf } from '../../../rules/crypt-master/tactics/foes';
import type { FoeOrders } from '../../../rules/crypt-master/turn/button';
import { hasMovedOn } from '../../../rules/crypt-master/turn/linked';
import { type NextStep, nextStep } from '../../../rules/crypt-master/turn/next-step';
import { turnOrder } from '../../../rules/crypt-master/turn/order';
import {
  canAct,
  hindranceOf,
  holdersOf,
  thisTurnOf,
  turnHolderName,
  turnId,
} from '../../../rules/crypt-master/turn/state';
import { foeText } from '../../../rules/crypt-master/wording/card-text';
import { moveDiceText, moveText } from '../../../rules/crypt-master/wording/move-text';
import { deedsText } from '../../../rules/results/event-words';
import { Button } from '../../kit/controls/button';
import { present } from '../../kit/controls/sheet';
import { AbilityRow } from '../../kit/creature/ability-row';
import { hasCard } from '../../kit/live-extras';
import { TurnButton } from '../../kit/turn/turn-button';
import { scene } from '../../phone';
import { EndFightSheet } from '../fight/end-fight-sheet';
import { Exploring } from '../no-gm/room-tiles';
import { attackTargets, reachTargets, Targets } from './targets';

type Reach = NonNullable<FoeOrders['reach']>;

function FoeLine({ id, children }: { id: string; children: ComponentChildren }): VNode {
  const now = scene.value;
  const hasActed = thisTurnOf(now, id).actions < 1;
  return (
    <div class={hasActed ? 'turn-line acted' : 'turn-line'}>
      <p>
        <b>{briefName(now, id)}</b>{' '}
        <span>
          {moveText(now, id)} {hasActed && <Check size={14} role="img" aria-label="has acted" />}
        </span>
      </p>
      {children}
    </div>
  );
}

function HeroTurn({ id }: { id: string }): VNode {
  const now = scene.value;
  const { moved, squares } = thisTurnOf(now, id);
  const left = [!moved && 'move', canAct(now, id) && 'attack or act'].filter(Boolean).join(', and ');
  const move = squares === undefined ? moveDiceText(now, id) : counted(squares, 'square');
  return (
    <>
      <p class="instruction">
        <b>{briefName(now, id)}:</b> {hindranceOf(now, id, 'attack') ?? (left || 'the turn is spent')}.
      </p>
      <Targets of={attackTargets(now, id, canAct(now, id) && !hasMovedOn(now, id) && !hasCard())}>
        <Button text="Move" detail={move} class="quiet" onClick={doing(id, { type: 'move' })} />
      </Targets>
      <AbilityRow id={id} />
    </>
  );
}

/** A lone foe's row in the order has its other actions. */
function GmsFoes({ ids }: { ids: string[] }): VNode {
  const now = scene.value;
  const kind = ids.length > 1 ? foeAt(now, ids[0] ?? '')?.kind : undefined;
  return (
    <>
      {kind && foeText(kind) && <p class="specials">{foeText(kind)}</p>}
      {ids.map((id) => (
        <FoeLine key={id} id={id}>
          <Targets of={attackTargets(now, id)}>
            {kind?.steals && (
              <Button
                text="Steal"
                class="quiet"
                aria-label={`Steal, ${nameOf(now, id)}`}
                onClick={doing(id, { type: 'steal' })}
              />
            )}
          </Targets>
        </FoeLine>
      ))}
    </>
  );
}

function instruction(now: Scene, ids: readonly string[]): string {
  const casters = ids.filter((id) => planOf(now, id).command?.type === 'cast');
  const fighters = ids.filter((id) => !casters.includes(id));
  const aim = quarryOf(now, ids[0] ?? '').some((id) => foeAt(now, id)) ? 'foe' : 'hero';
  const movers = fighters.filter((id) => !hindranceOf(now, id, 'move'));
  return [
    movers.length > 0 && `Move ${movers.length > 1 ? 'each' : nameOf(now, movers.join())} towards the nearest ${aim}.`,
    fighters.length > 0 && 'Who is in reach?',
    casters.length > 0 && `A caster moves only to see a ${aim}.${fighters.length > 0 ? '' : ' Who is in sight?'}`,
  ]
    .filter(Boolean)
    .join(' ');
}

function AppsFoes({ ids, reach }: { ids: string[]; reach: Signal<Reach> }): VNode {
  const now = scene.value;
  const aiming = ids.filter((id) => planOf(now, id).target);
  const choose =
    (id: string) =>
    (heroes?: string[]): void => {
      const { [id]: _, ...others } = reach.value;
      reach.value = heroes ? { ...others, [id]: heroes } : others;
    };
  return (
    <>
      {aiming.length > 0 && <p class="instruction">{instruction(now, aiming)}</p>}
      {ids.map((id) => (
        <FoeLine key={id} id={id}>
          {aiming.includes(id) ? (
            <Targets label={`In reach of ${nameOf(now, id)}`} of={reachTargets(now, id, reach.value[id], choose(id))} />
          ) : (
            planOf(now, id).reason
          )}
        </FoeLine>
      ))}
    </>
  );
}

function Choices({ step, reach }: { step: NextStep; reach: Signal<Reach> }): VNode | null {
  const now = scene.value;
  const holders = holdersOf(now);
  const panel = (body: VNode): VNode => (
    <section key={turnId(now)} class="turn-panel" aria-label={`Turn of ${turnHolderName(now)}`}>
      {body}
    </section>
  );
  const note = (text: string): VNode | null => (text ? <p class="turn-panel instruction">{text}</p> : null);
  if (step.kind === 'hero') {
    if (!isWithoutGm(now)) return null;
    return isHere(now, step.id) ? panel(<HeroTurn id={step.id} />) : note(`It is ${turnHolderName(now)}’s turn.`);
  }
  const foes = living(now, holders).filter((id) => foeAt(now, id));
  if (!appPlaysFoes(now)) return foes.length > 0 && !now.host ? panel(<GmsFoes ids={holders} />) : null;
  if (step.kind === 'foes' && !now.fight.board) return panel(<AppsFoes ids={foes} reach={reach} />);
  // What the foes did stays in view while the heroes defend.
  return step.kind === 'answer' || step.kind === 'pass' ? note(deedsText(now.fight.turn?.deeds ?? []).join(' ')) : null;
}

/** Quiet while the fight goes on. Once that is decided, it is the GM's way on. */
export function EndFightButton(): VNode | null {
  const now = scene.value;
  if (!hasFight(now)) return null;
  const open = (): void => present(<EndFightSheet />);
  if (!isDecided(now)) return <Button text="End fight" class="verb" style={{ flex: 'none' }} onClick={open} />;
  return (
    <button type="button" class="primary two-line" onClick={open}>
      <b>End fight</b> <small>{hasFallen(now) ? 'the party has fallen' : 'and share the loot'}</small>
    </button>
  );
}

/** `view` is the players' view of an adventure with no GM. */
export function TurnPanel({ view }: { view?: DungeonView }): VNode {
  const now = scene.value;
  const step = nextStep(now);
  const reach = useMemo(() => signal<Reach>({}), [turnId(now)]);
  return (
    <>
      {view && step.kind === 'explore' ? <Exploring view={view} /> : <Choices step={step} reach={reach} />}
      {(view || !now.host) && (
        <div class="row onward">
          {!view && <EndFightButton />}
          {turnOrder(now).length > 0 && (
            <TurnButton orders={{ reach: reach.value, atOnce: !now.host && defendsAtOnce(phone) }} />
          )}
        </div>
      )}
    </>
  );
}
