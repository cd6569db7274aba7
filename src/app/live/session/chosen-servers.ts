import { PUBLIC_SERVERS, readServers, type Servers } from '../../../live/servers';
import type { Reading } from '../../../rules/basics';
import { isLoopback, ownRelay } from '../../browser/own-server';
import type { Preferences } from '../../preferences';

export const readChoice = (kind: keyof Servers, typed: string): Reading<string[]> =>
  readServers(kind, typed, ownRelay());

function chosen(kind: keyof Servers, typed: string | undefined): string[] {
  const own = ownRelay();
  if (typed === undefined) return (own ? { relays: [own], ice: [] } : PUBLIC_SERVERS)[kind];
  const reading = readChoice(kind, typed);
  return reading.ok ? reading.value : [];
}

/** Those that a table hosted on this phone uses. */
export const chosenServers = ({ relays, ice }: Preferences): Servers => ({
  relays: chosen('relays', relays),
  ice: chosen('ice', ice),
});

/** How this page reaches a relay, if the browser lets it. */
function relayFromHere(entry: string): string | undefined {
  const [{ protocol, hostname, port, pathname }, own] = [new URL(entry), ownRelay()];
  if (protocol === 'wss:' || entry === own) return entry;
  // The command's own computer calls it localhost, and the phones do not.
  const isOwn = own && port === location.port && pathname === new URL(own).pathname;
  if (isOwn && (isLoopback(hostname) || isLoopback(location.hostname))) return own;
  return isLoopback(hostname) ? entry : undefined;
}

export const serversFromHere = ({ relays, ice }: Servers): Servers => ({
  relays: relays.flatMap((entry) => relayFromHere(entry) ?? []),
  ice,
});
