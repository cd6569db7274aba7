import type { ComponentChildren, VNode } from 'preact';
import { useId, useMemo, useRef, useState } from 'preact/hooks';
import { refusal } from '../../phone';
import { dismiss, presented, Sheet } from '../controls/sheet';
import { useDialogInputs } from './draft';
import { blame, Fields, Form, type Input, readAll, type Values } from './fields';

interface Props<Inputs> {
  title: string;
  submit: string;
  /** Called once, so that what is typed survives a redraw. */
  inputs: () => Inputs;
  /** Gives whether it was done. */
  onSubmit: (values: Values<Inputs>) => Promise<boolean> | boolean;
  topic?: string;
  /** Shown above the fields. */
  children?: ComponentChildren;
}

/** A sheet of fields that acts when all of them read well. If that is refused it stays, with the reason by its field. */
export function FormSheet<Inputs extends Record<string, Input<unknown>>>(props: Props<Inputs>): VNode {
  const inputs = useMemo(props.inputs, []);
  const id = useId();
  const forget = useDialogInputs(props.title, Object.values(inputs));
  const [reason, setReason] = useState('');
  const busy = useRef(false);
  const submit = async (): Promise<void> => {
    const values = busy.current ? undefined : readAll(inputs);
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
  const button = (
    <button type="submit" form={id} class="primary">
      {props.submit}
    </button>
  );
  return (
    <Sheet title={props.title} topic={props.topic} closeLabel="Cancel" actions={button} onCancel={forget}>
      <Form id={id} onSubmit={submit}>
        {props.children}
        <p class="problem" role={reason ? 'alert' : undefined}>
          {reason}
        </p>
        <Fields of={inputs} />
      </Form>
    </Sheet>
  );
}
