import { type Rolling, refuse } from '../../../dice/rolling';
import { sayOf } from '../../../results/telling';
import { MOST_COMBATANTS } from '../../model';
import { enemiesStanding } from '../../queries';
import { changeFight, foeAt, lurkerIds, nameOf, type Scene } from '../../scene';
import { byTheBook, combatants, hasGoneBy, turnOrder } from '../../turn/order';

/** How many more the fight can hold. */
export const placesLeft = (scene: Scene): number =>
  MOST_COMBATANTS - combatants(scene).length - lurkerIds(scene).length;

export function* requireRoom(scene: Scene): Rolling<void> {
  if (placesLeft(scene) <= 0) yield* refuse(`A fight holds ${MOST_COMBATANTS} at most.`);
}

/** A latecomer takes its place by the book. If that place has gone by this round, it waits for the next. */
export function* joinFight(start: Scene, id: string): Rolling<Scene> {
  yield* requireRoom(start);
  const others = turnOrder(start);
  const ranked = byTheBook(changeFight(start, { seats: [...others, id] }));
  const slower = others.findIndex((other) => ranked.indexOf(other) > ranked.indexOf(id));
  const seats = start.fight.byHand && slower >= 0 ? others.toSpliced(slower, 0, id) : [...combatants(start), id];
  const removed = start.fight.removed?.filter((each) => each !== id);
  const scene = changeFight(start, { seats, ...(!foeAt(start, id) && { mustered: true, removed }) });
  const { acted, late = [], round } = scene.fight;
  if (acted.includes(id) || !hasGoneBy(scene, id)) return scene;
  yield* sayOf(nameOf(scene, id), `too late for this round, waiting for round ${round + 1}`);
  return changeFight(scene, { acted: [...acted, id], late: [...late, id] });
}

/** Turns that the party took with no foe there are no part of the next fight, so no foe comes too late for them. */
export function withoutRounds(scene: Scene): Scene {
  const { round, serial = 0 } = scene.fight;
  if (round === 0 || enemiesStanding(scene) > 0) return scene;
  // A new serial keeps the ids of the turns to come apart from those gone by.
  return changeFight(scene, { round: 0, acted: [], late: undefined, turn: undefined, serial: serial + 1 });
}
