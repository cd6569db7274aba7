import { effect, untracked } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { currentHero } from '../../app/heroes';
import { route } from '../../app/routes';
import { forgetUnfinished, keepUnfinished, unfinished } from '../../app/unfinished';
import type { Input } from './fields';

/** Gives inputs whatever was last typed in this form, and keeps each keystroke until `forgetUnfinished`. */
export function useKeptInputs(form: string, inputs: readonly Input<unknown>[]): void {
  const fields = useMemo(() => {
    const typed = unfinished(form)?.typed ?? {};
    return inputs.map(({ text }, index) => {
      const initial = text.peek();
      // Text that was typed over a figure which has since changed is not put back.
      const key = `${index} ${initial}`;
      text.value = typed[key] ?? initial;
      return { key, initial, text };
    });
  }, [form]);
  useLayoutEffect(() => {
    let opening = true;
    return effect(() => {
      const changed = fields.filter(({ text, initial }) => text.value !== initial);
      const typed = Object.fromEntries(changed.map(({ key, text }) => [key, text.value]));
      if (!opening) untracked(() => keepUnfinished({ form, typed }));
      opening = false;
    });
  }, [fields]);
}

/** The same for a dialog, which is known by its title, the screen under it and the hero in play. Gives how to forget. */
export function useDialogInputs(title: string, inputs: readonly Input<unknown>[]): () => void {
  const form = useMemo(() => [route.peek(), currentHero.peek()?.id, title].join(' '), []);
  useKeptInputs(form, inputs);
  return () => forgetUnfinished(form);
}
