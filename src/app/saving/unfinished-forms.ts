// What was typed in a form that has not been sent or cancelled. It outlives Back, a reload and an update.

import { untracked } from '@preact/signals';
import * as v from 'valibot';
import type { Phone } from '../phone';
import { readLocal, writeLocal } from './local-values';

const formSchema = v.object({
  form: v.string(),
  typed: v.record(v.string(), v.string()),
  start: v.optional(v.unknown()),
});
export type Unfinished = v.InferOutput<typeof formSchema>;

/** Oldest first. */
export const unfinishedForms = (phone: Phone): Unfinished[] =>
  readLocal(phone, 'unfinished', v.array(formSchema)) ?? [];

/** Of dialogs. A form with a `start`, such as a homebrew draft, is listed for the player and stays until discarded. */
const MOST_KEPT = 20;

export const unfinished = (phone: Phone, form: string): Unfinished | undefined =>
  untracked(() => unfinishedForms(phone)).find((each) => each.form === form);

const allBut = (phone: Phone, form: string): Unfinished[] =>
  untracked(() => unfinishedForms(phone)).filter((each) => each.form !== form);

export function keepUnfinished(phone: Phone, kept: Unfinished): void {
  const all = [...allBut(phone, kept.form), kept];
  const stale = all.filter(({ start }) => !start).slice(0, -MOST_KEPT);
  writeLocal(
    phone,
    'unfinished',
    all.filter((each) => !stale.includes(each)),
  );
}

export function forgetUnfinished(phone: Phone, form: string): void {
  if (unfinished(phone, form)) writeLocal(phone, 'unfinished', allBut(phone, form));
}
