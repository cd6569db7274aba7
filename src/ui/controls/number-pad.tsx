import { Delete } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { type Range, readNumber } from '../../rules/typed-input';
import { type Input, input, readAll } from './fields';
import { useDialogInputs } from './kept-inputs';
import { dismiss, Sheet } from './sheet';

export const padInput = (label: string, range: Range): Input<number> =>
  input(label, '', (text) => readNumber(label, text, range));

/** Digits to tap. The readout also takes typing, but keeps the phone's own keyboard down. */
export function NumberPad({ of, onEnter }: { of: Input<number>; onEnter: () => void }): VNode {
  // Digits left from an earlier visit show, but a new one starts afresh: it must not turn a 3 into 53.
  const leftOver = useRef(true);
  const write = (text: string): void => {
    leftOver.current = false;
    of.text.value = text;
    of.problem.value = '';
  };
  return (
    <div class="stack tight">
      <p class="problem" role="alert">
        {of.problem.value}
      </p>
      <input
        class="readout"
        type="text"
        inputMode="none"
        autocomplete="off"
        aria-label={of.label}
        aria-invalid={of.problem.value !== ''}
        value={of.text.value}
        onInput={(event) => write(event.currentTarget.value)}
        onKeyDown={(event) => event.key === 'Enter' && onEnter()}
      />
      <div class="keys" style={{ '--across': 3 }}>
        {[...'123456789', '00', '0'].map((digit) => (
          <button
            key={digit}
            type="button"
            data-counts
            onClick={() => write((leftOver.current ? '' : of.text.value) + digit)}
          >
            {digit}
          </button>
        ))}
        <button type="button" data-counts aria-label="Erase" onClick={() => write(of.text.value.slice(0, -1))}>
          <Delete />
        </button>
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
  const amount = useMemo(() => padInput('Amount', range), []);
  const forget = useDialogInputs(title, [amount]);
  const apply = (use?: (amount: number) => unknown): void => {
    const values = readAll({ amount });
    if (!values) return;
    forget();
    dismiss();
    use?.(values.amount);
  };
  const buttons = uses.map(([label, use]) => (
    <button key={label} type="button" class="primary" onClick={() => apply(use)}>
      {label}
    </button>
  ));
  return (
    <Sheet title={title} topic={topic} closeLabel="Cancel" actions={buttons} onCancel={forget}>
      <NumberPad of={amount} onEnter={() => apply(uses[0]?.[1])} />
    </Sheet>
  );
}
