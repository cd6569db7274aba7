// What a phone keeps so that it can rejoin its table next week.

import * as v from 'valibot';
import { type Admission, admissionSchema, placeOf } from '../../../live/host';
import { newSecret } from '../../../live/keys';
import { bits256 } from '../../../live/packets';
import { type Servers, serversSchema } from '../../../live/servers';
import { readSaved } from '../../../storage/saves';
import type { Phone } from '../../phone';
import { readLocal, writeLocal } from '../../saving/local-values';
import { type Membership, membershipOf } from '../membership';

const keysSchema = v.object({
  /** The host's private key, or a player's token. */
  secret: bits256,
  servers: serversSchema,
  /** Of the rest, a player keeps only `invite` and `moves`. */
  ...admissionSchema.entries,
  /** Places that the table has just moved from, where a removed phone or an old link is still told so. */
  former: v.optional(v.array(v.object({ place: v.string(), until: v.number() }))),
  /** Relays that earlier links name. The host listens there for a while, and tells whoever comes of the new ones. */
  earlier: v.optional(v.object({ relays: serversSchema.entries.relays, until: v.number() })),
});
export type Keys = v.InferOutput<typeof keysSchema>;

const [EARLIER_KEPT, MOST_EARLIER] = [30 * 24 * 3600_000, 6];

/** How long a phone stays at the relays only to tell others that something is over. Relays are other people's. */
export const TELLING_HOURS = 3;
export const tellingUntil = (now: number): number => now + TELLING_HOURS * 3600_000;

export const admissionIn = (keys: Keys): Admission => v.parse(admissionSchema, keys);

export function withAdmission(keys: Keys, admission: Admission, now: number): Keys {
  const left = placeOf(keys) === placeOf(admission) ? [] : [{ place: placeOf(keys), until: tellingUntil(now) }];
  return { ...keys, ...admission, former: [...(keys.former ?? []), ...left].filter(({ until }) => until > now) };
}

export const serversInUse = ({ servers, earlier }: Keys, now: number): Servers => ({
  relays: [...servers.relays, ...(earlier && earlier.until > now ? earlier.relays : [])],
  ice: servers.ice,
});

/** With no relay chosen, none is contacted any more. */
export function withServers(keys: Keys, servers: Servers, now: number): Keys {
  const dropped = serversInUse(keys, now).relays.filter((url) => !servers.relays.includes(url));
  const earlier = { relays: dropped.slice(0, MOST_EARLIER), until: now + EARLIER_KEPT };
  return { ...keys, servers, earlier: servers.relays.length > 0 ? earlier : undefined };
}

export interface SavedTable {
  membership: Membership;
  keys: Keys;
}

/** The table that this phone last ended or left, while the other side has yet to hear of it. */
export const endedSchema = v.object({
  host: v.string(),
  keys: keysSchema,
  /** This phone was a player there. */
  left: v.optional(v.literal(true)),
  /** When it is forgotten, and when this phone leaves its relays unless it is asked to go on. */
  until: v.number(),
  tellsUntil: v.optional(v.number()),
});
export type EndedTable = v.InferOutput<typeof endedSchema>;

/** Two weekly games. */
const ENDED_KEPT = 15 * 24 * 3600_000;

export const endedNow = ({ membership: { host, role }, keys }: SavedTable, now: number): EndedTable => ({
  host,
  keys,
  left: role === 'player' || undefined,
  until: now + ENDED_KEPT,
  tellsUntil: tellingUntil(now),
});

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
  for (const key of ['table', 'endedTable', 'phoneSecret']) {
    if (stored && !phone.saving.unwritten.has(key)) phone.local.value = { ...phone.local.value, [key]: stored[key] };
  }
}
