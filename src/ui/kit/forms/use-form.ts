import { effect, signal, untracked } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { route } from '../../../app/browser/routes';
import { forgetUnfinished, keepUnfinished, type Unfinished, unfinished } from '../../../app/saving/unfinished-forms';
import { currentHero, phone } from '../../phone';
import { type Editor, fieldsIn, type Typed } from './editor';
import { createForm, type FormFields, type FormState } from './form';

/** A form that lasts as long as its component. Only the first render's arguments count. */
export const useForm = <T extends object>(fields: FormFields<T>, start?: NoInfer<Partial<T>>): FormState<T> =>
  useMemo(() => createForm(fields, () => start ?? {}), []);

/** Stores what `draft` gives whenever a signal that it reads changes, so that it outlives Back and a reload. */
export function useDraft(draft: () => Unfinished): void {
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
