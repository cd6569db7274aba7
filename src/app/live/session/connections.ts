// Meets the other phones at the relays, for whichever tables this tab runs.

import type { ReadonlySignal } from '@preact/signals';
import { computed, effect, signal, untracked } from '@preact/signals';
import type { Route } from '../../../live/connection';
import { type Meeting, startMeeting } from '../../../live/relay/meeting';
import { onWaking } from '../../../live/waking';
import type { LiveTable } from '../table';
import { chosenServers, serversFromHere } from './chosen-servers';
import { type Keys, serversInUse } from './saved-table';
import { attach, changeServers } from './session';
import { troubleOf } from './trouble';

interface Wanted {
  keys: Keys;
  hosting: boolean;
}

/** By host: the table that this phone is at, and the one that it last ended. Either needs a relay to be found. */
function wantedBy({ running, ended }: LiveTable): Map<string, Wanted> {
  const wanted = new Map<string, Wanted>();
  if (running.value) {
    const { membership, keys } = running.value;
    wanted.set(membership.host, { keys, hosting: membership.role === 'host' });
  }
  if (ended.value) wanted.set(ended.value.host, { keys: ended.value.keys, hosting: true });
  return new Map([...wanted].filter(([, { keys }]) => keys.servers.relays.length > 0));
}

function routeOf({ isLive, members, running }: LiveTable): Route | undefined {
  const me = members.value.find(({ id }) => id === running.value?.membership.me);
  if (!isLive.value) return undefined;
  return me?.relayed ? 'relayed' : 'direct';
}

/** Gives why phones are not finding each other, or else is empty. */
export function keepConnected(table: LiveTable): ReadonlySignal<string> {
  const meetings = new Map<string, Meeting>();
  const wanted = computed(() => wantedBy(table));
  const route = computed(() => routeOf(table));
  /** When the phone last began to look for relays or for the host. */
  let since = performance.now();

  const open = (host: string, { keys, hosting }: Wanted): Meeting =>
    startMeeting({
      host,
      secret: hosting ? keys.secret : undefined,
      onConnection: (connection) => attach(table, connection, host),
    });

  effect(() => {
    for (const [host, meeting] of meetings) {
      if (wanted.value.has(host)) continue;
      meeting.close();
      meetings.delete(host);
    }
    for (const [host, each] of wanted.value) {
      const meeting = meetings.get(host) ?? open(host, each);
      meetings.set(host, meeting);
      meeting.setServers(serversFromHere(serversInUse(each.keys, table.phone.clock())));
      if (!each.hosting) meeting.setRoute(route.value);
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

  function look(): void {
    const { membership } = table.running.peek() ?? {};
    const waited = performance.now() - since;
    trouble.value = membership ? troubleOf(meetings.get(membership.host), table.isLive.peek(), waited) : '';
  }
  // It is worked out only while a screen shows it, so that an idle phone has no timer for it.
  let timer: ReturnType<typeof setInterval> | undefined;
  const trouble = signal('', {
    watched() {
      queueMicrotask(look);
      timer = setInterval(look, 500);
    },
    unwatched: () => clearInterval(timer),
  });
  stage.subscribe(() => {
    since = performance.now();
    trouble.value = '';
  });
  return trouble;
}
