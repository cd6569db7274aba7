import { useEffect, useId } from 'preact/hooks';
import { draftAt, keepDraft, saveDrafts } from '../../../app/saving/drafts';
import { checkLength, NOTES_LENGTH } from '../../../rules/basics';
import { phone } from '../../phone';

export function Notes({ id, saved }: { id: string; saved: string }): VNode {
  const text = draftAt(phone, { id }) ?? saved;
  const field = useId();
  const length = checkLength('Notes', text, NOTES_LENGTH);
  // Leaving the screen finishes the edit, as leaving the field does.
  useEffect(() => () => saveDrafts(phone), [id]);
  return (
    <section class="stack tight notes">
      <h2>
        <label for={field}>Notes</label>
      </h2>
      <textarea
        id={field}
        class="no-print"
        rows={7}
        value={text}
        aria-invalid={!length.ok}
        onInput={(event) => keepDraft(phone, { id }, event.currentTarget.value)}
        onBlur={() => saveDrafts(phone)}
      />
      {!length.ok && (
        <p class="problem" role="alert">
          {length.reason} Shorten them to save.
        </p>
      )}
      <p class="card prose printed-notes">{text}</p>
    </section>
  );
}
