// Who is in the fight, and in what order.

import { checkRange, clamp, counted, listed, readName } from '../../../basics';
import { insist, type Rolling, refuse } from '../../../dice/rolling';
import { aside, headline, offer, report, say } from '../../../results/telling';
import type { Ailment, Guest, Impact } from '../../model';
import { AFFLICTED, AILMENTS, FIGHT_OVER, MOST_COMBATANTS, RANGES } from '../../model';
import { isDead, kindAsCalled, leaderOf, living, questOf, staysInTown } from '../../queries';
import { placeNow } from '../../scene';
import type { Scene } from '../../scene/scene';
import { changeFight, foeAt, guestAt, heroIds, heroOf, isHere, isHeroAt, isInFight, nameOf } from '../../scene/scene';
import { hasGoneBy, nextUp, turnOrder } from '../../turn/order';
import { passTurn } from '../../turn/pass';
import { hasTheTurn, holdersOf } from '../../turn/state';
import { deliver, deliverToEach } from '../impacts/deliver';
import { dropFoe, giveUpFight } from './foes-leaving';
import { joinFight } from './joining';

/** Ruling 63: these heroes begin the adventure's quest, unless they are on it already. */
export function* bringOnQuest(scene: Scene, ids: readonly string[]): Rolling<Scene> {
  const { quest } = scene.fight;
  const leaders = new Set(ids.flatMap((id) => (isHeroAt(scene, id) ? leaderOf(scene, id) : [])));
  const late = [...leaders].filter((id) => quest && questOf(heroOf(scene, id)).joined !== quest);
  const marks: Impact['marks'] = [{ do: 'new-quest', quest }];
  const impact: Impact = { name: 'A new quest', origin: 'table', topic: 'rule/turns', marks };
  return yield* deliverToEach(scene, late, impact);
}

function* withoutThoseInTown(scene: Scene, ids: readonly string[]): Rolling<string[]> {
  const early = ids.filter((id) => staysInTown(scene, id));
  for (const hireling of early) {
    const [name, actor] = [nameOf(scene, hireling), leaderOf(scene, hireling)];
    yield* aside(`${name} is hired for the next quest, and stays in town.`);
    if (isHere(scene, hireling))
      yield* offer(`Bring ${name} now`, { on: 'creature', actor, type: 'serve-now', hireling });
  }
  return ids.filter((id) => !early.includes(id));
}

/** Adds heroes and guests to the fight. With no ids, it adds them all. */
export function* addAllies(start: Scene, ids?: readonly string[]): Rolling<Scene> {
  const known = [...heroIds(start), ...start.fight.guests.map(({ id }) => id)];
  const wanted = known.filter((id) => !isInFight(start, id) && (ids?.includes(id) ?? true));
  if (wanted.length === 0) yield* refuse('There is nobody left to add.');
  const joining = yield* withoutThoseInTown(start, wanted);
  if (joining.length === 0) {
    yield* report({ what: 'Add hero', headline: 'Nobody added' });
    return start;
  }
  const added =
    joining.length > 4 ? counted(joining.length, 'hero', 'heroes') : listed(joining.map((id) => nameOf(start, id)));
  yield* report({ what: `Add ${added}`, headline: `${added} added` });
  let scene = start;
  for (const id of joining) scene = yield* joinFight(scene, id);
  return placeNow(scene) ? yield* bringOnQuest(scene, joining) : scene;
}

/** The heroes who go into a room with the party. It says who stays out. */
export function* heroesToAdd(scene: Scene): Rolling<string[]> {
  const outside = heroIds(scene).filter((id) => !isInFight(scene, id) && !isDead(scene, id));
  const removed = outside.filter((id) => scene.fight.removed?.includes(id));
  if (removed.length > 0)
    yield* aside(`Still out of the order: ${listed(removed.map((id) => nameOf(scene, id)))}. Add hero changes that.`);
  const joining = outside.filter((id) => !removed.includes(id));
  return yield* withoutThoseInTown(scene, joining);
}

/** If the leaver had the turn, and shared it with nobody who lives, the next one begins. */
function* passIfLeft(before: Scene, scene: Scene, id: string): Rolling<Scene> {
  const isOver = hasTheTurn(before, id) && living(scene, holdersOf(scene)).length === 0;
  return isOver && nextUp(scene) ? yield* passTurn(scene) : scene;
}

/** A hero who leaves and comes back has still had this round's turn. */
function* dropAlly(start: Scene, id: string, forget: boolean): Rolling<Scene> {
  const { seats, round, guests, removed } = start.fight;
  const fought = round > 0 && start.creatures.has(id);
  if (fought) yield* say(`${nameOf(start, id)} is out of the fight, and takes no share of its loot.`);
  return changeFight(fought ? yield* deliver(start, { to: id, impact: FIGHT_OVER }) : start, {
    seats: seats.filter((each) => each !== id),
    mustered: true,
    removed: isHeroAt(start, id) ? [...new Set(removed).add(id)] : removed,
    guests: forget ? guests.filter((guest) => guest.id !== id) : guests,
  });
}

