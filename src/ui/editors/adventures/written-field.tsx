import { useEffect, useId, useLayoutEffect, useRef } from 'preact/hooks';
import { draftAt, keepDraft, type Spot, saveDrafts } from '../../../app/saving/drafts';
import { checkWritten, labelOf } from '../../../rules/crypt-master/adventure/rooms';
import type { Written } from '../../../rules/crypt-master/model';
import { phone } from '../../phone';

interface Props extends Spot {
  field: Written;
  saved?: string;
  placeholder?: string;
}

/** A part of an adventure that is kept at each keystroke, and is one action when it is left. */
export function WrittenField({ saved = '', placeholder, ...spot }: Props): VNode {
  const id = useId();
  const text = draftAt(phone, spot) ?? saved;
  const length = checkWritten(spot.field, spot.room, text);
  useEffect(() => () => saveDrafts(phone), []);
  const area = useRef<HTMLTextAreaElement>(null);
  // The field grows with its text. The oldest supported browsers lack `field-sizing`.
  useLayoutEffect(() => {
    const field = area.current;
    if (field && field.scrollHeight > field.clientHeight) field.style.height = `${field.scrollHeight + 2}px`;
  }, [text]);
  const shared = {
    id,
    placeholder,
    value: text,
    autocomplete: 'off',
    'aria-invalid': !length.ok,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => keepDraft(phone, spot, currentTarget.value),
    onBlur: () => saveDrafts(phone),
  };
  return (
    <div class="field grow">
      <label for={id}>{labelOf(spot.field, spot.room)}</label>
      {spot.field === 'name' ? <input type="text" {...shared} /> : <textarea ref={area} rows={3} {...shared} />}
      {!length.ok && (
        <p class="problem" role="alert">
          {length.reason} Shorten it to save.
        </p>
      )}
    </div>
  );
}
