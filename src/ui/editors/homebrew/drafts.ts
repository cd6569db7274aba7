import { computed } from '@preact/signals';
import { go } from '../../../app/browser/routes';
import { newId } from '../../../app/random';
import { keepUnfinished, unfinished, unfinishedForms } from '../../../app/saving/local-values';
import type { Homebrew } from '../../../rules/crypt-master/model';
import type { Typed } from '../../kit/forms/editor';
import { phone } from '../../phone';

// Entries being written. Each outlives a reload, and stays until it is saved or discarded, whatever else is opened.

export interface Begun {
  id: string;
  start: Homebrew;
  typed: Typed;
}

const FORM = 'homebrew ';

/** The latest first. */
export const begun = computed((): Begun[] =>
  unfinishedForms(phone)
    .toReversed()
    .flatMap(({ form, start, typed }) =>
      form.startsWith(FORM) ? [{ id: form.slice(FORM.length), start: start as Homebrew, typed }] : [],
    ),
);

export const draftName = (id: string): string => FORM + id;

export function openDraft(start: Homebrew, id = newId()): void {
  keepUnfinished(phone, unfinished(phone, draftName(id)) ?? { form: draftName(id), start, typed: {} });
  go('homebrew/edit');
}
