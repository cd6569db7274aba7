import { checkLength, NAME_LENGTH, NOTES_LENGTH, type Reading } from '../../basics';
import type { Book } from '../book';
import { idsIn, relinked } from '../dungeon/links';
import type { Adventure, Room, Written } from '../model';
import { isCleared, roomIn } from '../scene/runs';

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
