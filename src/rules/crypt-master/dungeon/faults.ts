// What is wrong with an adventure, as sentences for whoever is writing it. None stops it from being played.

import { listed } from '../../wording';
import type { Book } from '../book/rulebook';
import { beyond, endOf, exitsFrom, exitsOf, roomsFrom, touches } from '../map/exits';
import { fitsBoard, isFloor, isSame, overlaps } from '../map/squares';
import type { Adventure, Feature, Outcome, Room } from '../model/adventure';
import { has, isLurking, noted, roomName } from '../scene/runs';
import { featuresOf, isExitKnown, isFound, isLocked } from './features';

/** The ids that an outcome names. */
export const namedBy = ({ reveals, opens, closes, yields, delays, ending }: Outcome = {}): string[] =>
  [reveals, opens, closes, yields, delays, ending].flatMap((ids) => ids ?? []);

export const idsIn = (adventure: Adventure): string[] =>
  [
    ...adventure.rooms.flatMap((room) => [room, ...room.foes, ...room.features]),
    ...exitsOf(adventure),
    ...(adventure.endings ?? []),
  ].map(({ id }) => id);

function mapFaults(adventure: Adventure, room: Room, index: number): string[] {
  const { layout } = room;
  if (!layout) return [];
  const name = roomName(adventure, room);
  const stairs = exitsFrom(adventure, room.id).map((exit) => endOf(adventure, exit, room));
  const things = [...room.foes, ...stairs.filter((end) => !end?.side)].flatMap((each) => (each?.at ? [each.at] : []));
  const features = room.features.flatMap(({ at }) => (at ? [at] : []));
  return [
    !fitsBoard(layout) && `${name} runs off the board.`,
    ...adventure.rooms
      .slice(0, index)
      .map(
        (other) => other.layout && overlaps(layout, other.layout) && `${name} overlaps ${roomName(adventure, other)}.`,
      ),
    [...things, ...features].some((at) => !isFloor(layout, at)) && `Something in ${name} is not on its floor.`,
    things.some((at, place) => things.slice(0, place).some((other) => isSame(other, at))) &&
      `Two things in ${name} share a square.`,
  ].filter((fault) => typeof fault === 'string');
}

/** It can be tried until it works, and no other choice can take it away. */
const isCertain = ({ rooms }: Adventure, { id, once, kind, task, check }: Feature): boolean =>
  kind !== 'trap' &&
  !(once && (task ?? check)) &&
  !rooms.some(({ features }) =>
    features.some(({ success, failure }) =>
      [success, failure].some((outcome) => outcome?.closes?.includes(id) && !outcome.ending),
    ),
  );

/** The run of a party that wins every fight, but finds no secret and passes only the checks that it can repeat. */
export function surestRun(book: Book, start: Adventure): Adventure {
  let adventure = noted(
    { ...start, run: undefined },
    'opened',
    start.rooms.slice(0, 1).map(({ id }) => id),
  );
  for (let before = ''; before !== JSON.stringify(adventure.run); ) {
    before = JSON.stringify(adventure.run);
    for (const room of start.rooms.filter(({ id }) => has(adventure, 'opened', id))) {
      const met = room.foes.filter((foe) => !isLurking(book, adventure, foe));
      adventure = noted(
        adventure,
        'gone',
        met.map(({ id }) => id),
      );
      for (const feature of featuresOf(adventure, room)) {
        const isReady = (feature.needs ?? []).every((id) => has(adventure, 'done', id) || has(adventure, 'gone', id));
        const isPassing = feature.when === 'fight' || feature.when === 'last-foe';
        if (!isReady || isPassing || !isFound(adventure, feature) || !isCertain(start, feature)) continue;
        const { reveals = [], opens = [] } = feature.success ?? {};
        adventure = noted(noted(noted(adventure, 'done', [feature.id]), 'found', reveals), 'unlocked', opens);
      }
      const ways = exitsOf(start).filter(
        (exit) => touches(exit, room.id) && isExitKnown(adventure, exit) && !isLocked(adventure, exit),
      );
      adventure = noted(
        adventure,
        'opened',
        ways.map((exit) => beyond(exit, room.id)),
      );
    }
  }
  return adventure;
}

/** Whether a party can always come to an ending that is not lost or, where no feature brings one, to the last room. */
export function canBeFinished(book: Book, adventure: Adventure): boolean {
  const { rooms, endings = [] } = adventure;
  const sure = surestRun(book, adventure);
  const finales = rooms
    .flatMap(({ features }) => features)
    .filter(({ success }) => endings.some(({ id, lost }) => id === success?.ending && !lost));
  if (finales.length > 0) return finales.some(({ id }) => has(sure, 'done', id));
  return rooms.slice(-1).every(({ id }) => has(sure, 'opened', id));
}

export function faultsOf(book: Book, adventure: Adventure): string[] {
  const { rooms } = adventure;
  const ids = idsIn(adventure);
  const reached = roomsFrom(exitsOf(adventure), rooms[0]?.id ?? '');
  const cutOff = rooms.filter(({ id }) => !reached.has(id)).map((room) => roomName(adventure, room));
  const stray = rooms
    .flatMap(({ features }) => features)
    .filter(({ needs = [], guards = [], success, failure }) =>
      [needs, guards, namedBy(success), namedBy(failure)].flat().some((id) => !ids.includes(id)),
    );
  return [
    ...rooms.flatMap((room, index) => mapFaults(adventure, room, index)),
    ...stray.map(({ name }) => `${name} names something that is no longer in the adventure.`),
    ...(new Set(ids).size < ids.length ? ['Two parts of the adventure have the same id.'] : []),
    ...(cutOff.length > 0 ? [`No exit leads to ${listed(cutOff, 'or')}.`] : []),
    ...(cutOff.length > 0 || canBeFinished(book, adventure)
      ? []
      : ['The party could get stuck: the way to the end needs a secret, or a check that can fail for good.']),
  ];
}
