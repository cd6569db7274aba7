// What an edit did besides what was asked. It is found by comparing the adventure before and after, so no edit can forget to say.

import { checkLength, counted, listed, NAME_LENGTH, NOTES_LENGTH, type Reading } from '../../basics';
import type { Book } from '../book';
import { barredText, roomNamed, thingName } from '../dungeon/descriptions';
import { countLeft } from '../dungeon/endings';
import { faultsOf } from '../dungeon/faults';
import { idsIn, type Link, linksIn, relinked } from '../dungeon/links';
import { type ExitEnd, endsIn, exitsOf, isBarred, joinsSameRooms, roomsFrom } from '../map/exits';
import { isSame, squareName } from '../map/squares';
import type { Adventure, Exit, Room, Written } from '../model';
import { isCleared, roomIn, roomName } from '../scene';
import { GROUNDS } from './edits';

export const UNTITLED = 'Untitled adventure';

/** The first room that is not cleared, counting from where the party stands. */
export function nextRoom(book: Book, adventure: Adventure): Room | undefined {
  const { rooms } = adventure;
  const from = rooms.findIndex(({ id }) => id === adventure.run?.at);
  return [...rooms.slice(Math.max(from, 0)), ...rooms].find((room) => !isCleared(book, adventure, room));
}

export const withRoom = (adventure: Adventure, id: string, fields: Partial<Room>): Adventure => ({
  ...adventure,
  rooms: adventure.rooms.map((room) => (room.id === id ? { ...room, ...fields } : room)),
});

/** The adventure with no mention of what is no longer in it. */
export function withoutStrays(start: Adventure): Adventure {
  const exits = start.exits?.filter(({ from, to }) => roomIn(start, from) && roomIn(start, to));
  const ids = new Set(idsIn({ ...start, exits }));
  const kept = (id: string): string | undefined => (ids.has(id) ? id : undefined);
  const rooms = start.rooms.map((room) => ({ ...room, features: room.features.map((each) => relinked(each, kept)) }));
  return { ...start, rooms, exits, countdowns: start.countdowns?.map((each) => relinked(each, kept)) };
}

const LABELS: Record<Written, [ofAdventure: string, ofRoom: string]> = {
  name: ['Title', 'Room name'],
  readAloud: ['Opening', 'Read aloud'],
  notes: ['Adventure notes', 'GM notes'],
  goal: ['Goal', 'Goal'],
  afterFight: ['After the fight', 'After the fight'],
};

export const labelOf = (field: Written, room?: string): string => LABELS[field][room === undefined ? 0 : 1];

export const checkWritten = (field: Written, room: string | undefined, text: string): Reading<string> =>
  checkLength(labelOf(field, room), text, field === 'name' ? NAME_LENGTH : NOTES_LENGTH);

/** `asked` is the id of the thing, or the kind of ground, that the edit was about. */
type Comparison = (before: Adventure, after: Adventure, asked?: string) => string[];

const few = (names: readonly string[]): string =>
  listed(names.length > 4 ? [...names.slice(0, 3), `${names.length - 3} more`] : names);

const wayName = (adventure: Adventure, exit: Exit): string => `the ${barredText(adventure, exit)}`;

const brokenLinks: Comparison = (before, after) => {
  const key = ({ from, verb, to }: Link): string => JSON.stringify([from, verb, to]);
  const [kept, ids] = [new Set(linksIn(after).map(key)), new Set(idsIn(after))];
  const exits = new Map(exitsOf(before).map((exit) => [exit.id, exit]));
  const turned = exitsOf(after).filter((exit) => !joinsSameRooms(exits.get(exit.id) ?? exit, exit));
  return linksIn(before).flatMap((link) => {
    const { from, verb, to } = link;
    if (kept.has(key(link)))
      return turned.some(({ id }) => id === to) ? `${thingName(after, from)} now ${verb} ${thingName(after, to)}.` : [];
    return ids.has(from) || ids.has(to) ? `${thingName(before, from)} no longer ${verb} ${thingName(before, to)}.` : [];
  });
};

