// Who is in the fight, and in what order.

import { headline, type Rolling, refuse, report, say, sayOf } from '../../../dice/rolling';
import { counted, listed } from '../../../wording';
import { FIGHT_OVER } from '../../model/impact';
import { MOST_COMBATANTS } from '../../model/vocabulary';
import { kindAsCalled } from '../../queries/foe-names';
import { isDead } from '../../queries/stats';
import { noteGone } from '../../scene/runs';
import {
  changeFight,
  foeAt,
  heroIds,
  isHeroAt,
  isInFight,
  lurkerIds,
  nameOf,
  type Scene,
  without,
} from '../../scene/scene';
import { byTheBook, combatants, hasGoneBy, nextUp, turnOrder } from '../../turn/order';
import { passTurn } from '../../turn/pass';
import { actingFoes, hasTheTurn } from '../../turn/state';
import { aside } from '../creature/lines';
import { deliver } from '../impacts/deliver';
import { returnStolen } from './theft';

export function* requireRoom(scene: Scene): Rolling<void> {
  if (combatants(scene).length + lurkerIds(scene).length >= MOST_COMBATANTS)
    yield* refuse(`A fight holds ${MOST_COMBATANTS} at most.`);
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

/** Adds heroes and guests to the fight. With no ids, it adds them all. */
export function* addAllies(start: Scene, ids?: readonly string[]): Rolling<Scene> {
  const known = [...heroIds(start), ...start.fight.guests.map(({ id }) => id)];
  const joining = known.filter((id) => !isInFight(start, id) && (ids?.includes(id) ?? true));
  if (joining.length === 0) yield* refuse('There is nobody left to add.');
  const added =
    joining.length > 4 ? counted(joining.length, 'hero', 'heroes') : listed(joining.map((id) => nameOf(start, id)));
  yield* report({ what: `Add ${added}`, headline: `${added} added` });
  let scene = start;
  for (const id of joining) scene = yield* joinFight(scene, id);
  return scene;
}

/** For a hero who has just been made from the Table. */
export function* addNewHero(scene: Scene, id: string): Rolling<Scene> {
  if (scene.host) return scene;
  yield* report({ headline: `${nameOf(scene, id)} added` });
  return yield* joinFight(scene, id);
}

/** The heroes who go into a room with the party. It says who stays out. */
export function* heroesToAdd(scene: Scene): Rolling<string[]> {
  const outside = heroIds(scene).filter((id) => !isInFight(scene, id));
  const removed = outside.filter((id) => scene.fight.removed?.includes(id));
  if (removed.length > 0)
    yield* aside(`Still out of the order: ${listed(removed.map((id) => nameOf(scene, id)))}. Add hero changes that.`);
  return outside.filter((id) => !removed.includes(id));
}

/** If it is the leaver's turn, and no other foe's, the next one begins. A slain foe still counts toward the loot. */
export function* remove(start: Scene, id: string, forget = false): Rolling<Scene> {
  const name = nameOf(start, id) || (yield* refuse('That one has already left the fight.'));
  yield* report({
    what: `${forget ? 'Forget' : 'Remove'} ${name}`,
    headline: `${name} ${forget ? 'forgotten' : 'removed'}`,
  });
  const { seats, acted, fallen, guests, current } = start.fight;
  const foe = foeAt(start, id);
  const fought = !foe && start.fight.round > 0 && start.creatures.has(id);
  if (fought) yield* say(`${name} is out of the fight, and takes no share of its loot.`);
  const left = foe
    ? without(noteGone(isDead(start, id) ? yield* returnStolen(start, id) : start, [id]), [id])
    : fought
      ? (yield* deliver(start, { to: id, impact: FIGHT_OVER })).scene
      : start;
  const heir = actingFoes(start).find((each) => each.id !== id && !isDead(start, each.id))?.id;
  const scene = changeFight(left, {
    seats: seats.filter((each) => each !== id),
    mustered: start.fight.mustered || !foe || undefined,
    // A hero who leaves and comes back has still had this round's turn.
    acted: foe ? acted.filter((each) => each !== id) : acted,
    fallen: foe && !foe.summoned && isDead(start, id) ? [...fallen, kindAsCalled(foe)] : fallen,
    ...(isHeroAt(start, id) && { removed: [...new Set(start.fight.removed).add(id)] }),
    guests: forget ? guests.filter((guest) => guest.id !== id) : guests,
    current: current === id ? heir : current,
  });
  if (current !== id || heir || !nextUp(scene)) return scene;
  yield* say(`${name} has left the fight.`);
  return yield* passTurn(scene);
}

/** Ruling 54: it leaves the order, and gives its EXP but no gold. One that flees keeps what it stole. */
export function* rout(start: Scene, id: string, how: 'flee' | 'yield'): Rolling<Scene> {
  const foe = foeAt(start, id);
  if (!foe || foe.summoned || !isInFight(start, id)) return yield* refuse('Only a foe in the fight can do that.');
  if (isDead(start, id)) yield* refuse(`${foe.name} is dead.`);
  const what = `${foe.name} ${how}s`;
  const kept = how === 'flee' ? (foe.stolen ?? []).map(({ name }) => name) : [];
  yield* say(kept.length > 0 ? `${what} with the ${listed(kept)}.` : `${what}, and counts for EXP but no gold.`);
  const left = how === 'yield' ? yield* returnStolen(start, id) : start;
  const scene = yield* remove(
    changeFight(left, { fallen: [...left.fight.fallen, { ...kindAsCalled(foe), gold: '0' }] }),
    id,
  );
  const turnPassed = scene.fight.current !== undefined && !hasTheTurn(start, scene.fight.current);
  yield* report({ what, ...(!turnPassed && { headline: what, tone: 'good' }) });
  return scene;
}

export function* shift(scene: Scene, id: string, by: number): Rolling<Scene> {
  const order = turnOrder(scene);
  const from = order.indexOf(id);
  const other = from < 0 ? undefined : order[from + by];
  if (!other) return yield* refuse(`That one cannot go any ${by < 0 ? 'earlier' : 'later'}.`);
  yield* report({ what: `Reorder ${nameOf(scene, id)}`, topic: 'rule/initiative' });
  yield* headline(`${nameOf(scene, id)} goes ${by < 0 ? 'before' : 'after'} ${nameOf(scene, other)}`);
  const moved = changeFight(scene, { seats: order.with(from, other).with(from + by, id), byHand: true });
  const { acted, late = [] } = moved.fight;
  const inTime = late.filter((each) => isInFight(moved, each) && !hasGoneBy(moved, each));
  for (const each of inTime) yield* say(`${nameOf(moved, each)} now has a turn this round.`);
  const others = (ids: readonly string[]): string[] => ids.filter((each) => !inTime.includes(each));
  return changeFight(moved, { acted: others(acted), late: others(late) });
}

/** The hero itself is left untouched: if this phone has it, that is only an older copy. */
export function* dropOut(start: Scene, id: string, name: string, pass: boolean): Rolling<Scene> {
  yield* report({ what: `${name} leaves`, headline: `${name} has left the table` });
  const scene = changeFight(start, { seats: start.fight.seats.filter((each) => each !== id), mustered: true });
  if (start.fight.current !== id) return scene;
  const between = changeFight(scene, { current: undefined });
  yield* say(`${name} has left the table${pass ? '' : ', so the turn can pass'}.`);
  return pass ? yield* passTurn(between) : between;
}
