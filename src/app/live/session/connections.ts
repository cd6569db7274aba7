import { computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import type { Route } from '../../../live/connection';
import { placeOf } from '../../../live/host';
import { orUndefined } from '../../../live/or-undefined';
import type { Meeting } from '../../../live/relay/meeting';
import type { Refusal } from '../../../live/relay/socket';
import type { Servers } from '../../../live/servers';
import { onWaking } from '../../../live/waking';
import type { LiveTable } from '../table';
import { chosenServers, serversFromHere } from './chosen-servers';
import { type Keys, serversInUse } from './saved-table';
import { attach, changeServers } from './session';

// Where this phone has to be at the relays, and until when.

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

// Why phones are not finding each other, and what to try.

const NO_RELAY =
  'No relay is in reach. Check this phone’s network, have the host try other relays in Settings, or use Pair without internet, on the Table.';
const NO_HOST =
  'The host’s phone has not answered. The app must be open and awake there. If the table has a new code, ask for it.';
const UNPAIRED =
  'This table uses no relay, so a broken connection has to be paired again: use Pair without internet, on the Table.';
const WRONG_CLOCK =
  'This phone’s clock is wrong, so the relays refuse it. Have the phone set its date and time automatically.';

function refusalText({ relay, reason, isClock }: Refusal): string {
  if (isClock) return WRONG_CLOCK;
  return `No relay will serve this phone just now: ${new URL(relay).host} said “${reason}”. The app keeps trying, and the host can choose other relays in Settings.`;
}

const [RELAY_PATIENCE, HOST_PATIENCE] = [5000, 10_000];

/** Empty if nothing is known to be wrong after `waited` milliseconds. A table that uses no relay has no meeting. */
function troubleOf(meeting: Meeting | undefined, isLive: boolean, waited: number): string {
  if (waited < RELAY_PATIENCE) return '';
  if (!meeting) return isLive ? '' : UNPAIRED;
  if (meeting.lacksRelay()) return meeting.refusals().map(refusalText)[0] ?? NO_RELAY;
  return !isLive && waited > HOST_PATIENCE ? NO_HOST : '';
}

// Meets the other phones at the relays, for whichever tables this tab runs.

const keyOf = ({ host, place }: Pick<Place, 'host' | 'place'>): string => host + place;

/** How many milliseconds a phone that has left gives the host to answer, before it looks for it at the relays. */
const ANSWER = 3000;

function routeOf({ isLive, members, running }: LiveTable): Route | undefined {
  const me = members.value.find(({ id }) => id === running.value?.membership.me);
  if (!isLive.value) return undefined;
  return me?.relayed ? 'relayed' : 'direct';
}

/** The ciphers and the packing take a while to start, so a linked phone draws its screen without them. */
const relayCode = signal<typeof import('../../../live/relay/meeting')>();

/** Gives why phones are not finding each other, or else is empty. */
export function keepConnected(table: LiveTable): ReadonlySignal<string> {
  const meetings = new Map<string, Meeting>();
  /** It is set whenever a place's time may be up. */
  const checkedAt = signal(0);
  const wanted = computed(() => {
    const now = Math.max(checkedAt.value, table.phone.clock());
    return new Map(placesAt(table, now).map((each) => [keyOf(each), each]));
  });
  const route = computed(() => routeOf(table));
  const storage = orUndefined(() => sessionStorage);
  /** When the phone last began to look for relays or for the host. */
  let since = performance.now();

  // If it does not arrive, the header offers Reload.
  import('../../../live/relay/meeting').then((code) => (relayCode.value = code)).catch(() => undefined);

  effect(() => {
    if (!relayCode.value) return undefined;
    const { startMeeting } = relayCode.value;
    const timers: ReturnType<typeof setTimeout>[] = [];
    for (const [key, meeting] of meetings) {
      if (wanted.value.has(key)) continue;
      meetings.delete(key);
      meeting.close();
    }
    for (const [key, { host, place, secret, servers, until }] of wanted.value) {
      const isFormer = (): boolean => wanted.peek().get(key)?.isFormer ?? true;
      const meeting =
        meetings.get(key) ??
        startMeeting({ host, place, secret, isFormer, storage, onConnection: (to) => attach(table, to, host) });
      meetings.set(key, meeting);
      meeting.setServers(serversFromHere(servers));
      if (until < Infinity) timers.push(setTimeout(() => (checkedAt.value = until), until - table.phone.clock()));
      if (!secret && until < Infinity) timers.push(setTimeout(meeting.setRoute, ANSWER, undefined));
      else if (!secret) meeting.setRoute(route.value);
    }
    return () => timers.forEach(clearTimeout);
  });

  effect(() => {
    const { membership, keys } = table.running.value ?? {};
    const chosen = chosenServers(table.phone.preferences.value);
    // A table that was only ever paired by hand contacts nobody.
    if (membership?.role === 'host' && keys?.servers.relays.length) untracked(() => changeServers(table, chosen));
  });

  const stage = computed(() => `${table.running.value?.membership.host} ${table.isLive.value}`);
  onWaking(() => {
    since = performance.now();
    checkedAt.value = table.phone.clock();
    for (const meeting of meetings.values()) meeting.wake();
  });

  function diagnose(): void {
    const { membership, keys } = table.running.peek() ?? {};
    const meeting = membership && keys && meetings.get(keyOf({ host: membership.host, place: placeOf(keys) }));
    const waited = performance.now() - since;
    trouble.value = membership ? troubleOf(meeting, table.isLive.peek(), waited) : '';
  }
  // It is worked out only while a screen shows it, so that an idle phone has no timer for it.
  let timer: ReturnType<typeof setInterval> | undefined;
  const trouble = signal('', {
    watched() {
      queueMicrotask(diagnose);
      timer = setInterval(diagnose, 500);
    },
    unwatched: () => clearInterval(timer),
  });
  stage.subscribe(() => {
    since = performance.now();
    trouble.value = '';
  });
  return trouble;
}
