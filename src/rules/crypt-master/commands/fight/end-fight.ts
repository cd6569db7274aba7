// The end of the Table's fight.

import { checkRange, counted, grouped, listed, span } from '../../../basics';
import { forbid, insist, type Rolling, refuse, roll } from '../../../dice/rolling';
import { happened, offer, report, say, sayFirst } from '../../../results/telling';
import { type Cause, FIGHT_OVER, type MarkOf, NO_FIGHT, RANGES, type Reward } from '../../model';
import type { Hoard, Spoils } from '../../queries';
import { carrierFor, entrantsOf, isDead, living, shareOf, spoilsOf, treasureWon } from '../../queries';
import { enemiesStanding, enemiesUnbeaten, hasFallen, isRouted, isWonOver } from '../../queries/fight-state';
import { change, foeAt, foeIds, foesOf, guestAt, has, isWithoutGm, lurkerIds, note, without } from '../../scene';
import { changeRun, isCleared, noteGone, noteLeft, openPlaces, placeNow, roomName, treasureId } from '../../scene/runs';
import type { Scene } from '../../scene/scene';
import { giftText } from '../../traits/marks';
import { combatants, fightersOf } from '../../turn/order';
import { requireAnswered } from '../../turn/waiting';
import { deliver, deliverToEach } from '../impacts/deliver';
import { giveUpFight, returnStolen } from './foes-leaving';

function* rollGold(hoards: readonly Hoard[]): Rolling<number> {
  let gold = 0;
  for (const { from, notation, dice } of hoards) {
    let found = dice.bonus;
    for (const { count, sides, sign } of dice.terms)
      found += sign * (yield* roll(`gold/${notation}`, count, sides, `Gold from ${from}`)).total;
    gold += Math.max(0, found);
  }
  return gold;
}

const USUAL_PARTIES = span(2, 5);
const FALLEN = 'The party has fallen';

/** Adds to what the adventure in play has brought the party. */
function withWinnings(scene: Scene, gold: number, exp: number): Scene {
  const { key = '', adventure } = placeNow(scene) ?? {};
  return changeRun(scene, key, { gold: (adventure?.run?.gold ?? 0) + gold, exp: (adventure?.run?.exp ?? 0) + exp });
}

/** Rolls the gold and hands out the shares. With a `cause` other than the fight's end, the headline is left to that. */
export function* pay(start: Scene, { hoards, exp, items, sharers }: Spoils, cause?: Cause): Rolling<Scene> {
  const gold = yield* rollGold(hoards);
  if (gold + exp + items.length === 0) return start;
  const sums = [gold && `${grouped(gold)} GP`, exp && `${grouped(exp)} EXP`].filter((part) => part !== 0);
  const [headline = 'Treasure', total] = sums;
  // Showing many gold dice would leave no room for the shares.
  yield* report(cause ? { total: listed(sums) || undefined } : { headline, total, tone: 'good', rolls: [] });
  const share = (ways: number, place: number): MarkOf<'gift'> => ({
    do: 'gift',
    gold: gold ? shareOf(gold, ways, place) : undefined,
    exp: exp ? shareOf(exp, ways, place) : undefined,
  });
  if (sharers.length === 0) {
    for (const ways of gold + exp > 0 ? USUAL_PARTIES : [])
      yield* say(`Split ${ways} ways: ${giftText(share(ways, ways))} each.`);
    if (items.length > 0) yield* say(`To hand out: ${giftText({ items })}.`);
  }
  // One hero's share would otherwise be the only line in view, and pass for the whole.
  if (sharers.length > 1 && gold + exp > 0) yield* say(`Shared among ${sharers.length}.`);
  let scene = withWinnings(start, gold, exp);
  for (const [place, to] of sharers.entries()) {
    const theirs = items.filter((item) => item.to === to).map(({ item, name, count }) => ({ item, name, count }));
    const gifts = new Map<string, MarkOf<'gift'>>(gold + exp > 0 ? [[to, share(sharers.length, place)]] : []);
    const carrier = carrierFor(scene, to);
    if (theirs.length > 0) gifts.set(carrier, { do: 'gift', ...gifts.get(carrier), items: theirs });
    for (const [taker, gift] of gifts)
      scene = yield* deliver(scene, { to: taker, impact: { ...(cause ?? FIGHT_OVER), marks: [gift] } });
  }
  return scene;
}

/** Foes that were added to the open room's fight become that room's. */
function withWanderers(start: Scene): Scene {
  const place = placeNow(start);
  let scene = start;
  for (const id of place ? [...foeIds(start), ...lurkerIds(start)] : []) {
    const foe = foeAt(start, id);
    if (!place || !foe || foe.from || foe.summoned) continue;
    const { key, room } = place;
    const from = { adventure: key, id: `wandering/${id}` };
    const added = entrantsOf([foe]).map((entrant) => ({ room: room.id, foe: { ...entrant, id: from.id } }));
    const wandering = [...(scene.adventures?.get(key)?.run?.wandering ?? []), ...added];
    scene = changeRun(change(scene, id, { from }), key, { wandering });
  }
  return scene;
}