/** A slain foe still counts toward the loot. */
export function* remove(start: Scene, id: string, forget = false): Rolling<Scene> {
  const name = nameOf(start, id) || (yield* refuse('That one has already left the fight.'));
  const [verb, done] = forget ? ['Forget', 'forgotten'] : ['Remove', 'removed'];
  yield* report({ what: `${verb} ${name}`, headline: `${name} ${done}` });
  const foe = foeAt(start, id);
  const scene = yield* foe
    ? dropFoe(start, id, isDead(start, id) ? kindAsCalled(foe) : undefined)
    : dropAlly(start, id, forget);
  if (hasTheTurn(start, id)) yield* say(`${name} has left the fight.`);
  return yield* passIfLeft(start, scene, id);
}

export function* rout(start: Scene, id: string, how: 'flee' | 'yield'): Rolling<Scene> {
  const foe = foeAt(start, id);
  if (!foe || foe.summoned || !isInFight(start, id)) return yield* refuse('Only a foe in the fight can do that.');
  if (isDead(start, id)) yield* refuse(`${foe.name} is dead.`);
  const what = `${foe.name} ${how}s`;
  yield* report({ what, headline: what, tone: 'good' });
  return yield* passIfLeft(start, yield* giveUpFight(start, id, how === 'flee' ? 'fled' : 'yielded'), id);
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
  if (!start.fight.turn?.holders.includes(id)) return scene;
  yield* say(`${name} has left the table${pass ? '' : ', so the turn can pass'}.`);
  return pass && nextUp(scene) ? yield* passTurn(scene) : scene;
}

// The GM's notes on players who are not linked.

function* requireGuest(scene: Scene, id: string): Rolling<Guest> {
  return guestAt(scene, id) ?? (yield* refuse('That player has left the table.'));
}

export const withGuest = (scene: Scene, guest: Guest): Scene =>
  changeFight(scene, { guests: scene.fight.guests.map((each) => (each.id === guest.id ? guest : each)) });

/** Remembers a player on another phone, or corrects one. A new one also joins the fight. */
export function* saveGuest(scene: Scene, typed: Guest): Rolling<Scene> {
  const guest = { ...typed, name: yield* insist(readName(typed.name)) };
  const { guests } = scene.fight;
  const known = guestAt(scene, guest.id);
  if (known) {
    yield* report({ what: `Edit ${guest.name}`, headline: `${guest.name} saved` });
    const { HP } = guest;
    const damage = HP && Math.min(known.down ? HP : (known.damage ?? 0), HP);
    return withGuest(scene, { ...known, ...guest, HP, damage, down: known.down || (!!HP && damage === HP) });
  }
  if (guests.length >= MOST_COMBATANTS) yield* refuse(`The Table remembers ${MOST_COMBATANTS} players at most.`);
  return yield* addAllies(changeFight(scene, { guests: [...guests, guest] }), [guest.id]);
}

/** One who gets up again has 1 hit point, until the GM notes more. */
export function* toggleGuestState(scene: Scene, id: string, state: Ailment | 'down'): Rolling<Scene> {
  const guest = yield* requireGuest(scene, id);
  const { name, HP, down, ailments = [] } = guest;
  const was = state === 'down' ? down : ailments.includes(state);
  const what = `${name} is ${was ? 'no longer ' : ''}${state === 'down' ? state : AFFLICTED[state]}`;
  yield* report({ what, headline: what, tone: was ? 'good' : 'bad' });
  if (state === 'down') return withGuest(scene, { ...guest, down: !down, damage: HP && HP - Number(down === true) });
  const toggled = AILMENTS.filter((each) => ailments.includes(each) !== (each === state));
  return withGuest(scene, { ...guest, ailments: toggled });
}

export function* changeGuestHealth(scene: Scene, id: string, amount: number, hurts: boolean): Rolling<Scene> {
  const guest = yield* requireGuest(scene, id);
  const { name, damage: before = 0 } = guest;
  yield* report({ who: name, what: `${hurts ? 'Hurt' : 'Heal'} ${amount}` });
  yield* insist(checkRange(hurts ? 'Damage' : 'Healing', amount, RANGES.amount));
  const HP = guest.HP ?? (yield* refuse(`Give ${name} hit points first.`));
  const damage = clamp(before + (hurts ? amount : -amount), 0, HP);
  if (damage === before) yield* refuse(`${name} is ${hurts ? 'down' : 'unhurt'}.`);
  yield* headline(hurts ? `${amount} damage` : `Healed ${before - damage}`, hurts ? 'bad' : 'good');
  yield* say(damage === HP ? `${name} is down.` : `${name} has ${HP - damage} of ${HP} hit points.`);
  return withGuest(scene, { ...guest, damage, down: damage === HP });
}
