// Notes are one action when finished. Until then each keystroke is kept as a draft, which a later launch finishes.
import { manage } from './heroes';
import { records } from './phone';
import { prefer, preferences } from './preferences';

export const draftNotes = (id: string, text: string): Promise<void> => prefer('draft', { id, text });

let finishing: unknown;

export async function finishNotes(): Promise<void> {
  const { draft } = preferences.value;
  if (!draft || draft === finishing) return;
  finishing = draft;
  const hero = records.value.get(draft.id);
  const settled =
    hero?.kind !== 'hero' || hero.body.notes === draft.text || (await manage({ type: 'notes', ...draft }));
  if (settled && preferences.value.draft === draft) await prefer('draft', null);
}
