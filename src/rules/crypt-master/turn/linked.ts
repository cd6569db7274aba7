import type { CreatureId, Hero, TurnRef } from '../model/creature';
import { isDead } from '../queries/stats';
import type { Scene } from '../scene/scene';
import { heroOf } from '../scene/scene';

// A linked hero's turns have ids, so that each runs once, whether the GM's phone sends it or the GM calls it aloud.

export const turnIn = ({ fightId, fight }: Scene, round = fight.round): TurnRef => ({
  fight: `${fightId}/${fight.serial ?? 0}`,
  round,
});

export const hasRun = ({ lastTurn }: Hero, { fight, round }: TurnRef): boolean =>
  lastTurn?.fight === fight && lastTurn.round >= round;

/** Whether this round has reached a hero who has not run that turn. One who has had turns with no ids is taken to have. */
export function owesTurn(scene: Scene, id: CreatureId): boolean {
  const hero = heroOf(scene, id);
  const { acted, late } = scene.fight;
  if (!acted.includes(id) || late?.includes(id) || isDead(scene, id)) return false;
  return (hero.lastTurn !== undefined || hero.turn === 0) && !hasRun(hero, turnIn(scene));
}

/** The hero's first turn that has not run, going by what this phone last heard of the fight. */
export function comingTurn(scene: Scene, id: CreatureId): TurnRef {
  const { acted, round } = scene.fight;
  const turn = turnIn(scene, Math.max(1, round + Number(acted.includes(id) && !owesTurn(scene, id))));
  const hero = heroOf(scene, id);
  return hero.lastTurn && hasRun(hero, turn) ? turnIn(scene, hero.lastTurn.round + 1) : turn;
}
