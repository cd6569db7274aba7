// Values that belong to this phone and not to the game, such as preferences and drafts. They are neither undone nor backed up.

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
