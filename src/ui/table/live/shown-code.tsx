import { useState } from 'preact/hooks';
import type { Reading } from '../../../rules/basics';
import { Button } from '../../kit/controls';
import { Outcome } from '../../kit/sharing/export-buttons';
import { copy, SelectableText } from '../../kit/sharing/hand-over-sheet';
import { QrCode } from '../../kit/sharing/qr-code';

/** A code for another phone: to scan, or to copy and send. */
export function ShownCode({ label, text }: { label: string; text: string }): VNode {
  const [outcome, setOutcome] = useState<Reading<string>>();
  return (
    <>
      <QrCode text={text} />
      <div class="row">
        <SelectableText label={label} text={text} />
        <Button text="Copy" class="verb" onClick={() => copy(text).then(setOutcome)} />
      </div>
      <Outcome of={outcome} />
    </>
  );
}
