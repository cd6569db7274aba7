import { type Signal, signal } from '@preact/signals';
import { Minus, Plus } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { clamp } from '../../../rules/parts';
import { accepted, type Range, type Reading, readName, readNumber } from '../../../rules/typed-input';

/** What is typed in a field, how to read it, and what was wrong with it. Made at module level, it outlives its screen. */
export interface Input<T> {
  label: string;
  text: Signal<string>;
  problem: Signal<string>;
  read: (text: string) => Reading<T>;
  range?: Range;
  /** The player has typed or stepped in it, even if only to give the same text again. */
  edited?: boolean;
}

export const input = <T,>(label: string, initial: string, read: Input<T>['read']): Input<T> => ({
  label,
  read,
  text: signal(initial),
  problem: signal(''),
});

export const nameInput = (initial = '', label = 'Name'): Input<string> => input(label, initial, readName);

export const numberInput = (label: string, initial: number, range: Range): Input<number> => ({
  ...input(label, String(initial), (text) => readNumber(label, text, range)),
  range,
});

/** A number that may be left blank. */
export const optionalInput = (label: string, initial: number | undefined, range: Range): Input<number | undefined> => ({
  ...input(label, String(initial ?? ''), (text) =>
    text.trim() ? readNumber(label, text, range) : accepted(undefined),
  ),
  range,
});

export const inputsFor = <const Key extends string, T>(
  keys: readonly Key[],
  make: (key: Key) => Input<T>,
): Record<Key, Input<T>> => Object.fromEntries(keys.map((key) => [key, make(key)])) as Record<Key, Input<T>>;

export type Values<Inputs> = { [Key in keyof Inputs]: Inputs[Key] extends Input<infer T> ? T : never };

/** Explains beside a field what is wrong with it, and goes to the first such field. */
export function blame({ problem }: Input<unknown>, reason: string): void {
  problem.value = reason;
  if (reason) setTimeout(() => document.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus());
}

/** Every value or, having explained each bad field beside it and gone to the first, `undefined`. */
export function readAll<Inputs extends Record<string, Input<unknown>>>(inputs: Inputs): Values<Inputs> | undefined {
  const readings = Object.entries(inputs).map(([key, each]) => {
    const reading = each.read(each.text.value);
    blame(each, reading.ok ? '' : reading.reason);
    return reading.ok ? [key, reading.value] : undefined;
  });
  return readings.every((reading) => reading !== undefined) ? Object.fromEntries(readings) : undefined;
}

/** As much of an input as it takes to draw it, for a form that keeps its text elsewhere than in signals. */
type Drawn = Pick<Input<unknown>, 'label' | 'range' | 'edited'> & Record<'text' | 'problem', { value: string }>;

function edit(of: Drawn, text: string): void {
  of.edited = true;
  of.text.value = text;
  of.problem.value = '';
}

function StepButton({ of, by }: { of: Drawn; by: 1 | -1 }): VNode {
  const step = (): void => {
    const [least, most] = of.range ?? [0, 0];
    const reading = readNumber(of.label, of.text.value, [least, most]);
    edit(of, String(clamp((reading.ok ? reading.value : 0) + by, least, most)));
  };
  return (
    <button type="button" class="field-step" data-counts onClick={step}>
      {by < 0 ? <Minus size={18} /> : <Plus size={18} />}
      <span class="unseen">
        {by < 0 ? 'Less' : 'More'} {of.label}
      </span>
    </button>
  );
}

interface FieldProps {
  of: Drawn;
  hint?: string;
  placeholder?: string;
  rows?: number;
}

/** A number gets steppers, because iPhone's number pad has no minus key. */
export function Field({ of, hint, placeholder, rows }: FieldProps): VNode {
  const id = useId();
  const shared = {
    id,
    placeholder,
    value: of.text.value,
    autocomplete: 'off',
    'aria-invalid': of.problem.value !== '',
    'aria-describedby': `${id}-note`,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }): void => edit(of, currentTarget.value),
  };
  return (
    <div class={of.range ? 'field numeric' : 'field'}>
      <label for={id}>{of.label}</label>
      <div class="row">
        {of.range && <StepButton of={of} by={-1} />}
        {rows ? (
          <textarea {...shared} rows={rows} />
        ) : (
          <input {...shared} type="text" inputMode={of.range && 'numeric'} />
        )}
        {of.range && <StepButton of={of} by={1} />}
      </div>
      <div id={`${id}-note`}>
        {of.problem.value ? (
          <p class="problem" role="alert">
            {of.problem.value}
          </p>
        ) : (
          hint && <small>{hint}</small>
        )}
      </div>
    </div>
  );
}

export const Fields = ({ of }: { of: Record<string, Input<unknown>> }): VNode => (
  <div class="tiles fields">
    {Object.values(of).map((each) => (
      <Field key={each.label} of={each} />
    ))}
  </div>
);

interface FormProps {
  id?: string;
  /** Makes the form a page: its fields scroll above this button, which stays in reach over the keyboard. */
  submit?: string;
  onSubmit: () => void;
  children: ComponentChildren;
}

export function Form({ id, submit, onSubmit, children }: FormProps): VNode {
  const send = (event: Event): void => {
    event.preventDefault();
    onSubmit();
  };
  if (!submit)
    return (
      <form id={id} class="stack" onSubmit={send}>
        {children}
      </form>
    );
  return (
    <form class="form-page" onSubmit={send}>
      <div class="stack">{children}</div>
      <button type="submit" class="primary">
        {submit}
      </button>
    </form>
  );
}
