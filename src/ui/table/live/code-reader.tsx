import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { TableCode } from '../../../live/codes';
import { readTableCode } from '../../../live/codes';
import { accepted } from '../../../rules/typed-input';
import { Field, Form, input } from '../../kit/forms/fields';
import { LazyScanner } from '../../kit/sharing/lazy-scanner';

interface Props {
  /** Whether the camera starts at once. */
  scanning: boolean;
  /** Gives what was wrong with the code, if anything was. */
  onCode: (code: TableCode) => Promise<string>;
}

/** Takes a code from the camera, or pasted. */
export function CodeReader({ scanning, onCode }: Props): VNode {
  const pasted = useMemo(() => input('Code or link', '', accepted), []);
  const read = async (text: string): Promise<void> => {
    const reading = await readTableCode(text);
    pasted.problem.value = reading.ok ? await onCode(reading.value) : reading.reason;
  };
  return (
    <Form onSubmit={() => read(pasted.text.value)}>
      {scanning && <LazyScanner onText={read} />}
      <Field of={pasted} />
      <button type="submit">Read the code</button>
    </Form>
  );
}
