import { Delete } from 'lucide-preact';
import { useRef, useState } from 'preact/hooks';
import { type Range, readNumber } from '../../../rules/basics';
import { Button, dismiss, Sheet } from '../controls';
import { type Editor, field } from './editor';
import { type Input, useDialogForm } from './form';

export const padField = (label: string, range: Range): Editor<number> =>
  field(label, (text) => readNumber(label, text, range));

interface PadProps {
  /** With several, the digits go to the one that was last touched. */
  of: Record<string, Input>;
  onEnter: () => void;
}

/** Digits to tap. The readout also takes typing, but keeps the phone's own keyboard down. */
export function NumberPad({ of: given, onEnter }: PadProps): VNode | null {
  const all = Object.values(given);
  const [chosen, setChosen] = useState(0);
  // The first tap replaces digits left from an earlier visit, or a 3 would become 53.
  const written = useRef(new Set<string>()).current;
  const of = all[chosen];
  if (!of) return null;
  const write = (text: string, to = of): void => {
    written.add(to.path);
    to.text = text;
  };

  const append = (digit: string | number): void => write((written.has(of.path) ? of.text : '') + digit);
  return (
    <div class="stack tight">
      <p class="problem" role="alert">
        {all.map(({ problem }) => problem).find(Boolean)}
      </p>
      <div class="row">
        {all.map((each, index) => (
          <label key={each.label} class="grow">
            <span class={all.length > 1 ? undefined : 'unseen'}>{each.label}</span>
            <input
              class={all.length > 1 && each === of ? 'readout lit' : 'readout'}
              type="text"
              inputMode="none"
              placeholder="0"
              autocomplete="off"
              aria-label={each.label}
              aria-invalid={each.problem !== ''}
              value={each.text}
              onFocus={() => setChosen(index)}
              onInput={(event) => write(event.currentTarget.value, each)}
              onKeyDown={(event) => event.key === 'Enter' && onEnter()}
            />
          </label>
        ))}
      </div>
      <div class="keys" style={{ '--across': 3 }}>
        {[...'123456789', '00', '0'].map((digit) => (
          <Button key={digit} text={digit} data-counts onClick={() => append(digit)} />
        ))}
        <Button text={<Delete />} data-counts aria-label="Erase" onClick={() => write(of.text.slice(0, -1))} />
      </div>
    </div>
  );
}

interface AmountProps {
  title: string;
  range: Range;
  topic?: string;
  /** What can be done with the amount. Enter does the first. */
  uses: [label: string, use: (amount: number) => unknown][];
}

/** Any amount, in one action. */
export function AmountSheet({ title, range, topic, uses }: AmountProps): VNode {
  const [form, forget] = useDialogForm(title, { amount: padField('Amount', range) });
  const apply = (use?: (amount: number) => unknown): void => {
    const values = form.read();
    if (!values) return;
    forget();
    dismiss();
    use?.(values.amount);
  };
  const buttons = uses.map(([label, use], nth) => (
    <Button key={label} text={label} class={nth === 0 ? 'primary' : 'lit'} onClick={() => apply(use)} />
  ));
  return (
    <Sheet title={title} topic={topic} closeLabel="Cancel" actions={buttons} onCancel={forget}>
      <NumberPad of={form.inputs} onEnter={() => apply(uses[0]?.[1])} />
    </Sheet>
  );
}
