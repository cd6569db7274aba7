// What is wrong with an adventure, as sentences for whoever is writing it. None stops it from being played.

import { listed } from '../../basics';
import { type Book, kindOf } from '../book';
import { beyond, endsIn, exitsFrom, exitsOf, isBarred, joinsSameRooms, roomsFrom, waysThrough } from '../map/exits';
import { fitsBoard, isFloor, isInside, isSame, overlaps, plus, SIDES, STEPS, squareName } from '../map/squares';
import type { Adventure, Exit, Feature, Layout, Room, Square } from '../model';
import { isLurking, roomName } from '../scene';
import { barredText, exitText, thingName } from './descriptions';
import { idsIn, linksIn, nameOfThing, openedByFeatures } from './links';

/** The squares that can be walked to from this one, by their names. */
function walkableFrom(layout: Layout, start: Square): Set<string> {
  const closed = new Set(layout.rock?.map(squareName));
  const reached = new Map([[squareName(start), start]]);
  for (const square of reached.values())
    for (const next of SIDES.map((side) => plus(square, STEPS[side])))
      if (isInside(layout, next) && !closed.has(squareName(next))) reached.set(squareName(next), next);
  return new Set(reached.keys());
}

/** The party must be able to walk between its starting squares, the exits and the foes. */
function rockFault(adventure: Adventure, room: Room, layout: Layout): string | undefined {
  const places = [
    ...endsIn(adventure, room).map(({ exit, at }) => ({ name: `the ${exitText(adventure, exit, room.id)}`, at })),
    ...(layout.start ?? []).map((at) => ({ name: 'a starting square', at })),
    ...room.foes.map((foe) => ({ name: nameOfThing(foe), at: foe.at })),
  ].flatMap(({ name, at }) => (at && isFloor(layout, at) ? { name, at } : []));
  const [first] = places;
  if (!first || !layout.rock?.length) return undefined;
  const reached = walkableFrom(layout, first.at);
  const cutOff = places.find(({ at }) => !reached.has(squareName(at)));
  return cutOff && `In ${roomName(adventure, room)}, rock cuts ${cutOff.name} off from ${first.name}.`;
}

function mapFaults(adventure: Adventure, room: Room, index: number): string[] {
  const { layout } = room;
  if (!layout) return [];
  const name = roomName(adventure, room);
  const stairs = endsIn(adventure, room).filter(({ side }) => !side);
  const things = [...room.foes, ...stairs].flatMap(({ at }) => (at ? [at] : []));
  const overlapped = adventure.rooms.slice(0, index).filter((other) => other.layout && overlaps(layout, other.layout));
  return [
    !fitsBoard(layout) && `${name} runs off the board.`,
    ...overlapped.map((other) => `${name} overlaps ${roomName(adventure, other)}.`),
    [...room.foes, ...room.features].some(({ at }) => at && !isFloor(layout, at)) &&
      `Something in ${name} is not on its floor.`,
    things.some((at, place) => things.slice(0, place).some((other) => isSame(other, at))) &&
      `Two things in ${name} share a square.`,
    rockFault(adventure, room, layout),
  ].filter((fault) => typeof fault === 'string');
}

/** The features that can be tried until they work, and that no other choice can take away. */
function certainFeatures({ rooms }: Adventure): Set<string> {
  const features = rooms.flatMap((room) => room.features);
  const outcomes = features.flatMap(({ success, failure }) => [success, failure]);
  const closed = new Set(outcomes.flatMap((outcome) => (outcome?.ending ? [] : (outcome?.closes ?? []))));
  const isPassing = ({ when }: Feature): boolean => when === 'fight' || when === 'last-foe';
  const isRisky = ({ id, kind, once, task, check }: Feature): unknown =>
    kind === 'trap' || closed.has(id) || (once && (task ?? check));
  return new Set(features.flatMap((each) => (isPassing(each) || isRisky(each) ? [] : each.id)));
}

