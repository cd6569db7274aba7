// A linked hero's turns are numbered, so that each runs once, whether the GM's phone sends it or the GM calls it aloud.
// The count goes on from fight to fight, because a phone that is out of reach cannot tell when one gives way to the next.

import type { CreatureId, Hero, TurnRef } from '../model';
import { isDead } from '../queries';
import { changeFight, heroOf, isHeroAt, type Scene } from '../scene';
import { hasTheTurn, turnId } from './state';

const sentTo = ({ fight }: Scene, id: CreatureId): number => fight.turnsSent?.[id] ?? 0;

function runBy(scene: Scene, id: CreatureId): number {
  const { lastTurn } = heroOf(scene, id);
  return lastTurn?.fight === turnAt(scene, 0).fight ? lastTurn.round : 0;
}

const turnAt = ({ fightId = 'fight' }: Scene, round: number): TurnRef => ({ fight: fightId, round });

export const hasRun = ({ lastTurn }: Hero, { fight, round }: TurnRef): boolean =>
  lastTurn?.fight === fight && lastTurn.round >= round;

/** On the GM's phone: counts a turn that is about to be sent, and names it. */
export function withTurnSent(scene: Scene, id: CreatureId): [Scene, TurnRef] {
  const round = sentTo(scene, id) + 1;
  return [changeFight(scene, { turnsSent: { ...scene.fight.turnsSent, [id]: round } }), turnAt(scene, round)];
}

/** As a fight begins: turns that a player started, and the GM never called, do not stand in for this fight's. */
export function withTurnsLevel(scene: Scene): Scene {
  const ahead = [...scene.remote].filter((id) => isHeroAt(scene, id) && runBy(scene, id) > sentTo(scene, id));
  const counts = Object.fromEntries(ahead.map((id) => [id, runBy(scene, id)]));
  return ahead.length > 0 ? changeFight(scene, { turnsSent: { ...scene.fight.turnsSent, ...counts } }) : scene;
}

export const isUnstarted = (scene: Scene, id: CreatureId): boolean => runBy(scene, id) < sentTo(scene, id);

/** On a player's phone: it is the hero's turn, and that has not been run here. */
export const owesTurn = (scene: Scene, id: CreatureId): boolean =>
  scene.host !== undefined && hasTheTurn(scene, id) && !isDead(scene, id) && isUnstarted(scene, id);

/** On a player's phone: the hero has ended the turn in hand, or has started a later one. */
export const hasMovedOn = (scene: Scene, id: CreatureId): boolean =>
  scene.host !== undefined && (scene.host.ended === turnId(scene) || runBy(scene, id) > sentTo(scene, id));

/** The hero's first turn that has not run, going by what this phone last heard of the fight. */
export const comingTurn = (scene: Scene, id: CreatureId): TurnRef =>
  turnAt(scene, Math.max(runBy(scene, id), sentTo(scene, id) - Number(owesTurn(scene, id))) + 1);
