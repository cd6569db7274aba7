// Adding, copying, reordering and removing rooms.

import { NAME_LENGTH } from '../../basics';
import { freshId, type Rolling, refuse } from '../../dice/rolling';
import { say } from '../../results/telling';
import { linksIn, linksOf, relinked } from '../dungeon/links';
import { exitsOf, touches } from '../map/exits';
import { layOut } from '../map/lay-out';
import { type Adventure, type Exit, MOST_EXITS, MOST_ROOMS, type Room } from '../model';
import { roomIn, roomName } from '../scene';
import { saved } from './map-edits';
import { withRoom } from './side-effects';

const doorBetween = (adventure: Adventure, from: Room, to: Room): Exit | undefined =>
  exitsOf(adventure).find((exit) => touches(exit, from.id) && touches(exit, to.id));

function* newDoor(from: Room, to: Room): Rolling<Exit> {
  return { id: yield* freshId(), from: from.id, to: to.id, kind: 'door' };
}

/** A list of rooms with no map, where each has a bare door to the next and nothing names one. */
function isPlainList(adventure: Adventure): boolean {
  const [{ rooms }, exits] = [adventure, exitsOf(adventure)];
  const named = new Set(linksIn(adventure).map(({ to }) => to));
  const isBare = ({ id, from: _, to: __, kind, ...rest }: Exit): boolean =>
    kind === 'door' && !named.has(id) && !Object.values(rest).some(Boolean);
  const leadsOn = (room: Room, next?: Room): unknown => !next || doorBetween(adventure, room, next);
  const isChain = rooms.every((room, index) => !room.layout && leadsOn(room, rooms[index + 1]));
  return isChain && exits.length === rooms.length - 1 && exits.every(isBare);
}

/** In a plain list the doors follow the order of the rooms. Any other exit stays between the rooms that it joins. */
function* withRooms(adventure: Adventure, rooms: Room[]): Rolling<Adventure> {
  if (!isPlainList(adventure)) return { ...adventure, rooms };
  const exits: Exit[] = [];
  for (const [index, room] of rooms.entries()) {
    const next = rooms[index + 1];
    if (next) exits.push(doorBetween(adventure, room, next) ?? (yield* newDoor(room, next)));
  }
  return { ...adventure, rooms, exits };
}

/** It has a door from the room before it and, in an adventure that has a map, a place there. */
export function* addRoom(adventure: Adventure, room: Room, index: number): Rolling<Adventure> {
  const { rooms } = adventure;
  if (rooms.length >= MOST_ROOMS) yield* refuse(`An adventure holds ${MOST_ROOMS} rooms at most.`);
  if (roomIn(adventure, room.id)) yield* refuse('That room has already been added.');
  const listed = yield* withRooms(adventure, rooms.toSpliced(index, 0, room));
  const [before, exits] = [rooms[index - 1], exitsOf(listed)];
  const needsDoor = before && !doorBetween(listed, before, room) && exits.length < MOST_EXITS + MOST_ROOMS;
  const longer = needsDoor ? { ...listed, exits: [...exits, yield* newDoor(before, room)] } : listed;
  yield* saved('Add room', `${roomName(longer, room)} added`);
  return rooms.length > 0 && rooms.every(({ layout }) => layout) ? layOut(longer) : longer;
}

/** The copy's features act on the copy's own foes and features, and on nothing in another room. */
export function* duplicateRoom(adventure: Adventure, room: Room): Rolling<Adventure> {
  const id = yield* freshId();
  const parts = [...room.foes, ...room.features].map((part) => part.id);
  const rename = (old: string): string | undefined =>
    parts.includes(old) ? `${id}/${parts.indexOf(old)}` : adventure.endings?.find((each) => each.id === old)?.id;
  const copy: Room = {
    ...room,
    id,
    name: room.name && `${[...room.name].slice(0, NAME_LENGTH - 5).join('')} copy`,
    foes: room.foes.map((foe, index) => ({ ...foe, id: `${id}/${index}` })),
    features: room.features.map((each) => ({ ...relinked(each, rename), id: `${id}/${parts.indexOf(each.id)}` })),
    layout: undefined,
  };
  const added = yield* addRoom(adventure, copy, adventure.rooms.indexOf(room) + 1);
  yield* saved(`Duplicate ${roomName(adventure, room)}`, `${roomName(added, copy)} added`);
  const unlinked = room.features.filter((feature) => linksOf(feature).some(({ to }) => !rename(to)));
  if (unlinked.length > 0)
    yield* say(`Not linked to exits or other rooms in the copy: ${unlinked.map(({ name }) => name).join(', ')}.`);
  if (!room.layout) return added;
  const shaped = layOut(withRoom(added, id, copy), undefined, new Map([[id, room.layout]]));
  if (roomIn(shaped, id)?.layout) return shaped;
  yield* say('The board has no space for its shape, so the copy has none of its ground.');
  return added;
}

export function* moveRoom(adventure: Adventure, room: Room, by: number): Rolling<Adventure> {
  const { rooms } = adventure;
  const [name, from, way] = [roomName(adventure, room), rooms.indexOf(room), by < 0 ? 'earlier' : 'later'];
  const other = rooms[from + by] ?? (yield* refuse(`${name} cannot go any ${way}.`));
  yield* saved(`Move ${name} ${way}`, `${name} is now room ${from + by + 1}`);
  if (!isPlainList(adventure)) yield* say('Its exits lead where they did.');
  return yield* withRooms(adventure, rooms.with(from, other).with(from + by, room));
}

export function* removeRoom(adventure: Adventure, room: Room): Rolling<Adventure> {
  const name = roomName(adventure, room);
  yield* saved(`Remove ${name}`, `${name} removed`);
  return yield* withRooms(adventure, adventure.rooms.toSpliced(adventure.rooms.indexOf(room), 1));
}
