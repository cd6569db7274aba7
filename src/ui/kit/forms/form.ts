import { computed, effect, type Signal, signal, untracked } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { route } from '../../../app/browser/routes';
import { forgetUnfinished, keepUnfinished, type Unfinished, unfinished } from '../../../app/saving/local-values';
import { currentHero, phone } from '../../phone';
import { type Editor, type Editors, type FieldRow, fieldsIn, keyedBy, type Row, type Typed } from './editor';

/** A field as it is on screen. Its `problem` is the one that shows, and setting its `text` clears that. */
export type Input = FieldRow;

export interface FormState<T> {
  typed: Signal<Typed>;
  readonly rows: Row[];
  /** A field that cannot be read gives its starting value. */
  readonly value: T;
  /** By path, which in a flat form is the field's key. */
  readonly inputs: Record<keyof T, Input>;
  inputOf: (row: FieldRow) => Input;
  /** How often `read` has found a problem. */
  failures: Signal<number>;
  /** Gives the value. Or else it shows each problem beside its field, goes to the first, and gives `undefined`. */
  read: () => T | undefined;
}

/** An editor for a whole value, or one for each of its keys. */
export type FormFields<T> = Editor<T> | { [Key in keyof T]: Editor<T[Key]> };

/** Shows a problem beside a field, and moves the focus to the first field that has one. */
export function blame(input: Input, reason: string): void {
  input.problem = reason;
  const find = (scope: string): HTMLElement | null => document.querySelector(`${scope} [aria-invalid="true"]`);
  if (reason) setTimeout(() => (find('dialog') ?? find('main'))?.focus());
}

/** Made at module level, it outlives its screen. Untouched fields follow any signal that `start` reads. */
export function createForm<T extends object>(
  fields: FormFields<T>,
  start?: () => NoInfer<Partial<T>>,
  typed = signal<Typed>({}),
): FormState<T> {
  const isNested = typeof fields === 'function';
  const edit = isNested ? fields : keyedBy<T>(fields as Editors<T>);
  const current = computed(() => edit((start?.() ?? {}) as T, { path: '', typed: typed.value, began: {}, now: {} }));
  const shown = signal<Typed>({});
  const failures = signal(0);
  const inputOf = (row: FieldRow): Input => ({
    ...row,
    get text(): string {
      return typed.value[row.path] ?? row.text;
    },
    set text(text) {
      typed.value = { ...typed.value, [row.path]: text };
      this.problem = '';
    },
    get problem(): string {
      // A nested form's fields depend on each other, so after a failed `read` its problems follow the typing.
      return isNested && failures.value > 0 ? row.problem : (shown.value[row.path] ?? '');
    },
    set problem(problem) {
      shown.value = { ...shown.value, [row.path]: problem };
    },
  });
  return {
    typed,
    failures,
    inputOf,
    get rows(): Row[] {
      return current.value.rows;
    },
    get value(): T {
      return current.value.value;
    },
    get inputs(): Record<keyof T, Input> {
      return Object.fromEntries(fieldsIn(this.rows).map((row) => [row.path, inputOf(row)])) as Record<keyof T, Input>;
    },
    read(): T | undefined {
      const rows = fieldsIn(this.rows);
      for (const row of rows) blame(inputOf(row), row.problem);
      if (!rows.some(({ problem }) => problem)) return this.value;
      failures.value++;
      return undefined;
    },
  };
}

/** A form that lasts as long as its component. Only the first render's arguments count. */
export const useForm = <T extends object>(fields: FormFields<T>, start?: NoInfer<Partial<T>>): FormState<T> =>
  useMemo(() => createForm(fields, () => start ?? {}), []);

/** Stores what `draft` gives whenever a signal that it reads changes, so that it outlives Back and a reload. */
function useDraft(draft: () => Unfinished): void {
  useLayoutEffect(() => {
    let opening = true;
    return effect(() => {
      const kept = draft();
      if (!opening) untracked(() => keepUnfinished(phone, kept));
      opening = false;
    });
  }, []);
}

/** For a screen whose state lives at module level: `restore` gets what `typed` last gave, as the screen opens. */
export function useKept(name: string, typed: () => Typed, restore: (typed: Typed) => void): void {
  useMemo(() => {
    const kept = unfinished(phone, name)?.typed;
    if (kept) restore(kept);
  }, []);
  useDraft(() => ({ form: name, typed: typed() }));
}

/** A form whose draft is stored under `name`. A `listed` draft holds its starting value too, and stays until discarded. */
export function useKeptForm<T extends object>(
  name: string,
  editor: Editor<T>,
  start: T,
  listed?: boolean,
): FormState<T> {
  const form = useMemo(() => createForm(editor, () => start, signal(unfinished(phone, name)?.typed ?? {})), []);
  useDraft(() => ({ form: name, ...(listed && { start }), typed: form.typed.value }));
  return form;
}

/** A flat form in a dialog, whose draft is known by the screen, the hero in play and `title`. `forget` deletes that. */
export function useDialogForm<T extends object>(
  title: string,
  fields: FormFields<T>,
  start?: NoInfer<Partial<T>>,
): [form: FormState<T>, forget: () => void] {
  const form = useForm(fields, start);
  const { name, slots } = useMemo(() => {
    const name = [route.peek(), currentHero.peek()?.id, title].join(' ');
    // A key holds the starting text, so that text typed over a figure which has since changed is not put back.
    const slots = fieldsIn(form.rows).map(({ path, text }, index) => ({ path, text, key: `${index} ${text}` }));
    const kept = unfinished(phone, name)?.typed ?? {};
    form.typed.value = Object.fromEntries(slots.map(({ path, text, key }) => [path, kept[key] ?? text]));
    return { name, slots };
  }, []);
  useDraft(() => {
    const changed = slots.filter(({ path, text }) => form.typed.value[path] !== text);
    return {
      form: name,
      typed: Object.fromEntries(changed.map(({ path, key }) => [key, form.typed.value[path] ?? ''])),
    };
  });
  return [form, () => forgetUnfinished(phone, name)];
}
