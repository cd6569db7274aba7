import { Minus, Plus } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import { clamp, readNumber } from '../../../rules/basics';
import { Button } from '../controls';
import type { Input } from './form';

function StepButton({ of, by }: { of: Input; by: 1 | -1 }): VNode {
  const step = (): void => {
    const [least, most] = of.range ?? [0, 0];
    const reading = readNumber(of.label, of.text, [least, most]);
    of.text = String(clamp((reading.ok ? reading.value : 0) + by, least, most));
  };
  return (
    <button type="button" class="icon muted" data-counts onClick={step}>
      {by < 0 ? <Minus size={18} /> : <Plus size={18} />}
      <span class="unseen">
        {by < 0 ? 'Less' : 'More'} {of.label}
      </span>
    </button>
  );
}

interface FieldProps {
  of: Input;
  hint?: string;
  placeholder?: string;
  rows?: number;
}

/** A number gets steppers, because iPhone's number pad has no minus key. */
export function Field({ of, hint = of.hint, placeholder, rows = of.lines }: FieldProps): VNode {
  const id = useId();
  const shared = {
    id,
    placeholder,
    value: of.text,
    autocomplete: 'off',
    'aria-invalid': of.problem !== '',
    'aria-describedby': `${id}-note`,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }): unknown => (of.text = currentTarget.value),
  };
  return (
    <div class={of.range ? `field numeric${of.text === '0' ? ' zero' : ''}` : `field${of.wide ? ' form-wide' : ''}`}>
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
        {of.problem ? (
          <p class="problem" role="alert">
            {of.problem}
          </p>
        ) : (
          hint && <small>{hint}</small>
        )}
      </div>
    </div>
  );
}

export const Fields = ({ of }: { of: Record<string, Input> }): VNode => (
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
      <Button text={submit} type="submit" class="primary" />
    </form>
  );
}
