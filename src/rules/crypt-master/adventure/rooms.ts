import type { Reading } from '../../typed-input';
import { checkLength, NAME_LENGTH, NOTES_LENGTH } from '../../typed-input';
import type { Adventure, Room, Written } from '../model/adventure';
import type { Book } from '../scene/rulebook';
import { has, isCleared } from '../scene/runs';

export const UNTITLED = 'Untitled adventure';

/** The first room not yet opened, past the last that was; failing that, one that was skipped or left with foes in it. */
export function nextRoom(book: Book, adventure: Adventure): Room | undefined {
  const { rooms } = adventure;
  const from = rooms.findLastIndex(({ id }) => has(adventure, 'opened', id));
  return [...rooms.slice(Math.max(from, 0)), ...rooms].find((room) => !isCleared(book, adventure, room));
}

/** Foes that were saved from the Table on their own. */
export const isEncounter = ({ name, rooms }: Adventure): boolean =>
  rooms.length === 1 && rooms.every((room) => room.name === name && !room.readAloud && room.foes.length > 0);

export const withRoom = (adventure: Adventure, id: string, fields: Partial<Room>): Adventure => ({
  ...adventure,
  rooms: adventure.rooms.map((room) => (room.id === id ? { ...room, ...fields } : room)),
});

const LABELS: Record<Written, [ofAdventure: string, ofRoom: string]> = {
  name: ['Title', 'Room name'],
  readAloud: ['Opening', 'Read aloud'],
  notes: ['Adventure notes', 'GM notes'],
  goal: ['Goal', 'Goal'],
};

export const labelOf = (field: Written, room?: string): string => LABELS[field][room === undefined ? 0 : 1];

export const checkWritten = (field: Written, room: string | undefined, text: string): Reading<string> =>
  checkLength(labelOf(field, room), text, field === 'name' ? NAME_LENGTH : NOTES_LENGTH);
