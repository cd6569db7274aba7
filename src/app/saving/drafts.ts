// Typed text is one action when finished. Until then each keystroke is kept as a draft, which a later launch finishes.

import * as v from 'valibot';
import type { Command } from '../../rules/commands';
import { WRITTEN } from '../../rules/crypt-master/model';
import { act } from '../dispatch/act';
import type { Phone } from '../phone';
import { readLocal, writeLocal } from './local-values';

const draftSchema = v.object({
  id: v.string(),
  room: v.optional(v.string()),
  field: v.optional(v.picklist(WRITTEN)),
  text: v.string(),
});
type Draft = v.InferOutput<typeof draftSchema>;

const draftsOn = (phone: Phone): Draft[] => readLocal(phone, 'drafts', v.array(draftSchema)) ?? [];

/** Stands for a record's id in a draft of the GM's notes. */
export const GM_NOTES = 'gm';

/** Notes or, with a field, a part of an adventure. */
export type Spot = Omit<Draft, 'text'>;

const isAt = (draft: Draft, { id, room, field }: Spot): boolean =>
  draft.id === id && draft.room === room && draft.field === field;

export const draftAt = (phone: Phone, spot: Spot): string | undefined =>
  draftsOn(phone).find((draft) => isAt(draft, spot))?.text;

export const keepDraft = (phone: Phone, spot: Spot, text: string): Promise<void> =>
  writeLocal(phone, 'drafts', [...draftsOn(phone).filter((draft) => !isAt(draft, spot)), { ...spot, text }]);

/** The command that saves a draft; nothing if it is saved already, or its place has gone. */
function commandFor(phone: Phone, { id, room, field, text }: Draft): Command | undefined {
  if (id === GM_NOTES)
    return (phone.scene.value.fight.notes ?? '') === text ? undefined : { on: 'fight', type: 'gm-notes', text };
  const record = phone.records.value.get(id);
  if (record?.kind === 'hero') return record.body.notes === text ? undefined : { on: 'phone', type: 'notes', id, text };
  if (record?.kind !== 'adventure' || !field) return undefined;
  const holder: Partial<Record<typeof field, string>> | undefined = room
    ? record.body.rooms.find((each) => each.id === room)
    : record.body;
  if (!holder || (holder[field] ?? '') === text) return undefined;
  return { on: 'phone', type: 'edit-adventure', id, edit: { type: 'write', room, field, text } };
}

async function finish(phone: Phone, draft: Draft): Promise<void> {
  const command = commandFor(phone, draft);
  if (command && !(await act(phone, command))) return;
  const others = draftsOn(phone).filter((each) => each !== draft);
  await writeLocal(phone, 'drafts', others);
}

/** Leaving the field and leaving the screen both finish a draft, and must make one action between them. */
const tried = new WeakMap<Draft, Promise<void>>();

export async function saveDrafts(phone: Phone): Promise<void> {
  for (const draft of draftsOn(phone)) {
    if (!tried.has(draft)) tried.set(draft, finish(phone, draft));
    await tried.get(draft);
  }
}
