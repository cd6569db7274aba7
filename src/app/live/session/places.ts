// Where this phone has to be at the relays, and until when.

import { placeOf } from '../../../live/host';
import type { Servers } from '../../../live/servers';
import type { LiveTable } from '../table';
import { type Keys, serversInUse } from './saved-table';

export interface Place {
  host: string;
  place: string;
  servers: Servers;
  /** The host's private key, on its own phone. */
  secret?: string;
  isFormer: boolean;
  until: number;
}

/** A host also waits at each place that a member has yet to hear of the table's leaving. */
function placesOf(host: string, keys: Keys, hosting: boolean, now: number, end: number): Place[] {
  const here = placeOf(keys);
  const all = [...(keys.former ?? []), ...keys.members, { place: here }];
  const untils = new Map(all.map((each) => [each.place ?? '', Math.min(end, 'until' in each ? each.until : end)]));
  const shared = { host, servers: serversInUse(keys, now), secret: hosting ? keys.secret : undefined };
  return [...untils].map(([place, until]) => ({ ...shared, place, until, isFormer: place !== here }));
}

/** Those of the table that this phone is at, and of the one that it last ended or left. */
export function placesAt({ running, ended }: LiveTable, now: number): Place[] {
  const [table, last] = [running.value, ended.value?.saved];
  return [
    ...(table ? placesOf(table.membership.host, table.keys, table.membership.role === 'host', now, Infinity) : []),
    ...(last ? placesOf(last.host, last.keys, !last.left, now, last.tellsUntil ?? 0) : []),
  ].filter(({ servers, until }) => servers.relays.length > 0 && until > now);
}