/** Notes in their rooms who is dead, how the others are, and what treasure has gone. */
function withRoomsNoted(start: Scene, tookTreasure: boolean): Scene {
  const dead = foeIds(start).filter((id) => isDead(start, id));
  let scene = noteGone(noteLeft(start, living(start, foeIds(start))), dead);
  for (const { key, adventure, room } of openPlaces(start)) {
    // The foes of a fight from format 2 do not say which room they are from.
    const untold = has(adventure, 'opened', room.id) || enemiesStanding(start) > 0 ? [] : room.foes;
    const gone = untold.map(({ id }) => id);
    scene = note(note(scene, key, 'opened', [room.id]), key, 'gone', gone);
    if (tookTreasure && room.treasure) scene = note(scene, key, 'done', [treasureId(room)]);
  }
  return scene;
}

function* sayHowItEnded(start: Scene, scene: Scene): Rolling<void> {
  const standing = enemiesStanding(start);
  if (hasFallen(start)) {
    yield* report({ headline: FALLEN, total: undefined, tone: 'bad' });
    yield* sayFirst('Nobody is left to take the loot.');
    if (placeNow(scene)) yield* offer('End the adventure', { on: 'fight', type: 'end-adventure' });
  } else if (standing > 0) yield* say(`Nothing for the ${counted(standing, 'foe')} still standing.`);
  else if (spoilsOf(start).slain.length > 0) {
    for (const { adventure, room } of openPlaces(scene))
      if (isCleared(scene.book, adventure, room)) yield* say(`${roomName(adventure, room)} is cleared.`);
  }
}

/** Pays the loot and clears the foes. The party stays in the order, and in its room with whatever is hidden there. */
export function* endTableFight(running: Scene, reward: Reward = {}): Rolling<Scene> {
  yield* report({ what: 'End fight', headline: 'The fight is over', topic: 'rule/experience' });
  const { seats, numbered, round, treasure, rooms, serial = 0 } = running.fight;
  if (seats.length + numbered.length + round === 0 && !treasure && !rooms) yield* refuse('No fight is running.');
  yield* requireAnswered(running);
  yield* happened({ type: 'fight-ended' });
  let start = running;
  for (const id of living(running, foeIds(running))) {
    if (isRouted(running, id)) start = yield* giveUpFight(start, id, 'fled');
    else if (isWonOver(running, id) && enemiesUnbeaten(running) === 0) start = yield* giveUpFight(start, id, 'yielded');
  }
  // The foes of a fight from format 2 are its room's own, and do not say so.
  if (openPlaces(start).every(({ adventure, room }) => has(adventure, 'opened', room.id))) start = withWanderers(start);
  yield* insist(checkRange('Gold', reward.gold ?? 0, RANGES.purse));
  yield* insist(checkRange('EXP', reward.exp ?? 0, RANGES.purse));
  const spoils = spoilsOf(start, reward);
  const stray = spoils.items.find(({ to }) => to && !spoils.sharers.includes(to));
  if (stray) yield* refuse(`Choose someone in the fight to take the ${stray.name}.`);
  const foes = foeIds(start);
  let scene = yield* pay(start, spoils);
  for (const id of hasFallen(start) ? [] : foes.filter((each) => isDead(start, each)))
    scene = yield* returnStolen(scene, id);
  scene = withRoomsNoted(scene, !reward.leaveTreasure && treasureWon(start) !== undefined);
  yield* sayHowItEnded(start, scene);
  const known = fightersOf(start).filter((id) => !guestAt(start, id));
  scene = yield* deliverToEach(scene, known, hasFallen(start) ? { ...FIGHT_OVER, name: FALLEN } : FIGHT_OVER);
  const party = combatants(start).filter((id) => !foes.includes(id));
  const place = placeNow(scene);
  const here = place ? foesOf(place.adventure, place.room) : [];
  const strays = lurkerIds(start).filter((id) => !here.some((foe) => foe.id === foeAt(start, id)?.from?.id));
  const { guests, veiled, dark, removed, notes, foesByApp, waiting, turnsSent, quest } = start.fight;
  const { onScreen, board, chronicle } = start.fight;
  const kept = { guests, veiled, dark, removed, notes, foesByApp, waiting, turnsSent, quest, onScreen, chronicle };
  const seated = { seats: party, mustered: party.length > 0 || undefined, serial: serial + 1 };
  const where = { rooms: rooms?.slice(-1), board: rooms && board };
  return { ...without(scene, [...foes, ...strays]), fight: { ...NO_FIGHT, ...kept, ...seated, ...where } };
}

/** End fight, as a tap. With no GM, only running away or winning ends one. */
export function* endFightByHand(scene: Scene, reward?: Reward): Rolling<Scene> {
  yield* report({ what: 'End fight' });
  if (isWithoutGm(scene) && enemiesUnbeaten(scene) > 0 && !hasFallen(scene))
    yield* forbid('A foe is still standing. Defeat it, or run away from the Table’s menu.');
  return yield* endTableFight(scene, reward);
}
