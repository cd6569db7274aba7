import type { Rolling } from '../../../dice/rolling';
import { insist, offer, refuse, report, roll, say, sayFirst } from '../../../dice/rolling';
import { span } from '../../../parts';
import { checkRange } from '../../../typed-input';
import { counted, grouped } from '../../../wording';
import { giftText } from '../../kinds/marks';
import type { Reward } from '../../model/commands';
import { NO_FIGHT } from '../../model/creature';
import type { Cause, MarkOf } from '../../model/impact';
import { FIGHT_OVER } from '../../model/impact';
import { RANGES } from '../../model/vocabulary';
import type { Hoard, Spoils } from '../../queries/spoils';
import { enemiesStanding, hasFallen, shareOf, spoilsOf, treasureWon } from '../../queries/spoils';
import { isDead, living } from '../../queries/stats';
import { carrierFor } from '../../queries/takers';
import {
  changeRun,
  has,
  isCleared,
  note,
  noteGone,
  noteLeft,
  openPlaces,
  placeNow,
  roomName,
  treasureId,
} from '../../scene/runs';
import type { Scene } from '../../scene/scene';
import { foeAt, foeIds, guestAt, lurkerIds, without } from '../../scene/scene';
import { combatants, fightersOf } from '../../turn/order';
import { deliver } from '../impacts/deliver';
import { returnStolen } from './theft';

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

/** Adds to what the adventure in play has brought the party. */
function withWinnings(scene: Scene, gold: number, exp: number): Scene {
  const { key = '', adventure } = placeNow(scene) ?? {};
  return changeRun(scene, key, { gold: (adventure?.run?.gold ?? 0) + gold, exp: (adventure?.run?.exp ?? 0) + exp });
}

/** Rolls the gold and hands out the shares. With a `cause` other than the fight's end, the headline is left to that. */
export function* pay(start: Scene, { hoards, exp, items, sharers }: Spoils, cause?: Cause): Rolling<Scene> {
  const gold = yield* rollGold(hoards);
  if (gold + exp + items.length === 0) return start;
  // Showing many gold dice would leave no room for the shares.
  const [headline = 'Treasure', total] = [gold && `${grouped(gold)} GP`, exp && `${grouped(exp)} EXP`].filter(
    (part) => part !== 0,
  );
  yield* report(
    cause
      ? { total: giftText({ gold: gold || undefined, exp: exp || undefined }) || undefined }
      : { headline, total, tone: 'good', rolls: [] },
  );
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
  let scene = withWinnings(start, gold, exp);
  for (const [place, to] of sharers.entries()) {
    const theirs = items.filter((item) => item.to === to).map(({ item, name, count }) => ({ item, name, count }));
    const gifts = new Map<string, MarkOf<'gift'>>(gold + exp > 0 ? [[to, share(sharers.length, place)]] : []);
    const carrier = carrierFor(scene, to);
    if (theirs.length > 0) gifts.set(carrier, { do: 'gift', ...gifts.get(carrier), items: theirs });
    for (const [taker, gift] of gifts)
      ({ scene } = yield* deliver(scene, { to: taker, impact: { ...(cause ?? FIGHT_OVER), marks: [gift] } }));
  }
  return scene;
}

/** Notes in their rooms who is dead, how the others are, and what treasure has gone. */
function withRoomsNoted(start: Scene, tookTreasure: boolean): Scene {
  let scene = noteGone(
    noteLeft(start, living(start, foeIds(start))),
    foeIds(start).filter((id) => isDead(start, id)),
  );
  for (const { key, adventure, room } of openPlaces(start)) {
    // The foes of a fight from format 2 do not say which room they are from.
    const untold = has(adventure, 'opened', room.id) || enemiesStanding(start) > 0 ? [] : room.foes;
    scene = note(
      note(scene, key, 'opened', [room.id]),
      key,
      'gone',
      untold.map(({ id }) => id),
    );
    if (tookTreasure && room.treasure) scene = note(scene, key, 'done', [treasureId(room)]);
  }
  return scene;
}

function* sayHowItEnded(start: Scene, scene: Scene): Rolling<void> {
  const standing = enemiesStanding(start);
  if (hasFallen(start)) {
    yield* report({ headline: 'The party has fallen', total: undefined, tone: 'bad' });
    yield* sayFirst('Nobody is left to take the loot.');
    if (placeNow(scene)) yield* offer('End the adventure', { on: 'fight', type: 'end-adventure' });
  } else if (standing > 0) yield* say(`Nothing for the ${counted(standing, 'foe')} still standing.`);
  else if (spoilsOf(start).slain.length > 0) {
    for (const { adventure, room } of openPlaces(scene))
      if (isCleared(scene.book, adventure, room)) yield* say(`${roomName(adventure, room)} is cleared.`);
  }
}

/** Pays the loot and clears the foes. The party stays in the order, and in its room with whatever is hidden there. */
export function* endTableFight(start: Scene, reward: Reward = {}): Rolling<Scene> {
  yield* report({ what: 'End fight', headline: 'The fight is over', topic: 'rule/experience' });
  const { seats, numbered, round, treasure, guests, veiled, dark, rooms, serial = 0 } = start.fight;
  if (seats.length + numbered.length + round === 0 && !treasure && !rooms) yield* refuse('No fight is running.');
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
  for (const to of fightersOf(start).filter((id) => !guestAt(start, id)))
    ({ scene } = yield* deliver(scene, { to, impact: FIGHT_OVER }));
  const { removed, notes, foesByApp } = start.fight;
  const party = combatants(start).filter((id) => !foes.includes(id));
  const here = placeNow(start)?.room.foes ?? [];
  const strays = lurkerIds(start).filter((id) => !here.some((foe) => foe.id === foeAt(start, id)?.from?.id));
  const kept = { seats: party, mustered: party.length > 0 || undefined, guests, veiled, dark, rooms: rooms?.slice(-1) };
  return {
    ...without(scene, [...foes, ...strays]),
    fight: { ...NO_FIGHT, ...kept, removed, notes, foesByApp, serial: serial + 1 },
  };
}
