// The foot of the Table: what can be done with the turn in hand, and then the turn button.

import { type Signal, signal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { defendsAtOnce } from '../../../app/phone';
import { capitalized, counted } from '../../../rules/basics';
import { strikeReach } from '../../../rules/crypt-master/board/reach';
import type { DungeonView } from '../../../rules/crypt-master/model';
import { briefName, hasFallen, hasFight, isDead, isDecided, living } from '../../../rules/crypt-master/queries';
import type { Scene } from '../../../rules/crypt-master/scene';
import { appPlaysFoes, foeAt, foeIds, isHere, isWithoutGm, nameOf } from '../../../rules/crypt-master/scene';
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
import { moveDiceText, moveText } from '../../../rules/crypt-master/wording/ticker-text';
import { deedsText } from '../../../rules/results/event-words';
import { Button, present, Select } from '../../kit/controls';
import { AbilityRow } from '../../kit/creature/ability-row';
import { hasCard } from '../../kit/live-extras';
import { TurnButton } from '../../kit/turn/turn-button';
import { doing, phone, scene } from '../../phone';
import { EndFightSheet } from '../fight/end-fight-sheet';
import { Exploring } from '../no-gm/room-tiles';
import { Targets } from './targets';

type Reach = NonNullable<FoeOrders['reach']>;

function HeroTurn({ id }: { id: string }): VNode {
  const now = scene.value;
  const { moved, squares } = thisTurnOf(now, id);
  const left = [!moved && 'move', canAct(now, id) && 'attack or act'].filter(Boolean).join(', and ');
  const move = squares === undefined ? moveDiceText(now, id) : counted(squares, 'square');
  return (
    <>
      <p>{capitalized(hindranceOf(now, id, 'attack') ?? (left || 'the turn is spent'))}.</p>
      <div class="targets">
        <Targets id={id} lit={canAct(now, id) && !hasMovedOn(now, id) && !hasCard()} />
        <Button text="Move" detail={move} class="quiet" onClick={doing(id, { type: 'move' })} />
      </div>
      <AbilityRow id={id} />
    </>
  );
}

function instruction(now: Scene, ids: readonly string[]): string {
  const isDistant = (id: string): boolean => planOf(now, id).command?.type === 'cast' || strikeReach(now, id).ranged;
  const fighters = ids.filter((id) => !isDistant(id));
  const aim = quarryOf(now, ids[0] ?? '').some((id) => foeAt(now, id)) ? 'foe' : 'hero';
  const movers = fighters.filter((id) => !hindranceOf(now, id, 'move'));
  const guards =
    movers.some((id) => foeAt(now, id)?.kind.guard) &&
    foeIds(now).some((id) => foeAt(now, id)?.boss && !isDead(now, id));
  const goal = guards ? `between the boss and the nearest ${aim}` : `towards the nearest ${aim}`;
  return [
    movers.length > 0 && `Move ${movers.length > 1 ? 'each' : nameOf(now, movers.join())} ${goal}.`,
    fighters.length > 0 && 'Who is in reach?',
    ids.some(isDistant) &&
      `An archer or a caster moves only to see a ${aim}.${fighters.length > 0 ? '' : ' Who is in sight?'}`,
  ]
    .filter(Boolean)
    .join(' ');
}

const ANY = '*';

/** Whom a foe can reach: anyone, as at first, or one hero, or nobody. */
function ReachPicker({ id, reach }: { id: string; reach: Signal<Reach> }): VNode {
  const now = scene.value;
  const quarry = quarryOf(now, id);
  const options: [string, string][] = [
    [ANY, quarry.length > 1 ? 'Anyone' : briefName(now, quarry.join())],
    ...(quarry.length > 1 ? quarry : []).map((hero): [string, string] => [hero, briefName(now, hero)]),
    ['', 'Nobody'],
  ];
  const choose = (hero: string): void => {
    const { [id]: _, ...others } = reach.value;
    reach.value = hero === ANY ? others : { ...others, [id]: hero ? [hero] : [] };
  };
  const chosen = reach.value[id]?.join() ?? ANY;
  return <Select label={`In reach of ${nameOf(now, id)}`} value={chosen} options={options} onChange={choose} />;
}

function AppsFoes({ ids, reach }: { ids: string[]; reach: Signal<Reach> }): VNode {
  const now = scene.value;
  const aiming = ids.filter((id) => planOf(now, id).target);
  return (
    <>
      {aiming.length > 0 && <p>{instruction(now, aiming)}</p>}
      <div class="tiles reach">
        {ids.map((id) => (
          <p key={id} class="label">
            <b>{briefName(now, id)}</b> <small>{moveText(now, id)}</small>{' '}
            {aiming.includes(id) ? <ReachPicker id={id} reach={reach} /> : planOf(now, id).reason}
          </p>
        ))}
      </div>
    </>
  );
}

function Choices({ step, reach }: { step: NextStep; reach: Signal<Reach> }): VNode | null {
  const now = scene.value;
  const panel = (body: VNode): VNode => (
    <section key={turnId(now)} class="turn-panel" aria-label={`Turn of ${turnHolderName(now)}`}>
      {body}
    </section>
  );
  const note = (text: string): VNode | null => (text ? <p class="turn-panel">{text}</p> : null);
  if (step.kind === 'hero') {
    if (!isWithoutGm(now)) return null;
    return isHere(now, step.id) ? panel(<HeroTurn id={step.id} />) : note(`It is ${turnHolderName(now)}’s turn.`);
  }
  const foes = living(now, holdersOf(now)).filter((id) => foeAt(now, id));
  // A GM plays the foes from their rows in the order.
  if (!appPlaysFoes(now)) return null;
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
