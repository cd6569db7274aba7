// What a phone keeps so that it can rejoin its table next week.

import * as v from 'valibot';
import { newSecret } from '../../live/keys';
import { bits128, bits256, labelSchema } from '../../live/packets';
import { serversSchema } from '../../live/servers';
import { readSaved } from '../../storage/saves';
import type { Phone } from '../phone';
import { readLocal, writeLocal } from '../saving/local-values';
import type { Membership } from './membership';
import { membershipOf } from './membership';

const keysSchema = v.object({
  /** The host's private key, or a player's token. */
  secret: bits256,
  invite: bits128,
  servers: serversSchema,
  /** Kept by the host alone. */
  members: v.array(v.object({ id: bits128, label: labelSchema })),
});

export interface SavedTable {
  membership: Membership;
  keys: v.InferOutput<typeof keysSchema>;
}

export function savedTable(phone: Phone): SavedTable | undefined {
  const [membership, saved] = [membershipOf(phone), readLocal(phone, 'table', v.object({ keys: keysSchema }))];
  return membership && saved && { membership, keys: saved.keys };
}

export const saveTable = (phone: Phone, table: SavedTable | undefined): Promise<void> =>
  writeLocal(phone, 'table', table);

/** Makes this phone the same member whenever it joins a table again. */
export function phoneSecret(phone: Phone): string {
  const secret = readLocal(phone, 'phoneSecret', v.string()) || newSecret(32);
  writeLocal(phone, 'phoneSecret', secret);
  return secret;
}

/** Another tab may have joined, left or let someone in since this one opened. */
export async function rereadTable(phone: Phone): Promise<void> {
  const stored = (await readSaved(phone.storage).catch(() => undefined))?.local;
  for (const key of ['table', 'phoneSecret']) {
    if (stored && !phone.saving.unwritten.has(key)) phone.local.value = { ...phone.local.value, [key]: stored[key] };
  }
}
