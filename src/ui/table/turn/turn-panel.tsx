import { defendsAtOnce } from '../../../app/phone';
import { capitalized, counted } from '../../../rules/basics';
import type { DungeonView } from '../../../rules/crypt-master/model';
import { hasFallen, hasFight, isDecided } from '../../../rules/crypt-master/queries';
import { appPlaysFoes, isHere, isWithoutGm } from '../../../rules/crypt-master/scene';
import { planOf } from '../../../rules/crypt-master/tactics/foes';
import { hasMovedOn } from '../../../rules/crypt-master/turn/linked';
import { type NextStep, nextStep } from '../../../rules/crypt-master/turn/next-step';
import { turnOrder } from '../../../rules/crypt-master/turn/order';
import { canAct, hindranceOf, thisTurnOf, turnHolderName, turnId } from '../../../rules/crypt-master/turn/state';
import { moveDiceText } from '../../../rules/crypt-master/wording/ticker-text';
import { deedsText } from '../../../rules/results/event-words';
import { Button, present } from '../../kit/controls';
import { AbilityRow } from '../../kit/creature/ability-row';
import { hasCard } from '../../kit/live-extras';
import { TurnButton } from '../../kit/turn/turn-button';
import { doing, phone, scene } from '../../phone';
import { EndFightSheet } from '../fight/end-fight-sheet';
import { Exploring } from '../no-gm/room-tiles';
import { foesAsking, instruction, reach } from './reach';
import { Targets } from './targets';

function HeroTurn({ id }: { id: string }): VNode {
  const now = scene.value;
  const { moved, squares } = thisTurnOf(now, id);
  const left = canAct(now, id)
    ? `tap a foe to attack${moved ? '' : ', before or after the move'}`
    : !moved && 'only the move is left';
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

function Choices({ step }: { step: NextStep }): VNode | null {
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
  // A GM plays the foes from their rows in the order.
  if (!appPlaysFoes(now)) return null;
  const aiming = foesAsking(now).filter((id) => planOf(now, id).target);
  if (aiming.length > 0) return panel(<p>{instruction(now, aiming)}</p>);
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
  return (
    <>
      {view && step.kind === 'explore' ? <Exploring view={view} /> : <Choices step={step} />}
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
