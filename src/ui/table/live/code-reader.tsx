import { readTableCode, type TableCode } from '../../../live/codes';
import { Field, Form, textField, useForm } from '../../kit/forms';
import { LazyScanner } from '../../kit/sharing/lazy-scanner';

interface Props {
  /** Whether the camera starts at once. */
  scanning: boolean;
  /** Gives what was wrong with the code, if anything was. */
  onCode: (code: TableCode) => Promise<string>;
}

/** Takes a code from the camera, or pasted. */
export function CodeReader({ scanning, onCode }: Props): VNode {
  const { pasted } = useForm({ pasted: textField('Code or link') }).inputs;
  const read = async (text: string): Promise<void> => {
    const reading = await readTableCode(text);
    pasted.problem = reading.ok ? await onCode(reading.value) : reading.reason;
  };
  return (
    <Form onSubmit={() => read(pasted.text)}>
      {scanning && <LazyScanner onText={read} />}
      <Field of={pasted} />
      <button type="submit">Read the code</button>
    </Form>
  );
}
