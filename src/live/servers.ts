// The outside parties that link phones, as they are typed in Settings and carried in a code.
import * as v from 'valibot';
import { accepted, plainSigns, type Reading, rejected } from '../rules/basics';
import { orUndefined } from './or-undefined';

/** `ice` is STUN and TURN. */
export type Servers = Record<'relays' | 'ice', string[]>;

/** docs/live-table.md says how little is known of these relays. The first is also in the links of earlier releases. */
export const PUBLIC_SERVERS: Servers = {
  relays: [
    'wss://nos.lol',
    'wss://nostr.stakey.net',
    'wss://nostr.red5d.dev',
    'wss://nostr.robosats.org',
    'wss://relay.degmods.com',
  ],
  ice: ['stun:stun.cloudflare.com:3478', 'stun:stun.l.google.com:19302'],
};
export const NO_SERVERS: Servers = { relays: [], ice: [] };

/** They all have to fit in a QR code. */
const [MOST, LONGEST] = [6, 200];

const ICE =
  /^(stuns?|turns?):(?:([^:]+):(.+)@)?((?:[a-z\d][a-z\d.-]*|\[[a-f\d:]+\])(?::(\d{1,5}))?)(\?transport=(?:udp|tcp))?$/i;

function relayFault(entry: string): string | undefined {
  if (/^wss?:\/\/[^#@]+$/i.test(entry) && orUndefined(() => new URL(entry).host)) return undefined;
  return 'is not a relay’s address, which looks like wss://relay.example.org';
}

/** A link may name any relay, but one that is typed must be one that this page can open. */
function encryptionFault(entry: string, ownRelay?: string): string | undefined {
  const isOpen =
    /^ws:/i.test(entry) && entry !== ownRelay && !['127.0.0.1', 'localhost'].includes(new URL(entry).hostname);
  return isOpen ? 'is not encrypted, so browsers refuse it. Use an address that begins wss://' : undefined;
}

function iceFault(entry: string): string | undefined {
  const [, scheme, user, , , port = '1', transport] = ICE.exec(entry) ?? [];
  if (!scheme) return 'is not like stun:example.org:3478 or turn:name:password@example.org:3478';
  if (Number(port) < 1 || Number(port) > 65_535) return 'has a port that is not from 1 to 65535';
  if (/^turn/i.test(scheme))
    return user ? undefined : 'needs a name and a password, as in turn:name:password@example.org';
  return user || transport ? 'is a STUN server, which takes only a host and a port' : undefined;
}

const FAULTS = { relays: relayFault, ice: iceFault };

/** Reads addresses set apart by lines, spaces or commas. Blank means none. */
export function readServers(kind: keyof Servers, typed: string, ownRelay?: string): Reading<string[]> {
  const entries = [...new Set(plainSigns(typed).split(/[\s,;]+/))].filter(Boolean);
  if (entries.length > MOST) return rejected(`There is room for ${MOST} addresses, and this has ${entries.length}.`);
  for (const entry of entries) {
    if (entry.length > LONGEST)
      return rejected(`An address can have ${LONGEST} characters, and one has ${entry.length}.`);
    const fault = FAULTS[kind](entry) ?? encryptionFault(entry, ownRelay);
    if (fault) return rejected(`“${entry}” ${fault}.`);
  }
  return accepted(entries);
}

function listOf(kind: keyof Servers): v.GenericSchema<string[]> {
  const isValid = (entry: string): boolean => entry.length <= LONGEST && !FAULTS[kind](entry);
  return v.pipe(v.array(v.pipe(v.string(), v.check(isValid))), v.maxLength(MOST));
}
export const serversSchema = v.object({ relays: listOf('relays'), ice: listOf('ice') });

export function iceServerAt(entry: string): RTCIceServer {
  const [, scheme = '', username, credential, place, , transport = ''] = ICE.exec(entry) ?? [];
  return { urls: `${scheme}:${place}${transport}`.toLowerCase(), ...(username && { username, credential }) };
}

export const relayHosts = ({ relays }: Servers): string[] => relays.map((entry) => new URL(entry).host);
export const iceHosts = ({ ice }: Servers): string[] =>
  ice.map((entry) => ICE.exec(entry)?.[4]?.replace(/:\d+$/, '') ?? '');
