import { useEffect, useId, useLayoutEffect, useRef } from 'preact/hooks';
import type { AdventureRecord } from '../../../app/adventures/adventures';
import { draftAt, keepDraft, saveDrafts } from '../../../app/saving/drafts';
import { checkWritten, labelOf, UNTITLED } from '../../../rules/crypt-master/adventure/side-effects';
import type { Room, Written } from '../../../rules/crypt-master/model';
import { phone } from '../../phone';

interface Props {
  adventure: AdventureRecord;
  /** Without it, the field is the adventure's own. */
  room?: Room;
  field: Written;
  placeholder: string;
}

/** A part of an adventure that is kept at each keystroke, and is one action when it is left. */
export function WrittenField({ adventure, room, field, placeholder }: Props): VNode {
  const id = useId();
  const spot = { id: adventure.id, room: room?.id, field };
  const saved: Partial<Record<Written, string>> = room ?? adventure.body;
  const isUntitled = field === 'name' && !room && saved.name === UNTITLED;
  const text = draftAt(phone, spot) ?? (isUntitled ? '' : (saved[field] ?? ''));
  const length = checkWritten(field, spot.room, text);
  useEffect(() => () => saveDrafts(phone), []);
  const area = useRef<HTMLTextAreaElement>(null);
  // The field grows with its text. The oldest supported browsers lack `field-sizing`.
  useLayoutEffect(() => {
    const box = area.current;
    if (box && box.scrollHeight > box.clientHeight) box.style.height = `${box.scrollHeight + 2}px`;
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
      <label for={id}>{labelOf(field, spot.room)}</label>
      {field === 'name' ? <input type="text" {...shared} /> : <textarea ref={area} rows={2} {...shared} />}
      {!length.ok && (
        <p class="problem" role="alert">
          {length.reason} Shorten it to save.
        </p>
      )}
    </div>
  );
}
