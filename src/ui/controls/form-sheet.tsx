import type { ComponentChildren, VNode } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import { Fields, Form, type Input, readAll, type Values } from './fields';
import { dismiss, Sheet } from './sheet';

interface Props<Inputs> {
  title: string;
  submit: string;
  /** Called once, so that what is typed survives a redraw. */
  inputs: () => Inputs;
  onSubmit: (values: Values<Inputs>) => unknown;
  topic?: string;
  /** Shown above the fields. */
  children?: ComponentChildren;
}

/** A sheet of fields that closes and acts when all of them read well. */
export function FormSheet<Inputs extends Record<string, Input<unknown>>>(props: Props<Inputs>): VNode {
  const inputs = useMemo(props.inputs, []);
  const id = useId();
  const submit = (): void => {
    const values = readAll(inputs);
    if (!values) return;
    dismiss();
    props.onSubmit(values);
  };
  const button = (
    <button type="submit" form={id} class="primary">
      {props.submit}
    </button>
  );
  return (
    <Sheet title={props.title} topic={props.topic} closeLabel="Cancel" actions={button}>
      <Form id={id} onSubmit={submit}>
        {props.children}
        <Fields of={inputs} />
      </Form>
    </Sheet>
  );
}
