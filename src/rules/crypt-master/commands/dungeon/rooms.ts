import { capitalized, counted, listed } from '../../../basics';
import { choose, done, forbid, freshId, type Rolling, refuse } from '../../../dice/rolling';
import { aside, asPart, happened, report, say, send } from '../../../results/telling';
import { CHASM, fieldOf, hasFlag, ICE, indexOf, isOn, ROCK } from '../../board/field';
import { freeSquareNear, withPieceAt } from '../../board/setting-out';
import { EXIT_COUNT } from '../../dungeon/endings';
import { EXIT_NAMES, featuresOf, isExitKnown, isLocked } from '../../dungeon/features';
import { floorTraps } from '../../dungeon/room-board';
import { guestsInFight } from '../../forecasts/targets';
import { beyond, endOf, exitsFrom, touches } from '../../map/exits';
import { isSame, minus, squareName } from '../../map/squares';
import { ELSEWHERE, type Exit, type OrderOf, type RoomRef, type Square } from '../../model';
import { enemiesStanding, hasFight, isDead } from '../../queries';
import type { Place, Scene } from '../../scene';
import { isInTheDark } from '../../scene';
import {
  changeAdventure,
  changeRun,
  forgotten,
  has,
  isEncounter,
  isLurking,
  note,
  placeNow,
  placeOf,
  roomName,
  waitingFoes,
  withDarkness,
} from '../../scene/runs';
import { changeFight, foeAt, heroIds, isInFight, isWithoutGm, nameOf, subjectOf } from '../../scene/scene';
import { fightersOf } from '../../turn/order';
import { hindranceOf } from '../../turn/state';
import { foesText } from '../../wording/room-text';
import { addAllies, bringOnQuest, heroesToAdd } from '../fight/combatants';
import { endTableFight } from '../fight/end-fight';
import { withoutRounds } from '../fight/joining';
import { bringFoes, countDown, livingParty, markAll, outOfRoom, requirePlace } from './outcomes';
import { bringToLight, hasMageSight, secretExits, spring, springGuards } from './settling';

// What only the phone that runs the fight does to the board: it moves the pieces, and knows what they tread on.

export function* chooseBoard(scene: Scene, onScreen: boolean): Rolling<Scene> {
  const what = onScreen ? 'Play on screen' : 'Play with miniatures';
  yield* report({ what, headline: what, topic: 'rule/movement' });
  if (scene.fight.round > 0 && enemiesStanding(scene) > 0) yield* forbid('That can be changed between fights.');
  const key = isWithoutGm(scene) ? placeNow(scene)?.key : undefined;
  return changeFight(key ? changeRun(scene, key, { onScreen }) : scene, { onScreen });
}

export function* placePiece(scene: Scene, id: string, at: Square): Rolling<Scene> {
  const name = nameOf(scene, id);
  yield* report({ what: `Place ${name}`, headline: `${name} is at ${squareName(at)}` });
  const field = fieldOf(scene);
  if (!field || !isInFight(scene, id)) return yield* refuse('That one is not on the board.');
  const other = field.pieces[indexOf(field, at)];
  if (!isOn(field, at) || hasFlag(field, indexOf(field, at), ROCK | ICE)) yield* refuse('That square is solid.');
  if (other && other !== id) yield* refuse(`${nameOf(scene, other)} stands there.`);
  if (hasFlag(field, indexOf(field, at), CHASM) && !foeAt(scene, id)?.kind.flies) yield* forbid('That is a chasm.');
  return withPieceAt(scene, id, at);
}

function standNear(scene: Scene, id: string, square: Square): Square {
  const field = fieldOf(scene);
  return (field && freeSquareNear(field, square, (index) => (field.pieces[index] ?? id) !== id)) ?? square;
}

/** Ends a move on this square, or the nearest free one. A linked hero's phone is told so, with the `rest` of the way. */
function* halt(scene: Scene, id: string, square: Square, rest: Square[]): Rolling<Scene> {
  const [at, board] = [standNear(scene, id, square), scene.fight.board?.id ?? ''];
  const words = `Tell ${nameOf(scene, id)}: the move is halted at ${squareName(at)}.`;
  if (scene.remote.has(id))
    yield* send({ to: id, command: { on: 'creature', actor: id, type: 'halted', board, path: rest }, words });
  return withPieceAt(scene, id, at);
}

/**
 * Springs each trap on the way, until one stops the walker or its square turns out to be taken, and shows a Wizard the
 * secret doors within a square of the way.
 */
