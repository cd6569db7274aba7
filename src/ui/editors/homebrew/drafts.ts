import { computed } from '@preact/signals';
import { go } from '../../../app/browser/routes';
import { newId } from '../../../app/random';
import { forgetUnfinished, keepUnfinished, unfinished, unfinishedForms } from '../../../app/saving/unfinished-forms';
import type { Homebrew } from '../../../rules/crypt-master/model/content';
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

export const keepDraft = ({ id, start, typed }: Begun): void =>
  keepUnfinished(phone, { form: FORM + id, start, typed });

export const forgetDraft = (id: string): void => forgetUnfinished(phone, FORM + id);

export const typedIn = (id: string): Typed => unfinished(phone, FORM + id)?.typed ?? {};

export function openDraft(start: Homebrew, id = newId()): void {
  keepDraft(begun.peek().find((each) => each.id === id) ?? { id, start, typed: {} });
  go('homebrew/edit');
}
