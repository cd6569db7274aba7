import { effect, untracked } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { route } from '../../../app/browser/routes';
import { forgetUnfinished, keepUnfinished, unfinished } from '../../../app/saving/unfinished-forms';
import { currentHero, phone } from '../../phone';
import type { Input } from './fields';

/** Keeps what `typed` gives whenever a signal that it reads changes, until `forgetUnfinished`. */
export function useKeptText(form: string, typed: () => Record<string, string>): void {
  useLayoutEffect(() => {
    let opening = true;
    return effect(() => {
      const kept = { form, typed: typed() };
      if (!opening) untracked(() => keepUnfinished(phone, kept));
      opening = false;
    });
  }, [form]);
}

/** Gives inputs whatever was last typed in this form, and keeps each keystroke until `forgetUnfinished`. */
export function useKeptInputs(form: string, inputs: readonly Input<unknown>[]): void {
  const fields = useMemo(() => {
    const typed = unfinished(phone, form)?.typed ?? {};
    return inputs.map(({ text }, index) => {
      const initial = text.peek();
      // Text that was typed over a figure which has since changed is not put back.
      const key = `${index} ${initial}`;
      text.value = typed[key] ?? initial;
      return { key, initial, text };
    });
  }, [form]);
  useKeptText(form, () => {
    const changed = fields.filter(({ text, initial }) => text.value !== initial);
    return Object.fromEntries(changed.map(({ key, text }) => [key, text.value]));
  });
}

/** The same for a dialog, which is known by its title, the screen under it and the hero in play. Gives how to forget. */
export function useDialogInputs(title: string, inputs: readonly Input<unknown>[]): () => void {
  const form = useMemo(() => [route.peek(), currentHero.peek()?.id, title].join(' '), []);
  useKeptInputs(form, inputs);
  return () => forgetUnfinished(phone, form);
}
