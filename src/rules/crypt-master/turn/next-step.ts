// What comes next, in every mode: alone, with a GM or without, on any linked phone, and in the simulator.

import type { CreatureId, Waiting } from '../model';
import { enemiesStanding, hasEnded, hasFallen, hasFight, isDead, living, rollsDue } from '../queries';
import { appPlaysFoes, foeAt, isHere, isInFight, isWithoutGm, type Scene } from '../scene';
import { hasMovedOn, owesTurn } from './linked';
import { canAct, hasOwnClock, hasTheTurn, holdersOf, isSpent, waitingIn } from './state';
import { hasBlow } from './waiting';

export type NextStep =
  /** A linked hero's turn is to be started here. It is not `due` when the GM is out of reach, and calls it aloud. */
  | { kind: 'start'; id: CreatureId; due: boolean; sent?: Waiting }
  /** A hero who is in no fight counts its own turns. */
  | { kind: 'own-turn'; id: CreatureId }
  /** The hero has a blow from the app's foes to answer. */
  | { kind: 'answer'; id: CreatureId }
  /** It is the turn of a living hero or guest. */
  | { kind: 'hero'; id: string }
  /** `foes` have yet to act. With `pass`, nothing is left of the turn, or the fight has yet to begin. */
  | { kind: 'foes' | 'pass' }
  /** Only with no GM. */
  | { kind: 'loot' | 'explore' | 'fallen' | 'ended' };

function turnToStart(scene: Scene, id: CreatureId): NextStep | undefined {
  const sent = scene.inbox?.find(({ to, impact }) => to === id && impact.marks.some((mark) => mark.do === 'turn'));
  if (sent) return { kind: 'start', id, due: true, sent };
  if (!scene.host || !isHere(scene, id) || hasOwnClock(scene, id) || isDead(scene, id)) return undefined;
  if (owesTurn(scene, id)) return { kind: 'start', id, due: true };
  const isInTurn = hasTheTurn(scene, id) && !hasMovedOn(scene, id);
  return scene.host.inReach || isInTurn || isWithoutGm(scene) ? undefined : { kind: 'start', id, due: false };
}

/** What a GM would say comes next, when no foe stands or the party has fallen. */
function betweenFights(scene: Scene): NextStep | undefined {
  if (hasEnded(scene)) return { kind: 'ended' };
  if (hasFallen(scene)) return { kind: 'fallen' };
  if (enemiesStanding(scene) > 0) return undefined;
  return { kind: scene.fight.dungeon?.withoutGm?.hasFight || hasFight(scene) ? 'loot' : 'explore' };
}

/** For the whole table or, with `me`, as one hero's own screen sees it. */
export function nextStep(scene: Scene, me?: CreatureId): NextStep {
  const holders = living(scene, holdersOf(scene));
  const [holder = ''] = holders;
  const start = turnToStart(scene, me ?? holder);
  if (start) return start;
  const blow = waitingIn(scene).find(
    (each) => scene.fight.waiting?.includes(each) || (isWithoutGm(scene) && hasBlow(each)),
  );
  if (blow) return { kind: 'answer', id: blow.to };
  const between = isWithoutGm(scene) ? betweenFights(scene) : undefined;
  if (me && hasOwnClock(scene, me)) {
    const isTicking = between?.kind === 'explore' && rollsDue(scene, me).length > 0;
    if (!between || between.kind === 'ended' || isTicking) return { kind: 'own-turn', id: me };
  }
  if (between) return between;
  if (holder && !foeAt(scene, holder)) return { kind: 'hero', id: holder };
  return { kind: !scene.fight.turn?.deeds && holders.some((id) => canAct(scene, id)) ? 'foes' : 'pass' };
}

/** On the board: the app has a foe to play, or a turn to pass in which nothing can be done. */
export function goesOnAlone(scene: Scene): boolean {
  if (!scene.fight.board || scene.host || scene.fight.round === 0 || !appPlaysFoes(scene)) return false;
  const step = nextStep(scene);
  const isIdle = step.kind === 'hero' && isHere(scene, step.id) && isSpent(scene, step.id);
  return (
    (isIdle || step.kind === 'foes' || step.kind === 'pass') &&
    enemiesStanding(scene) > 0 &&
    scene.fight.seats.some((id) => !foeAt(scene, id) && isInFight(scene, id) && !isDead(scene, id))
  );
}
