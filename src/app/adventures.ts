import { computed } from '@preact/signals';
import type { Edit } from '../rules/crypt-master/adventure/edits';
import { roomIn, roomName } from '../rules/crypt-master/adventure/rooms';
import type { Room } from '../rules/crypt-master/model/adventure';
import type { RecordOf } from '../storage/records';
import { recordsOf } from '../storage/records';
import { act } from './act';
import { scene } from './heroes';
import { finishNotes } from './notes';
import { records } from './phone';
import { go } from './routes';

// Adventures, as screens see and use them.

export type AdventureRecord = RecordOf<'adventure'>;
export { withItsHomebrew } from '../storage/travelling';

/** The one that was last prepared or played comes first. */
export const adventures = computed(() =>
  recordsOf(records.value, 'adventure')
    .filter(({ hidden }) => !hidden)
    .sort((a, b) => b.changedAt - a.changedAt),
);

/** A room, and the adventure that it is in. */
export interface Placed {
  adventure: AdventureRecord;
  room: Room;
}

/** The rooms of the running fight. */
export const roomsInPlay = computed(() =>
  (scene.value.fight.rooms ?? []).flatMap((mark): Placed[] => {
    const adventure = adventures.value.find(({ id }) => id === mark.adventure);
    const room = adventure && roomIn(adventure.body, mark.id);
    return room ? [{ adventure, room }] : [];
  }),
);

/** Whatever is being typed is saved first, because an iPhone's buttons do not take the focus from a field. */
export async function editAdventure({ id }: AdventureRecord, edit: Edit): Promise<boolean> {
  await finishNotes();
  return act({ on: 'phone', type: 'edit-adventure', id, edit });
}

export const amend = (
  { adventure, room }: Placed,
  what: string,
  fields: Extract<Edit, { type: 'amend' }>['fields'],
): Promise<boolean> => editAdventure(adventure, { type: 'amend', room: room.id, what, fields });

export async function openRoom({ adventure: { id }, room: { id: roomId } }: Placed): Promise<void> {
  await finishNotes();
  const adventure = adventures.value.find((each) => each.id === id)?.body;
  const room = adventure && roomIn(adventure, roomId);
  if (!room) return;
  const { foes, treasure } = room;
  const opening = { room: { adventure: id, id: roomId }, name: roomName(adventure, room), foes, treasure };
  if (await act({ on: 'fight', type: 'open-room', ...opening })) go('table');
}