export function* afterWalk(start: Scene, id: string, way: readonly Square[], isTaken = false): Rolling<Scene> {
  const place = start.fight.rooms && placeNow(start);
  const traps = !place || foeAt(start, id)?.kind.flies ? [] : floorTraps(place);
  let scene = start;
  let path = way;
  for (const [step, square] of way.entries()) {
    const trodden = traps.filter(({ at }) => step > 0 && isSame(at, square));
    for (const trap of trodden)
      if (place && !isDead(scene, id)) scene = yield* asPart(spring(scene, place, trap, [id]));
    // What a trap does to a linked hero is settled on its own phone, which then sends the rest of the way.
    const isTrapped = trodden.length > 0 && (scene.remote.has(id) || hindranceOf(scene, id, 'move'));
    const isBlocked = isTaken && step > 0 && step === way.length - 1;
    if (!isTrapped && !isBlocked) continue;
    scene = yield* halt(scene, id, square, isBlocked ? [] : way.slice(step));
    path = way.slice(0, step + 1);
    break;
  }
  if (!place || !hasMageSight(scene, id)) return scene;
  const { key, adventure, room } = place;
  const isNear = (door?: Square): boolean =>
    path.some((at) => door && minus(at, door).every((by) => Math.abs(by) <= 1));
  const doors = exitsFrom(adventure, room.id).flatMap((exit) =>
    secretExits(place).includes(exit.id) && isNear(endOf(adventure, exit, room)?.at) ? exit.id : [],
  );
  const cause = { name: 'Mage Sight', origin: 'table', topic: 'ability/mage-sight' } as const;
  return doors.length > 0 ? yield* bringToLight(scene, place, { key, room: room.id, cause, by: id }, doors) : scene;
}

/** A linked hero has walked. If someone has since taken its square, it stops on the nearest free one. */
export function* hearWalk(scene: Scene, { id, board, path }: OrderOf<'walked'>): Rolling<Scene> {
  const end = path.at(-1);
  yield* report({ who: nameOf(scene, id), what: 'Move', headline: 'Too late: that is no longer on the board' });
  if (!end || scene.fight.board?.id !== board || !scene.remote.has(id) || foeAt(scene, id)) return scene;
  const at = standNear(scene, id, end);
  yield* report({ headline: `To ${squareName(at)}` });
  yield* happened({ type: 'walked', who: subjectOf(scene, id), path: isSame(at, end) ? path : [...path, at] });
  return yield* afterWalk(withPieceAt(scene, id, at), id, path, !isSame(at, end));
}

// What the GM does to the open room without a roll.

export function* setByHand(scene: Scene, { type, id }: OrderOf<'show' | 'unlock' | 'reset'>): Rolling<Scene> {
  const { key, adventure, room } = yield* requirePlace(scene);
  const feature = featuresOf(adventure, room).find((each) => each.id === id);
  const exit = exitsFrom(adventure, room.id).find((each) => each.id === id);
  const name = feature?.name ?? (exit ? `the ${EXIT_NAMES[exit.kind]}` : yield* refuse('That is not in this room.'));
  const words = { show: ['Reveal', 'revealed'], unlock: ['Unlock', 'unlocked'], reset: ['Reset', 'as it was'] };
  const [verb, done] = words[type];
  yield* report({ what: `${verb} ${name}`, headline: `${capitalized(name)}: ${done}` });
  if (type !== 'reset') return note(scene, key, type === 'show' ? 'found' : 'unlocked', [id]);
  const ids = [id, ...(feature?.success?.opens ?? [])];
  return changeAdventure(scene, key, (each) =>
    forgotten(forgotten(each, ['found'], [id]), ['done', 'missed', 'failed', 'closed', 'unlocked'], ids),
  );
}

/** Ruling 55: between fights, turns pass for the whole party. */
export function* passTime(scene: Scene, turns: number): Rolling<Scene> {
  const name = `${counted(turns, 'turn')} ${turns === 1 ? 'passes' : 'pass'}`;
  const topic = 'rule/turns';
  yield* report({ what: `Pass ${counted(turns, 'turn')}`, headline: name, topic });
  if (enemiesStanding(scene) > 0) yield* refuse('In a fight, each takes a turn in order.');
  return yield* markAll(scene, livingParty(scene), { name, origin: 'table', topic }, { do: 'time', turns });
}

// Going from room to room.

/** A fight that is won is paid on the way out. One that is not can be left, or carried into the next room. */
function* leave(scene: Scene, name: string, setsOut: boolean): Rolling<Scene> {
  if (!hasFight(scene)) return outOfRoom(scene);
  const left = placeNow(scene)?.adventure;
  if (enemiesStanding(scene) > 0 && setsOut && left && !isEncounter(left))
    yield* forbid(`A fight is running in ${left.name}. Overrule ends it and its quest, and starts this adventure.`);
  else if (enemiesStanding(scene) > 0) {
    const way = yield* choose('running-fight', `Open ${name}: a fight is still running`, [
      { id: 'end', label: 'End it first', detail: 'foes still standing stay where they are' },
      { id: 'join', label: 'Make it one fight', detail: 'the foes of both' },
    ]);
    if (way !== 'end') return scene;
  }
  return outOfRoom(yield* endTableFight(scene));
}

function* whoLeads(scene: Scene): Rolling<string> {
  const options = livingParty(scene).map((id) => ({ id, label: nameOf(scene, id) }));
  const [first] = options;
  return (options.length > 1 && (yield* choose('leader', 'Who goes first?', options))) || (first?.id ?? ELSEWHERE);
}

