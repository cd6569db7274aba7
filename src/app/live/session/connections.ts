// Meets the other phones at the relays, for whichever tables this tab runs.

import { computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import type { Route } from '../../../live/connection';
import type { Meeting } from '../../../live/relay/meeting';
import { onWaking } from '../../../live/waking';
import type { LiveTable } from '../table';
import { chosenServers, serversFromHere } from './chosen-servers';
import { type Keys, serversInUse } from './saved-table';
import { attach, changeServers } from './session';
import { troubleOf } from './trouble';

/** By host, the tables that need relays: the one that this phone is at, and the one that it last ended. */
function wantedBy({ running, ended }: LiveTable): Map<string, { keys: Keys; hosting: boolean }> {
  const { membership, keys } = running.value ?? {};
  const current = membership && keys && ([membership.host, { keys, hosting: membership.role === 'host' }] as const);
  const last = ended.value && ([ended.value.host, { keys: ended.value.keys, hosting: true }] as const);
  return new Map([current, last].flatMap((each) => (each?.[1].keys.servers.relays.length ? [each] : [])));
}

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
  const wanted = computed(() => wantedBy(table));
  const route = computed(() => routeOf(table));
  /** When the phone last began to look for relays or for the host. */
  let since = performance.now();

  // If it does not arrive, the header offers Reload.
  import('../../../live/relay/meeting').then((code) => (relayCode.value = code)).catch(() => undefined);

  effect(() => {
    if (!relayCode.value) return;
    const { startMeeting } = relayCode.value;
    for (const [host, meeting] of meetings) {
      if (wanted.value.has(host)) continue;
      meeting.close();
      meetings.delete(host);
    }
    for (const [host, { keys, hosting }] of wanted.value) {
      const secret = hosting ? keys.secret : undefined;
      const meeting =
        meetings.get(host) ?? startMeeting({ host, secret, onConnection: (to) => attach(table, to, host) });
      meetings.set(host, meeting);
      meeting.setServers(serversFromHere(serversInUse(keys, table.phone.clock())));
      if (!hosting) meeting.setRoute(route.value);
    }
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
    for (const meeting of meetings.values()) meeting.wake();
  });

  function diagnose(): void {
    const { membership } = table.running.peek() ?? {};
    const waited = performance.now() - since;
    trouble.value = membership ? troubleOf(meetings.get(membership.host), table.isLive.peek(), waited) : '';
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
