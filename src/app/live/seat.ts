// What a phone keeps so that it can sit down again next week. Like any preference, it is neither undone nor backed up.
import * as v from 'valibot';
import { bits128, bits256, labelSchema } from '../../live/packets';
import { serversSchema } from '../../live/servers';
import { readSaved } from '../../storage/saves';
import { prefer, preferences, reloadPreference } from '../preferences';
import type { Membership } from './membership';

const keysSchema = v.object({
  /** The host's private key, or a player's token. */
  secret: bits256,
  invite: bits128,
  servers: serversSchema,
  /** Kept by the host alone. */
  members: v.array(v.object({ id: bits128, label: labelSchema })),
});

export interface Seat {
  membership: Membership;
  keys: v.InferOutput<typeof keysSchema>;
}

export function savedSeat(): Seat | undefined {
  const { table } = preferences.peek();
  return table && v.is(keysSchema, table.keys) ? { membership: table.membership, keys: table.keys } : undefined;
}

export const saveSeat = (seat: Seat | undefined): Promise<void> => prefer('table', seat);

/** Another tab may have joined, left or let someone in since this one opened. */
export async function rereadSeat(): Promise<void> {
  const stored = (await readSaved().catch(() => undefined))?.preferences;
  if (stored) for (const key of ['table', 'phoneSecret'] as const) reloadPreference(key, stored[key]);
}