function* passThrough(scene: Scene, from: Place, exit: Exit, leader?: string): Rolling<Scene> {
  const { key, adventure } = from;
  if (isLocked(adventure, exit))
    yield* forbid(`The ${EXIT_NAMES[exit.kind]} ${exit.kind === 'stairs' ? 'are' : 'is'} locked.`);
  const found = note(scene, key, 'found', exit.secret ? [exit.id] : []);
  const opened = note(found, key, 'unlocked', exit.locked ? [exit.id] : []);
  return yield* springGuards(opened, from, [exit.id], () => (leader ? done(leader) : whoLeads(scene)));
}

/** The easiest exit to a room from the open one or, failing that, from any that the party has opened. */
function wayTo(from: Place | undefined, { key, adventure, room }: Place): Exit | undefined {
  if (from?.key !== key) return undefined;
  const effort = (exit: Exit): number =>
    4 * Number(isLocked(adventure, exit)) +
    2 * Number(!isExitKnown(adventure, exit)) +
    Number(!touches(exit, from.room.id));
  const ways = exitsFrom(adventure, room.id).filter(
    (exit) =>
      touches(exit, from.room.id) ||
      (!has(adventure, 'opened', room.id) && has(adventure, 'opened', beyond(exit, room.id))),
  );
  return ways.sort((a, b) => effort(a) - effort(b))[0];
}

/** Ruling 63: starting an adventure begins a new quest for the party. Those who died on the last one stay behind. */
function* setOut(start: Scene): Rolling<Scene> {
  const party = heroIds(start).filter((id) => !start.fight.removed?.includes(id));
  const seats = start.fight.seats.filter((id) => !party.includes(id) || !isDead(start, id));
  const guests = guestsInFight(start).map((id) => nameOf(start, id));
  if (guests.length > 0) yield* aside(`Tell ${listed(guests)}: press New quest.`);
  return yield* bringOnQuest(changeFight(start, { seats, quest: yield* freshId() }), party);
}

/** The party enters, and whatever foes are left there join the order. The GM may open any room, by any way or none. */
export function* openRoom(start: Scene, ref: RoomRef, through?: Exit, leader?: string): Rolling<Scene> {
  const target = placeOf(start, ref) ?? (yield* refuse('That room is no longer in the adventure.'));
  const { key, adventure, room } = target;
  const name = roomName(adventure, room);
  const words = { what: `Open ${name}`, headline: name, topic: 'rule/initiative' };
  yield* report(words);
  const from = placeNow(start);
  const isHere = from?.key === key && from.room === room;
  if (isHere && waitingFoes(start, target).length === 0) yield* refuse(`${name} is already open, on the Table.`);
  const exit = isHere ? undefined : (through ?? wayTo(from, target));
  let scene = from && exit ? yield* passThrough(start, from, exit, leader) : start;
  const setsOut = from?.key !== key && !adventure.run?.opened?.length && !isEncounter(adventure);
  if (!isHere) scene = yield* leave(scene, name, setsOut);
  if (setsOut) scene = yield* setOut(scene);
  scene = withoutRounds(scene);
  const others = (scene.fight.rooms ?? []).filter((each) => each.adventure !== key || each.id !== room.id);
  scene = changeFight(note(scene, key, 'opened', [room.id]), { rooms: [...others, ref] });
  const joining = yield* heroesToAdd(scene);
  if (joining.length > 0) scene = yield* asPart(addAllies(scene, joining));
  scene = withDarkness(changeRun(scene, key, { at: room.id, ending: undefined, eye: undefined }));
  const place = placeOf(scene, ref) ?? target;
  const foes = waitingFoes(scene, place);
  scene = yield* bringFoes(scene, place, foes);
  const seen = foes.filter((foe) => !isLurking(scene.book, place.adventure, foe));
  yield* report({ ...words, total: undefined, tone: 'plain' });
  if (fightersOf(scene).length === 0) yield* say('Nobody is here to fight yet: use Add hero, or host a table.');
  else yield* say(seen.length > 0 ? `You face ${foesText(seen)}.` : 'No foe is in sight.');
  if (heroIds(scene).some((id) => isInTheDark(scene, id)))
    yield* say('It is dark: with no light, heroes attack with one die fewer and search at −2.');
  return exit ? yield* countDown(scene, key, EXIT_COUNT) : scene;
}

/** Takes an exit that the players can see. With no `leader`, it asks for one if there is a trap. */
export function* goThrough(scene: Scene, exitId: string, leader?: string): Rolling<Scene> {
  const { key, adventure, room } = yield* requirePlace(scene);
  const exit =
    exitsFrom(adventure, room.id).find((each) => each.id === exitId && isExitKnown(adventure, each)) ??
    (yield* refuse('This room has no such exit.'));
  if (isLocked(adventure, exit)) yield* refuse('That way is locked.');
  return yield* openRoom(scene, { adventure: key, id: beyond(exit, room.id) }, exit, leader);
}
