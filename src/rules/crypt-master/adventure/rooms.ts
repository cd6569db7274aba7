import type { Reading } from '../../typed-input';
import { checkLength, NAME_LENGTH, NOTES_LENGTH } from '../../typed-input';
import type { Adventure, Room, Written } from '../model/adventure';

export const UNTITLED = 'Untitled adventure';

export const roomIn = ({ rooms }: Adventure, id: string | undefined): Room | undefined =>
  rooms.find((room) => room.id === id);

export const roomName = ({ rooms }: Adventure, room: Room): string =>
  room.name.trim() || `Room ${rooms.indexOf(room) + 1}`;

/** The first uncleared room past the last that was cleared; failing that, one that was skipped. */
export function nextRoom({ rooms }: Adventure): Room | undefined {
  const from = rooms.findLastIndex(({ cleared }) => cleared);
  return [...rooms.slice(from + 1), ...rooms].find(({ cleared }) => !cleared);
}

export const withRoom = (adventure: Adventure, id: string, fields: Partial<Room>): Adventure => ({
  ...adventure,
  rooms: adventure.rooms.map((room) => (room.id === id ? { ...room, ...fields } : room)),
});

export function labelOf(field: Written, room?: string): string {
  return room === undefined ? 'Title' : { name: 'Room name', readAloud: 'Read aloud', notes: 'GM notes' }[field];
}

export const checkWritten = (field: Written, room: string | undefined, text: string): Reading<string> =>
  checkLength(labelOf(field, room), text, field === 'name' ? NAME_LENGTH : NOTES_LENGTH);
