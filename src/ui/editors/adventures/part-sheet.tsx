import { useId, useMemo, useRef } from 'preact/hooks';
import { route } from '../../../app/browser/routes';
import { forgetUnfinished } from '../../../app/saving/unfinished-forms';
import { Button, dismiss, Sheet } from '../../kit/controls';
import type { Editor } from '../../kit/forms/editor';
import { Form } from '../../kit/forms/fields';
import { Rows } from '../../kit/forms/rows';
import { useKeptForm } from '../../kit/forms/use-form';
import { phone } from '../../phone';

interface Props<T> {
  title: string;
  start: T;
  editor: Editor<T>;
  onSave: (value: T) => Promise<boolean>;
  onRemove?: () => Promise<boolean>;
}

/** Edits one part of a room. What is typed outlives Back and a reload. */
export function PartSheet<T extends object>({ title, start, editor, onSave, onRemove }: Props<T>): VNode {
  const name = useMemo(() => [route.peek(), title, JSON.stringify(start)].join(' '), []);
  const form = useKeptForm(name, editor, start);
  const forget = (): void => forgetUnfinished(phone, name);
  const id = useId();
  const busy = useRef(false);
  const finish = async (action: () => Promise<boolean>): Promise<void> => {
    if (busy.current) return;
    busy.current = true;
    dismiss();
    if (await action()) forget();
  };
  const save = (): unknown => form.read() && finish(() => onSave(form.value));
  const actions = (
    <>
      {onRemove && <Button text="Remove" class="quiet" onClick={() => finish(onRemove)} />}
      <Button text="Save" type="submit" form={id} class="primary" />
    </>
  );
  return (
    <Sheet title={title} closeLabel="Cancel" actions={actions} onCancel={forget}>
      <Form id={id} onSubmit={save}>
        <Rows rows={form.rows} form={form} />
      </Form>
    </Sheet>
  );
}