const waysRound: Comparison = (before, after) => {
  const trapped = new Set(linksIn(before).flatMap(({ verb, to }) => (verb === 'guards' ? to : [])));
  const reached = (adventure: Adventure, without?: Exit): Map<string, number> =>
    roomsFrom(
      exitsOf(adventure).filter(({ id }) => id !== without?.id),
      adventure.rooms[0]?.id ?? '',
    );
  const plan = (adventure: Adventure): string =>
    JSON.stringify([adventure.rooms[0]?.id, exitsOf(adventure).map(({ from, to }) => [from, to])]);
  if (plan(before) === plan(after)) return [];
  const guarded = exitsOf(before).filter((exit) => isBarred(exit) || trapped.has(exit.id));
  const all = [...reached(before).keys()];
  return guarded.flatMap((exit) => {
    const [was, now] = [reached(before, exit), reached(after, exit)];
    const freed = all.filter((id) => !was.has(id) && now.has(id)).map((id) => roomNamed(after, id));
    return freed.length > 0 ? `The party can now reach ${few(freed)} without ${wayName(before, exit)}.` : [];
  });
};

const changedExits: Comparison = (before, after, asked) => {
  const onlyIn = (one: Adventure, other: Adventure, label: string): string[] => {
    const ids = new Set([asked, ...exitsOf(other).map(({ id }) => id)]);
    const names = exitsOf(one).flatMap((exit) => (ids.has(exit.id) ? [] : wayName(one, exit)));
    return names.length > 0 ? [`${label}: ${few(names)}.`] : [];
  };
  return [...onlyIn(before, after, 'Removed'), ...onlyIn(after, before, 'Added')];
};

const newStart: Comparison = ({ rooms: [was] }, after) => {
  const [first] = after.rooms;
  return was && first && was.id !== first.id ? [`The adventure now starts in ${roomName(after, first)}.`] : [];
};

const spentCountdowns: Comparison = (before, after) =>
  (after.countdowns ?? []).flatMap((each) => {
    const was = before.countdowns?.find(({ id }) => id === each.id);
    const isSpent = was && countLeft(before, was) > 0 && countLeft(after, each) <= 0;
    return isSpent ? `The party has already used that much, so ${each.name} stops until you start over.` : [];
  });

const lostGround: Comparison = (before, after, asked) =>
  before.rooms.flatMap(({ id, layout }) => {
    const room = roomIn(after, id);
    if (!room || !layout) return [];
    if (!room.layout) return `${roomName(after, room)} is no longer on the map.`;
    const lost = GROUNDS.flatMap((ground) => {
      const count = (layout[ground]?.length ?? 0) - (room.layout?.[ground]?.length ?? 0);
      if (count <= 0 || ground === asked) return [];
      return ground === 'start' ? counted(count, 'starting square') : `${counted(count, 'square')} of ${ground}`;
    });
    return lost.length > 0 ? `${roomName(after, room)} loses ${listed(lost)}.` : [];
  });

/** Where each foe, feature and exit is. An exit is told by its end in the room that it leads from. */
const placesIn = (adventure: Adventure): Map<string, Partial<ExitEnd>> =>
  new Map(
    adventure.rooms.flatMap((room) => [
      ...[...room.foes, ...room.features].map(({ id, at }) => [id, { at }] as const),
      ...endsIn(adventure, room).flatMap((end) => (end.exit.from === room.id ? [[end.exit.id, end] as const] : [])),
    ]),
  );

const movedThings: Comparison = (before, after, asked) => {
  const was = placesIn(before);
  const [parted, moved]: [string[], string[]] = [[], []];
  for (const [id, { at, side }] of placesIn(after)) {
    const old = was.get(id);
    if (!old?.at || id === asked) continue;
    if (old.side && !side) parted.push(thingName(after, id));
    else if (!isSame(at, old.at)) moved.push(`${thingName(after, id)} ${at ? `to ${squareName(at)}` : 'off the map'}`);
  }
  const starts = after.rooms.filter(({ id, layout }) => {
    const old = roomIn(before, id)?.layout?.start;
    return old && old.length === layout?.start?.length && String(old) !== String(layout.start);
  });
  moved.push(...starts.map((room) => `the starting squares of ${roomName(after, room)}`));
  return [
    ...(parted.length > 0 ? [`No longer in a wall: ${few(parted)}.`] : []),
    ...(moved.length > 0 ? [`Moved: ${few(moved)}.`] : []),
  ];
};

/** The gravest come first. */
export function sideEffects(book: Book, before: Adventure, after: Adventure, asked?: string): string[] {
  const old = new Set(faultsOf(book, before));
  const said = (comparisons: Comparison[]): string[] => comparisons.flatMap((each) => each(before, after, asked));
  const all = [
    ...said([brokenLinks, newStart, waysRound, spentCountdowns, lostGround]),
    ...faultsOf(book, after).filter((fault) => !old.has(fault)),
    ...said([changedExits, movedThings]),
  ];
  return [...new Set(all)];
}
