import { PUBLIC_SERVERS, readServers, type Servers } from '../../live/servers';
import type { Preferences } from '../preferences';

function chosen(kind: keyof Servers, typed: string | undefined): string[] {
  if (typed === undefined) return PUBLIC_SERVERS[kind];
  const reading = readServers(kind, typed);
  return reading.ok ? reading.value : [];
}

/** Those that a table hosted on this phone uses. */
export const chosenServers = ({ relays, ice }: Preferences): Servers => ({
  relays: chosen('relays', relays),
  ice: chosen('ice', ice),
});
