// The turn in hand, as it is saved: whose it is, what is left of it, and what waits to be answered.

import type { Activity, CreatureId, ThisTurn, Waiting } from '../model';
import { groupName } from '../queries/names';
import { isDead } from '../queries/stats';
import { change, conditionsOn, foeAt, foeIds, isHeroAt, isInFight, nameOf, type Scene } from '../scene';

/** Those whose turn it is, and who are still in the fight. */
export const holdersOf = (scene: Scene): string[] =>
  scene.fight.turn?.holders.filter((id) => isInFight(scene, id) && nameOf(scene, id)) ?? [];

export const hasTheTurn = (scene: Scene, id: string): boolean => holdersOf(scene).includes(id);

/** One name, or a group's. */
export const turnHolderName = (scene: Scene): string => groupName(scene, holdersOf(scene));

/** Names the turn in hand, or the pause before a fight's first. */
export const turnId = ({ fight }: Scene): string => fight.turn?.id ?? `${fight.serial ?? ''}/${fight.round}/`;

const WHOLE_TURN: ThisTurn = { actions: 1 };

export const thisTurnOf = (scene: Scene, id: string): ThisTurn => scene.creatures.get(id)?.thisTurn ?? WHOLE_TURN;

/** Notes what a creature has done with its turn. Out of its turn, nothing is noted. */
export const withThisTurn = (scene: Scene, id: CreatureId, done: Partial<ThisTurn>): Scene =>
  hasTheTurn(scene, id) ? change(scene, id, { thisTurn: { ...thisTurnOf(scene, id), ...done } }) : scene;

/** Why the foe cannot do this now, such as `asleep`. */
export function hindranceOf(scene: Scene, id: CreatureId, activity: Activity): string | undefined {
  const foe = foeAt(scene, id);
  if (isDead(scene, id)) return 'dead';
  const held = conditionsOn(scene, id).find(({ bars }) => bars?.includes(activity));
  if (held) return held.adjective;
  if (scene.creatures.get(id)?.missesTurn) return 'misses this turn';
  return activity === 'move' && foe?.kind.immobile ? 'never moves' : undefined;
}

/** Whether it has the time, and is able, to attack. */
export const canAct = (scene: Scene, id: CreatureId): boolean =>
  thisTurnOf(scene, id).actions >= 1 && !hindranceOf(scene, id, 'attack');

/** The party stays in the order between fights, so being in it does not mean that a fight is on. */
export const isFighting = (scene: Scene): boolean => scene.fight.round > 0 || foeIds(scene).length > 0;

/** In a fight a hero's turns are the fight's, so that none can tick twice. */
export const hasOwnClock = (scene: Scene, id: CreatureId): boolean => !isInFight(scene, id) || !isFighting(scene);

/** All that waits for a hero's player, from the app's foes and from other phones. The dead have nothing to answer. */
export const waitingIn = (scene: Scene): Waiting[] =>
  [...(scene.fight.waiting ?? []), ...(scene.inbox ?? [])].filter(
    ({ to }) => isHeroAt(scene, to) && !isDead(scene, to),
  );

/** It changes with each turn, fight and room, and is the same on every phone. */
export const situationOf = (scene: Scene): string => `${turnId(scene)}${scene.fight.turn?.deeds ? '/played' : ''}`;

/** On the board: it has no action left that it can take, and no move. */
export function isSpent(scene: Scene, id: CreatureId): boolean {
  if (!scene.creatures.has(id)) return isDead(scene, id);
  const { actions, walked, squares } = thisTurnOf(scene, id);
  const canMove = !walked && squares !== 0 && !hindranceOf(scene, id, 'move');
  return !canMove && (actions <= 0 || hindranceOf(scene, id, 'attack') !== undefined);
}
