// The one turn button: what it says and does for each next step.

import { percent } from '../../basics';
import type { Command } from '../../commands';
import type { Action, CreatureId, PartyCommand } from '../model';
import { attackPool, enemiesStanding, groupName, headlineName, isDead, isDecided, living } from '../queries';
import { canDieNextTurn, chanceOfDying, recoveryOf, rollsDue } from '../queries/ticker-odds';
import type { Scene } from '../scene';
import { appPlaysFoes, creatureOf, foeAt, foeIds, guestAt, isHere, isHeroAt, isWithoutGm, nameOf } from '../scene';
import { comingTurn, hasMovedOn, isUnstarted } from './linked';
import { goesOnAlone, type NextStep, nextStep } from './next-step';
import { groupLedBy, nextUp, tiedGroups } from './order';
import { canAct, holdersOf, situationOf, turnHolderName, turnId, waitingIn } from './state';

export interface TurnButtonFace {
  name: string;
  /** What it will do, most important first. The later parts are left off where there is no room for them. */
  details: string[];
  /** A line of its own, under those. */
  odds?: string;
  lit: boolean;
  /** Without one, it leads to the Table. */
  command?: Command;
}

type Words = Pick<TurnButtonFace, 'details' | 'odds'>;

/** `lead`, then what this creature's next turn will roll, and how that is likely to go. */
function forecast(scene: Scene, id: CreatureId, ...lead: string[]): Words {
  const due = rollsDue(scene, id);
  if (due.length === 0) return { details: [...lead, 'nothing to roll'] };
  const recovery = creatureOf(scene, id).ailments.map((ailment) => percent(recoveryOf(scene, id, ailment).chance));
  const odds =
    recovery.length > 0 && `${recovery.join(' / ')} to recover · ${percent(chanceOfDying(scene, id))} to die untreated`;
  const warning = canDieNextTurn(scene, id) ? ', which can kill' : '';
  return { details: [...lead, `rolls ${due.join(' / ')}${warning}`], odds: odds || undefined };
}

/** Who is next. On the screen of the hero `me`, it first says whose turn it is. */
function whoIsNext(scene: Scene, me?: CreatureId): Words {
  const next = nextUp(scene);
  if (!next) return { details: ['Nobody can take one'] };
  const { round, acted } = scene.fight;
  const [holders, name] = [holdersOf(scene), turnHolderName(scene)];
  const whose = holders[0] === me ? 'Your turn' : holders.length > 1 ? `Turn of ${name}` : `${name}’s turn`;
  const now = me && name ? [`${whose}, round ${round}`] : [];
  if (next.newRound && tiedGroups(scene).size > 0) return { details: [...now, `A roll-off, then round ${round + 1}`] };
  const group = groupLedBy(scene, next.id, next.newRound ? [] : acted);
  const who = group.length > 1 ? `${groupName(scene, group)} are` : `${headlineName(scene, next.id)} is`;
  const lead = [...now, `${who} next`];
  if (!isHere(scene, next.id)) return { details: guestAt(scene, next.id) ? [...lead, 'on their own phone'] : lead };
  const due = [...new Set(group.flatMap((id) => rollsDue(scene, id)))];
  if (foeAt(scene, next.id) && due.length === 0) return { details: lead };
  return group.length > 1 ? { details: [...lead, `rolls ${due.join(' / ')}`] } : forecast(scene, next.id, ...lead);
}

/** A hero who can do no harm has nothing to wait for. */
const isDone = (scene: Scene, id: CreatureId): boolean =>
  !canAct(scene, id) ||
  (enemiesStanding(scene) > 0 &&
    living(scene, foeIds(scene)).every((foe) => attackPool(scene, id, {}, foe).dice === 0));

