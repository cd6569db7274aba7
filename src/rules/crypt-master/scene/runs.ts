// The rooms that are open on the Table, and what the party has done in their adventures.

import { type Book, kindOf } from '../book';
import type { Adventure, CreatureId, Room, RoomFoe, RoomRef, Run, RunList } from '../model';
import { roomNumber } from '../model';
import { changeFight, foeAt, type Scene } from './scene';

export const roomIn = (adventure: Adventure, id: string | undefined): Room | undefined =>
  adventure.rooms[roomNumber(adventure, id) - 1];

export const roomName = (adventure: Adventure, room: Room): string =>
  room.name.trim() || `Room ${roomNumber(adventure, room.id)}`;

/** A room, in the adventure that the scene keeps under `key`. */
export interface Place {
  key: string;
  adventure: Adventure;
  room: Room;
}

export function placeOf({ adventures }: Scene, mark: RoomRef): Place | undefined {
  const adventure = adventures?.get(mark.adventure);
  const room = adventure && roomIn(adventure, mark.id);
  return room && { key: mark.adventure, adventure, room };
}

/** There are several while one fight has the foes of several. */
export const openPlaces = (scene: Scene): Place[] =>
  (scene.fight.rooms ?? []).flatMap((mark) => placeOf(scene, mark) ?? []);

/** Where the party is. Only the phone that runs the adventure knows. */
export const placeNow = (scene: Scene): Place | undefined => openPlaces(scene).at(-1);

export const has = ({ run }: Adventure, list: RunList, id: string): boolean => run?.[list]?.includes(id) ?? false;

export const noted = (adventure: Adventure, list: RunList, ids: readonly string[]): Adventure => ({
  ...adventure,
  run: { ...adventure.run, [list]: [...new Set([...(adventure.run?.[list] ?? []), ...ids])] },
});

export const forgotten = (adventure: Adventure, lists: readonly RunList[], ids: readonly string[]): Adventure => ({
  ...adventure,
  run: {
    ...adventure.run,
    ...Object.fromEntries(lists.map((list) => [list, adventure.run?.[list]?.filter((id) => !ids.includes(id))])),
  },
});

export function changeAdventure(scene: Scene, key: string, changed: (adventure: Adventure) => Adventure): Scene {
  const adventure = scene.adventures?.get(key);
  return adventure ? { ...scene, adventures: new Map(scene.adventures).set(key, changed(adventure)) } : scene;
}

export const note = (scene: Scene, key: string, list: RunList, ids: readonly string[]): Scene =>
  ids.length > 0 ? changeAdventure(scene, key, (adventure) => noted(adventure, list, ids)) : scene;

export const changeRun = (scene: Scene, key: string, fields: Run): Scene =>
  changeAdventure(scene, key, (adventure) => ({ ...adventure, run: { ...adventure.run, ...fields } }));

/** Notes that these creatures will not be in their rooms again. */
export const noteGone = (start: Scene, ids: readonly CreatureId[]): Scene =>
  ids.reduce((scene, id) => {
    const from = foeAt(start, id)?.from;
    return from ? note(scene, from.adventure, 'gone', [from.id]) : scene;
  }, start);

/** Notes the wounds, mana and thefts of foes that stay in their rooms. */
export const noteLeft = (start: Scene, ids: readonly CreatureId[]): Scene =>
  ids.reduce((scene, id) => {
    const foe = foeAt(start, id);
    if (!foe?.from) return scene;
    const { from, damage, mana, stolen } = foe;
    const others = scene.adventures?.get(from.adventure)?.run?.left?.filter((each) => each.id !== from.id) ?? [];
    return changeRun(scene, from.adventure, { left: [...others, { id: from.id, damage, mana, stolen }] });
  }, start);

/** The creature that a room's foe is, while it is on the Table. */
export const creatureFor = (scene: Scene, key: string, foe: string): CreatureId | undefined =>
  [...scene.creatures.keys()].find((id) => {
    const from = foeAt(scene, id)?.from;
    return from?.id === foe && from.adventure === key;
  });

/** A room's own foes, and those that wandered in. */
export const foesOf = ({ run }: Adventure, { id, foes }: Room): RoomFoe[] => [
  ...foes,
  ...(run?.wandering ?? []).flatMap(({ room, foe }) => (room === id ? foe : [])),
];

export const foesLeft = (adventure: Adventure, room: Room): RoomFoe[] =>
  foesOf(adventure, room).filter(({ id }) => !has(adventure, 'gone', id));

export const isLurking = (book: Book, adventure: Adventure, foe: RoomFoe): boolean =>
  (foe.lurking ?? kindOf(book, foe).lurks === true) && !has(adventure, 'found', foe.id);

/** It has been opened, and no foe that the party knows of is left in it. */
export const isCleared = (book: Book, adventure: Adventure, room: Room): boolean =>
  has(adventure, 'opened', room.id) && foesLeft(adventure, room).every((foe) => isLurking(book, adventure, foe));

/** The id under which a run notes that a room's loose treasure is taken. */
export const treasureId = (room: Pick<Room, 'id'>): string => `${room.id}/treasure`;

/** The foes that are left in a room, and are not on the Table. A room that a fight from format 2 has open has none. */
export function waitingFoes(scene: Scene, { key, adventure, room }: Place): RoomFoe[] {
  if (!has(adventure, 'opened', room.id) && placeNow(scene)?.room === room) return [];
  return foesLeft(adventure, room).filter(({ id }) => !creatureFor(scene, key, id));
}

export const isDark = (adventure: Adventure, room: Room): true | undefined =>
  (room.dark && !has(adventure, 'lit', room.id)) || undefined;

/** Brings the fight's note of darkness up to date. */
export function withDarkness(scene: Scene): Scene {
  const place = placeNow(scene);
  const dark = place && !place.adventure.run?.ending ? isDark(place.adventure, place.room) : undefined;
  return dark === scene.fight.dark ? scene : changeFight(scene, { dark });
}

/** Foes that were saved from the Table on their own. */
export const isEncounter = ({ encounter, rooms }: Adventure): boolean => encounter === true && rooms.length === 1;
