import type { Command } from '../rules/commands';
import { act } from './act';
import { records } from './phone';
import type { Preferences } from './preferences';
import { prefer, preferences } from './preferences';

// Typed text is one action when finished. Until then each keystroke is kept as a draft, which a later launch finishes.

type Draft = Preferences['drafts'][number];
/** A hero's notes or, with a field, a part of an adventure. */
export type Spot = Omit<Draft, 'text'>;

const isAt = (draft: Draft, { id, room, field }: Spot): boolean =>
  draft.id === id && draft.room === room && draft.field === field;

export const draftAt = (spot: Spot): string | undefined =>
  preferences.value.drafts.find((draft) => isAt(draft, spot))?.text;

export const draftNotes = (spot: Spot, text: string): Promise<void> =>
  prefer('drafts', [...preferences.value.drafts.filter((draft) => !isAt(draft, spot)), { ...spot, text }]);

/** The command that saves a draft; nothing if it is saved already, or its place has gone. */
function commandFor({ id, room, field, text }: Draft): Command | undefined {
  const record = records.value.get(id);
  if (record?.kind === 'hero') return record.body.notes === text ? undefined : { on: 'phone', type: 'notes', id, text };
  if (record?.kind !== 'adventure' || !field) return undefined;
  const saved = room ? record.body.rooms.find((each) => each.id === room)?.[field] : record.body.name;
  if (saved === undefined || saved === text) return undefined;
  return { on: 'phone', type: 'edit-adventure', id, edit: { type: 'write', room, field, text } };
}

async function finish(draft: Draft): Promise<void> {
  const command = commandFor(draft);
  if (!command || (await act(command)))
    await prefer(
      'drafts',
      preferences.value.drafts.filter((each) => each !== draft),
    );
}

/** Leaving the field and leaving the screen both finish a draft, and must make one action between them. */
const tried = new WeakMap<Draft, Promise<void>>();

export async function finishNotes(): Promise<void> {
  for (const draft of preferences.value.drafts) {
    if (!tried.has(draft)) tried.set(draft, finish(draft));
    await tried.get(draft);
  }
}