function passing(scene: Scene, step: NextStep, me?: CreatureId): TurnButtonFace {
  const ends = turnId(scene);
  // With no GM, any phone may pass any turn.
  const isOpen = isWithoutGm(scene);
  const command: Command =
    me && !isOpen ? { on: 'creature', actor: me, type: 'next-turn', ends } : { on: 'fight', type: 'next-turn', ends };
  const viewer = isOpen ? undefined : me;
  const button = (name: string, lit: boolean): TurnButtonFace => ({ name, lit, command, ...whoIsNext(scene, viewer) });
  const [id = ''] = holdersOf(scene);
  const isMine = isHere(scene, id) && isHeroAt(scene, id);
  if (scene.host && isMine && (isOpen || id === me) && !hasMovedOn(scene, id)) {
    const left = canAct(scene, id) ? 'Move, and take one action' : 'No action is left';
    const details = [left, `Your turn, round ${scene.fight.round}`];
    return { name: 'End my turn', details, lit: isDone(scene, id), command };
  }
  const isLinked =
    scene.fight.board && !scene.host && step.kind === 'hero' && scene.remote.has(id) && !isDecided(scene);
  if (isLinked && (isUnstarted(scene, id) || canAct(scene, id))) return button(`Skip ${nameOf(scene, id)}`, false);
  const foesWait = !me && step.kind === 'foes' && living(scene, holdersOf(scene)).some((foe) => canAct(scene, foe));
  const waits = foesWait || (scene.fight.board && isMine && !isDone(scene, id));
  if (!isOpen) return button('Next turn', !scene.host && !waits && (me !== undefined || !isDecided(scene)));
  if (step.kind !== 'hero' || guestAt(scene, id))
    return button(scene.fight.turn ? 'Next turn' : 'Begin the fight', true);
  if (!isMine) return button(`Skip ${nameOf(scene, id)}`, false);
  if (scene.host) return button('Turn ended', false);
  // Turns end by themselves on the board, so a player may take this one for the last hero's.
  const end = button('End turn', isDone(scene, id));
  return end.lit ? end : { ...end, details: [`${headlineName(scene, id)} has not acted`, ...end.details] };
}

/** What the table has said of the foes' turn. */
export type FoeOrders = Pick<Extract<PartyCommand, { type: 'play-foes' }>, 'reach' | 'atOnce'>;

function attackersText(scene: Scene, { reach = {} }: FoeOrders): string {
  const able = holdersOf(scene).filter((id) => canAct(scene, id) && reach[id]?.length !== 0);
  return able.length > 0 ? `${groupName(scene, able)} ${able.length > 1 ? 'attack' : 'attacks'}` : 'Nobody attacks';
}

function plain(name: string, detail: string, command?: Command): TurnButtonFace {
  return { name, details: [detail], lit: true, command };
}

function starting(scene: Scene, { id: actor, due, sent }: NextStep & { kind: 'start' }): TurnButtonFace {
  const action: Action = sent
    ? { type: 'answer', id: sent.id }
    : { type: 'start-turn', turn: comingTurn(scene, actor) };
  const words = forecast(scene, actor, due ? 'Your turn has come' : 'When the GM calls it');
  return { name: 'Start my turn', ...words, lit: due, command: { on: 'creature', actor, ...action } };
}

function ticking(scene: Scene, actor: CreatureId): TurnButtonFace {
  const command: Command = { on: 'creature', actor, type: 'next-turn', ends: turnId(scene) };
  const words = isDead(scene, actor) ? undefined : forecast(scene, actor, 'As your turn starts');
  return { name: 'Next turn', details: ['The dead take no turns'], ...words, lit: !scene.host, command };
}

function buttonFor(scene: Scene, step: NextStep, me?: CreatureId, orders: FoeOrders = {}): TurnButtonFace | undefined {
  const party = { on: 'party', at: situationOf(scene) } as const;
  if (!me && goesOnAlone(scene))
    return plain('Play the foes', 'up to the next hero’s turn', { ...party, type: 'play-foes', ...orders });
  switch (step.kind) {
    case 'start':
      return starting(scene, step);
    case 'own-turn':
      return ticking(scene, step.id);
    case 'answer':
      return {
        ...plain(`Waiting for ${nameOf(scene, step.id)}`, 'to answer a blow', passing(scene, step).command),
        lit: false,
      };
    case 'foes':
      if (!appPlaysFoes(scene)) return passing(scene, step, me);
      if (scene.host && scene.fight.board) return { ...plain('The foes’ turn', turnHolderName(scene)), lit: false };
      if (me) return plain('Play the foes', `Turn of ${turnHolderName(scene)}`);
      return plain('Play the foes', attackersText(scene, orders), { ...party, type: 'play-foes', ...orders });
    case 'loot':
      return plain('Take the loot', 'The fight is won', { ...party, type: 'take-loot' });
    case 'fallen':
      return plain('Hear the ending', 'The party has fallen', { ...party, type: 'conclude' });
    case 'explore':
    case 'ended':
      return me ? plain('Back to the room', 'No foe is in sight') : undefined;
    default:
      return passing(scene, step, me);
  }
}

/** On the screen of the hero `me`, or else on the Table. It is never lit while this phone has something to answer. */
export function turnButtonOf(scene: Scene, me?: CreatureId, orders?: FoeOrders): TurnButtonFace | undefined {
  const step = nextStep(scene, me);
  const button = buttonFor(scene, step, me, orders);
  const isBusy = step.kind !== 'start' && waitingIn(scene).some(({ to }) => isHere(scene, to));
  return button && { ...button, lit: button.lit && !isBusy };
}
