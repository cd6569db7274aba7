// Notes are one action when finished. Until then each keystroke is kept as a draft, which a later launch finishes.
import { act } from './act';
import { records } from './phone';
import { prefer, preferences } from './preferences';

export const draftNotes = (id: string, text: string): Promise<void> =>
  prefer('drafts', [...preferences.value.drafts.filter((draft) => draft.id !== id), { id, text }]);

/** Leaving the field and leaving the screen both finish a draft, and must make one action between them. */
const tried = new WeakSet<object>();

export async function finishNotes(): Promise<void> {
  for (const draft of preferences.value.drafts.filter((each) => !tried.has(each))) {
    tried.add(draft);
    const hero = records.value.get(draft.id);
    const settled =
      hero?.kind !== 'hero' || hero.body.notes === draft.text || (await act({ on: 'phone', type: 'notes', ...draft }));
    if (settled)
      await prefer(
        'drafts',
        preferences.value.drafts.filter((each) => each !== draft),
      );
  }
}
