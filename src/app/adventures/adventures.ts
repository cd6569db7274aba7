// Adventures, as screens see and use them.

import type { Edit } from '../../rules/crypt-master/adventure/edits';
import type { Room } from '../../rules/crypt-master/model';
import { type RecordOf, recordsOf, type SavedRecord } from '../../storage/records';
import { withItsHomebrew } from '../../storage/related-records';
import { act } from '../dispatch/act';
import type { Phone } from '../phone';
import { saveDrafts } from '../saving/drafts';

export type AdventureRecord = RecordOf<'adventure'>;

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

/** What another GM is sent: the adventure without its run, and the homebrew that it uses. */
export function forSharing(phone: Phone, adventure: AdventureRecord): SavedRecord[] {
  const records = phone.records.value;
  const record = adventuresOn(phone).find(({ id }) => id === adventure.id) ?? adventure;
  const { run: _, ...body } = record.body;
  // Its history on this phone includes the play that is left out, so it would mislead a phone that compares versions.
  return withItsHomebrew(records, { ...record, body, line: record.body.run ? undefined : record.line });
}

/** Whatever is being typed is saved first, because an iPhone's buttons do not take the focus from a field. */
export async function editAdventure(phone: Phone, { id }: { id: string }, edit: Edit): Promise<boolean> {
  await saveDrafts(phone);
  return act(phone, { on: 'phone', type: 'edit-adventure', id, edit });
}

type Fields = Extract<Edit, { type: 'amend' }>['fields'];

export const amend = (phone: Phone, { adventure, room }: Placed, what: string, fields: Fields): Promise<boolean> =>
  editAdventure(phone, adventure, { type: 'amend', room: room.id, what, fields });
