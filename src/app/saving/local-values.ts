// Values that belong to this phone and not to the game, such as preferences and drafts. They are neither undone nor backed up.

import { untracked } from '@preact/signals';
import * as v from 'valibot';
import { putLocal } from '../../storage/saves';
import type { Phone } from '../phone';
import type { Preferences } from '../preferences';

export function readLocal<T>({ local }: Phone, key: string, schema: v.GenericSchema<T>): T | undefined {
  const value = local.value[key];
  return v.is(schema, value) ? value : undefined;
}

/** If storage is down the value still holds in this tab, and is written with the actions that are waiting. */
export async function writeLocal(phone: Phone, key: string, value: unknown): Promise<void> {
  if (phone.local.peek()[key] === value) return;
  phone.local.value = { ...phone.local.peek(), [key]: value };
  phone.saving.unwritten.add(key);
  await saveLocalValues(phone).catch(() => undefined);
}

export async function saveLocalValues({ storage, local, saving: { unwritten } }: Phone): Promise<void> {
  await Promise.all(
    [...unwritten].map(async (key) => {
      const value = local.peek()[key];
      await putLocal(storage, key, value);
      if (local.peek()[key] === value) unwritten.delete(key);
    }),
  );
}

export const prefer: <Key extends keyof Preferences>(phone: Phone, key: Key, value: Preferences[Key]) => Promise<void> =
  writeLocal;

// What was typed in a form that has not been sent or cancelled. It outlives Back, a reload and an update.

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
  const fresh = all.filter((each) => !stale.includes(each));
  writeLocal(phone, 'unfinished', fresh);
}

export function forgetUnfinished(phone: Phone, form: string): void {
  if (unfinished(phone, form)) writeLocal(phone, 'unfinished', allBut(phone, form));
}
