// Adventures, as screens see and use them.

import type { Edit } from '../../rules/crypt-master/adventure/edits';
import { roomIn, roomName } from '../../rules/crypt-master/adventure/rooms';
import type { Room } from '../../rules/crypt-master/model/adventure';
import type { RecordOf } from '../../storage/records';
import { recordsOf } from '../../storage/records';
import { go } from '../browser/routes';
import { act } from '../commands/act';
import type { Phone } from '../phone';
import { saveDrafts } from '../saving/drafts';

export type AdventureRecord = RecordOf<'adventure'>;
export { withItsHomebrew } from '../../storage/related-records';

/** The one that was last prepared or played comes first. */
export const adventuresOn = (phone: Phone): AdventureRecord[] =>
  recordsOf(phone.records.value, 'adventure')
    .filter(({ hidden }) => !hidden)
    .sort((a, b) => b.changedAt - a.changedAt);

/** A room, and the adventure that it is in. */
export interface Placed {
  adventure: AdventureRecord;
  room: Room;
}

/** The rooms of the running fight. */
export const roomsInPlay = (phone: Phone): Placed[] =>
  (phone.scene.value.fight.rooms ?? []).flatMap((mark): Placed[] => {
    const adventure = adventuresOn(phone).find(({ id }) => id === mark.adventure);
    const room = adventure && roomIn(adventure.body, mark.id);
    return room ? [{ adventure, room }] : [];
  });

/** Whatever is being typed is saved first, because an iPhone's buttons do not take the focus from a field. */
export async function editAdventure(phone: Phone, { id }: AdventureRecord, edit: Edit): Promise<boolean> {
  await saveDrafts(phone);
  return act(phone, { on: 'phone', type: 'edit-adventure', id, edit });
}

export const amend = (
  phone: Phone,
  { adventure, room }: Placed,
  what: string,
  fields: Extract<Edit, { type: 'amend' }>['fields'],
): Promise<boolean> => editAdventure(phone, adventure, { type: 'amend', room: room.id, what, fields });

export async function openRoom(phone: Phone, { adventure: { id }, room: { id: roomId } }: Placed): Promise<void> {
  await saveDrafts(phone);
  const adventure = adventuresOn(phone).find((each) => each.id === id)?.body;
  const room = adventure && roomIn(adventure, roomId);
  if (!room) return;
  const { foes, treasure } = room;
  const opening = { room: { adventure: id, id: roomId }, name: roomName(adventure, room), foes, treasure };
  if (await act(phone, { on: 'fight', type: 'open-room', ...opening })) go('table');
}
