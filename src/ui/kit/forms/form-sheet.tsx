import type { ComponentChildren } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { refusal } from '../../phone';
import { Button, dismiss, presented, Sheet } from '../controls';
import { Fields, Form } from './fields';
import { blame, type FormFields, type Input, useDialogForm } from './form';

interface Props<T> {
  title: string;
  submit: string;
  fields?: FormFields<T>;
  start?: NoInfer<Partial<T>>;
  /** Gives whether it was done. */
  onSubmit: (values: NoInfer<T>) => Promise<boolean> | boolean;
  topic?: string;
  /** Shown above the fields. */
  children?: ComponentChildren;
  /** Shown above them too, from their value as it is typed. */
  preview?: (value: NoInfer<Partial<T>>) => VNode;
}

/** A sheet of fields that acts when all of them read well. If that is refused it stays, with the reason by its field. */
export function FormSheet<T extends object>(props: Props<T>): VNode {
  const [form, forget] = useDialogForm(props.title, props.fields ?? ({} as FormFields<T>), props.start);
  const inputs: Record<string, Input> = form.inputs;
  const id = useId();
  const [reason, setReason] = useState('');
  const busy = useRef(false);
  const submit = async (): Promise<void> => {
    const values = busy.current ? undefined : form.read();
    if (!values) return;
    const sheet = presented.value;
    busy.current = true;
    const done = await props.onSubmit(values);
    busy.current = false;
    if (done) forget();
    if (done && presented.value === sheet) dismiss();
    if (done || !refusal.value) return;
    const { field = '', report } = refusal.value;
    const [only, another] = Object.values(inputs);
    const blamed = inputs[field] ?? (another ? undefined : only);
    if (blamed) blame(blamed, report.lines.join(' '));
    setReason(blamed ? '' : report.lines.join(' '));
  };
  const button = <Button text={props.submit} type="submit" form={id} class="primary" />;
  return (
    <Sheet title={props.title} topic={props.topic} closeLabel="Cancel" actions={button} onCancel={forget}>
      <Form id={id} onSubmit={submit}>
        {props.children}
        {props.preview?.(form.value)}
        <p class="problem" role={reason ? 'alert' : undefined}>
          {reason}
        </p>
        <Fields of={inputs} />
      </Form>
    </Sheet>
  );
}
