import { Delete } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { type Range, readNumber } from '../../../rules/typed-input';
import { dismiss, Sheet } from '../controls/sheet';
import { useDialogInputs } from './draft';
import { type Input, input, readAll } from './fields';

export const padInput = (label: string, range: Range): Input<number> =>
  input(label, '', (text) => readNumber(label, text, range));

interface PadProps {
  /** With several, the digits go to the one that was last touched. */
  of: Input<unknown> | Input<unknown>[];
  onEnter: () => void;
}

/** Digits to tap. The readout also takes typing, but keeps the phone's own keyboard down. */
export function NumberPad({ of: given, onEnter }: PadProps): VNode | null {
  const all = [given].flat();
  const [chosen, setChosen] = useState(0);
  // Digits left from an earlier visit show, but a new one starts afresh: it must not turn a 3 into 53.
  const written = useRef(new Set<Input<unknown>>()).current;
  const of = all[chosen];
  if (!of) return null;
  const write = (text: string, to = of): void => {
    written.add(to);
    to.text.value = text;
    to.problem.value = '';
  };

  return (
    <div class="stack tight">
      <p class="problem" role="alert">
        {all.map(({ problem }) => problem.value).find(Boolean)}
      </p>
      <div class="row">
        {all.map((each, index) => (
          <label key={each.label} class="grow">
            <span class={all.length > 1 ? undefined : 'unseen'}>{each.label}</span>
            <input
              class={all.length > 1 && each === of ? 'readout lit' : 'readout'}
              type="text"
              inputMode="none"
              autocomplete="off"
              aria-label={each.label}
              aria-invalid={each.problem.value !== ''}
              value={each.text.value}
              onFocus={() => setChosen(index)}
              onInput={(event) => write(event.currentTarget.value, each)}
              onKeyDown={(event) => event.key === 'Enter' && onEnter()}
            />
          </label>
        ))}
      </div>
      <div class="keys" style={{ '--across': 3 }}>
        {[...'123456789', '00', '0'].map((digit) => (
          <button
            key={digit}
            type="button"
            data-counts
            onClick={() => write((written.has(of) ? of.text.value : '') + digit)}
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
