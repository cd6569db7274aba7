// Who is in the fight, and in what order.

import { headline, insist, type Rolling, refuse, report, say } from '../../../dice/rolling';
import { readName } from '../../../typed-input';
import { counted, listed } from '../../../wording';
import { isDead } from '../../figures/stats';
import { byTheBook, nextUp, seated, turnOrder } from '../../figures/turn-order';
import type { Foe } from '../../model/creature';
import { type Encounter, FRESH, type Guest } from '../../model/creature';
import { FIGHT_OVER } from '../../model/impact';
import { MOST_COMBATANTS } from '../../model/vocabulary';
import {
  change,
  changeFight,
  foeAt,
  foeIds,
  guestAt,
  heroIds,
  isSeated,
  nameOf,
  place,
  type Scene,
  without,
} from '../../scene/scene';
import { deliver } from '../impacts/deliver';
import { passTurn } from './rounds';

/** A latecomer takes its place by the book. If that place has gone by this round, it waits for the next. */
function* seat(start: Scene, id: string): Rolling<Scene> {
  const others = turnOrder(start);
  if (others.length >= MOST_COMBATANTS) yield* refuse(`A fight holds ${MOST_COMBATANTS} at most.`);
  const ranked = byTheBook(changeFight(start, { seats: [...others, id] }));
  const slower = others.findIndex((other) => ranked.indexOf(other) > ranked.indexOf(id));
  const seats = start.fight.byHand && slower >= 0 ? others.toSpliced(slower, 0, id) : [...seated(start), id];
  const scene = changeFight(start, { seats });
  const { current = '', acted } = scene.fight;
  const order = turnOrder(scene);
  const missed = order.indexOf(id) < order.indexOf(current) && !acted.includes(id);
  return missed ? changeFight(scene, { acted: [...acted, id] }) : scene;
}

/** Foes of one name are numbered together, even if they are of different kinds. */
export function* seatFoes(
  start: Scene,
  foes: readonly Pick<Foe, 'kindId' | 'kind' | 'boss' | 'summoned'>[],
): Rolling<Scene> {
  let scene = start;
  for (const each of foes) {
    const { kindId, kind } = each;
    const { numbered, serial } = scene.fight;
    const namesakes = numbered.filter((counter) => counter.kindId === kindId || counter.name === kind.name);
    const number = Math.max(0, ...namesakes.map(({ last }) => last)) + 1;
    const id = [kindId, number, serial].filter(Boolean).join('.');
    const foe = { ...FRESH, ...each, name: `${kind.name} ${number}`, level: kind.level, mana: kind.stats.Mana, number };
    const counters = [
      ...numbered.filter((counter) => counter.kindId !== kindId),
      { kindId, name: kind.name, last: number },
    ];
    scene = yield* seat(changeFight(place(scene, id, foe), { numbered: counters }), id);
  }
  return scene;
}

export function* addFoes(start: Scene, foes: Encounter['foes']): Rolling<Scene> {
  const scene = yield* seatFoes(start, foes);
  const names = foeIds(scene).flatMap((id) => (isSeated(start, id) ? [] : nameOf(scene, id)));
  const added = names.length === 1 ? names.join() : counted(names.length, 'foe');
  yield* report({ what: `Add ${added}`, headline: `${added} added` });
  return scene;
}

/** Seats heroes and remembered players. With no ids, it seats them all. */
export function* addAllies(start: Scene, ids?: readonly string[]): Rolling<Scene> {
  const known = [...heroIds(start), ...start.fight.guests.map(({ id }) => id)];
  const joining = known.filter((id) => !isSeated(start, id) && (ids?.includes(id) ?? true));
  if (joining.length === 0) yield* refuse('There is nobody left to add.');
  const added =
    joining.length > 4 ? counted(joining.length, 'hero', 'heroes') : listed(joining.map((id) => nameOf(start, id)));
  yield* report({ what: `Add ${added}`, headline: `${added} added` });
  let scene = start;
  for (const id of joining) scene = yield* seat(scene, id);
  return scene;
}

/** Remembers a player on another phone, or corrects one. A new one also takes a seat. */
export function* saveGuest(scene: Scene, typed: Guest): Rolling<Scene> {
  const guest = { ...typed, name: yield* insist(readName(typed.name)) };
  const { guests } = scene.fight;
  if (guestAt(scene, guest.id)) {
    yield* report({ what: `Edit ${guest.name}`, headline: `${guest.name} saved` });
    return changeFight(scene, { guests: guests.map((each) => (each.id === guest.id ? guest : each)) });
  }
  if (guests.length >= MOST_COMBATANTS) yield* refuse(`The Table remembers ${MOST_COMBATANTS} players at most.`);
  return yield* addAllies(changeFight(scene, { guests: [...guests, guest] }), [guest.id]);
}

/** If it is the leaver's turn, the next one begins. A slain foe still counts toward the loot. */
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
    ? without(start, [id])
    : fought
      ? (yield* deliver(start, { to: id, impact: FIGHT_OVER })).scene
      : start;
  const scene = changeFight(left, {
    seats: seats.filter((each) => each !== id),
    // A hero who leaves and comes back has still had this round's turn.
    acted: foe ? acted.filter((each) => each !== id) : acted,
    fallen: foe && !foe.summoned && isDead(start, id) ? [...fallen, foe.kind] : fallen,
    guests: forget ? guests.filter((guest) => guest.id !== id) : guests,
    current: current === id ? undefined : current,
  });
  if (current !== id || !nextUp(scene)) return scene;
  yield* say(`${name} has left the fight.`);
  return yield* passTurn(scene);
}

export function* shift(scene: Scene, id: string, by: number): Rolling<Scene> {
  const order = turnOrder(scene);
  const from = order.indexOf(id);
  const other = from < 0 ? undefined : order[from + by];
  if (!other) return yield* refuse(`That one cannot go any ${by < 0 ? 'earlier' : 'later'}.`);
  yield* report({ what: `Reorder ${nameOf(scene, id)}`, topic: 'rule/initiative' });
  yield* headline(`${nameOf(scene, id)} goes ${by < 0 ? 'before' : 'after'} ${nameOf(scene, other)}`);
  return changeFight(scene, { seats: order.with(from, other).with(from + by, id), byHand: true });
}

export function* markBoss(scene: Scene, id: string): Rolling<Scene> {
  const { name, boss } = foeAt(scene, id) ?? (yield* refuse('Only a foe can be a boss.'));
  yield* report({
    what: `Boss mark on ${name}`,
    headline: `${name} is ${boss ? 'no longer ' : ''}a boss`,
    topic: 'ability/assassinate',
  });
  return change(scene, id, { boss: !boss });
}