/**
 * The ids of the rooms that are opened, the foes that are beaten and the features that work, for a party that wins every
 * fight, but finds no secret and passes only the checks that it can repeat.
 */
export function surestRun(book: Book, start: Adventure): Set<string> {
  const adventure = { ...start, run: undefined };
  const { rooms } = adventure;
  const certain = certainFeatures(adventure);
  const done = new Set(rooms.slice(0, 1).map(({ id }) => id));
  const [found, unlocked] = [new Set<string>(), new Set<string>()];
  // A locked exit that no feature opens can be picked.
  const isOpen = ({ id, secret, locked }: Exit): boolean =>
    (!secret || found.has(id)) && (!locked || unlocked.has(id) || !openedByFeatures(rooms).has(id));
  for (let before = 0; before < done.size; ) {
    before = done.size;
    for (const room of rooms) {
      if (!done.has(room.id)) continue;
      for (const foe of room.foes) if (found.has(foe.id) || !isLurking(book, adventure, foe)) done.add(foe.id);
      for (const { id, hidden, needs = [], success } of room.features) {
        if (!certain.has(id) || (hidden && !found.has(id)) || !needs.every((each) => done.has(each))) continue;
        done.add(id);
        for (const each of success?.reveals ?? []) found.add(each);
        for (const each of success?.opens ?? []) unlocked.add(each);
      }
      for (const exit of exitsFrom(adventure, room.id).filter(isOpen)) done.add(beyond(exit, room.id));
    }
  }
  return done;
}

/** Whether a party can always come to an ending that is not lost or, where no feature brings one, to the last room. */
export function canBeFinished(book: Book, adventure: Adventure): boolean {
  const { rooms, endings = [] } = adventure;
  const runs = waysThrough(adventure).map((way) => surestRun(book, way));
  const finales = rooms
    .flatMap(({ features }) => features)
    .filter(({ success }) => endings.some(({ id, lost }) => id === success?.ending && !lost));
  if (finales.length > 0) return runs.every((sure) => finales.some(({ id }) => sure.has(id)));
  return rooms.slice(-1).every(({ id }) => runs.every((sure) => sure.has(id)));
}

export function faultsOf(book: Book, adventure: Adventure): string[] {
  const { rooms } = adventure;
  const ids = idsIn(adventure);
  const reached = roomsFrom(exitsOf(adventure), rooms[0]?.id ?? '');
  const cutOff = rooms.filter(({ id }) => !reached.has(id)).map((room) => roomName(adventure, room));
  const known = new Set(ids);
  const stray = new Set(linksIn(adventure).flatMap(({ from, to }) => (known.has(to) ? [] : from)));
  const frail = rooms
    .flatMap(({ foes }) => foes)
    .filter((foe) => {
      const { stages = [], stats } = kindOf(book, foe);
      return stages.length > 0 && stages.length >= (foe.own?.HP ?? stats.HP);
    });
  const needless = exitsOf(adventure).filter(
    (exit) =>
      isBarred(exit) && exitsFrom(adventure, exit.from).some((each) => joinsSameRooms(each, exit) && !isBarred(each)),
  );
  const canStick = cutOff.length === 0 && !canBeFinished(book, adventure);
  return [
    ...rooms.flatMap((room, index) => mapFaults(adventure, room, index)),
    ...[...stray].map((id) => `${thingName(adventure, id)} names something that is no longer in the adventure.`),
    ...needless.map((exit) => `An open way leads round the ${barredText(adventure, exit)}.`),
    ...frail.map((foe) => `${nameOfThing(foe)} has more stages than hit points.`),
    known.size < ids.length && 'Two parts of the adventure have the same id.',
    cutOff.length > 0 && `No exit leads to ${listed(cutOff, 'or')}.`,
    canStick && 'The party could get stuck: the way to the end needs a secret, or a check that can fail for good.',
  ].filter((fault) => fault !== false);
}
