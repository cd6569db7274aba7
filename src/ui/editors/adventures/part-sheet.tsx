import type { VNode } from 'preact';
import { useEffect, useId, useMemo, useRef, useState } from 'preact/hooks';
import { route } from '../../../app/browser/routes';
import { forgetUnfinished, keepUnfinished, unfinished } from '../../../app/saving/unfinished-forms';
import { dismiss, Sheet } from '../../kit/controls/sheet';
import type { Editor, Typed } from '../../kit/forms/editor';
import { fieldsIn } from '../../kit/forms/editor';
import { Form } from '../../kit/forms/fields';
import { Rows } from '../../kit/forms/rows';
import { phone } from '../../phone';

interface Props<T> {
  title: string;
  start: T;
  editor: Editor<T>;
  onSave: (value: T) => Promise<boolean>;
  onRemove?: () => Promise<boolean>;
  /** The value as a sentence, under the fields. */
  describe?: (value: T) => string;
}

/** Edits one part of a room, with the fields of the homebrew forms. What is typed outlives Back and a reload. */
export function PartSheet<T>({ title, start, editor, onSave, onRemove, describe }: Props<T>): VNode {
  const form = useMemo(() => [route.peek(), title, JSON.stringify(start)].join(' '), []);
  const id = useId();
  const [typed, setTyped] = useState<Typed>(unfinished(phone, form)?.typed ?? {});
  const [refusals, setRefusals] = useState(0);
  const busy = useRef(false);
  const { rows, value } = editor(start, { path: '', typed, began: undefined, now: undefined });
  const retype = (next: Typed): void => {
    setTyped(next);
    keepUnfinished(phone, { form, typed: next });
  };
  const type = (path: string, text: string): void => retype({ ...unfinished(phone, form)?.typed, [path]: text });
  useEffect(() => document.querySelector<HTMLElement>('dialog [aria-invalid="true"]')?.focus(), [refusals]);
  const finish = async (action: () => Promise<boolean>): Promise<void> => {
    if (busy.current) return;
    busy.current = true;
    dismiss();
    if (await action()) forgetUnfinished(phone, form);
  };
  const save = (): unknown =>
    fieldsIn(rows).some(({ problem }) => problem) ? setRefusals(refusals + 1) : finish(() => onSave(value));
  const actions = (
    <>
      {onRemove && (
        <button type="button" class="outline" onClick={() => finish(onRemove)}>
          Remove
        </button>
      )}
      <button type="submit" form={id} class="primary">
        Save
      </button>
    </>
  );
  return (
    <Sheet title={title} closeLabel="Cancel" actions={actions} onCancel={() => forgetUnfinished(phone, form)}>
      <Form id={id} onSubmit={save}>
        <Rows rows={rows} typing={{ retype, type, refusals }} />
        {describe && <p class="muted part-preview">{describe(value)}</p>}
      </Form>
    </Sheet>
  );
}
