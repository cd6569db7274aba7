// Opens the browser's connections to the other phones, and ticks the table's clock.

import type { ReadonlySignal, Signal } from '@preact/signals';
import { computed, effect, signal } from '@preact/signals';
import type { Introductions } from '../../live/introductions';
import type { SavedTable } from './saved-table';
import { attach } from './session';
import type { LiveTable } from './table';

export const BLOCKED =
  'The phones found each other, but the network keeps them apart, as guest Wi-Fi and mobile data can. Put every phone on one Wi-Fi network or hotspot, or have the GM add a TURN server in Settings. Meanwhile, play on by voice.';
const NO_RELAY =
  'No relay is in reach. Check the internet connection, have the GM try other relays in Settings, or use Pair without internet, on the Table.';
const NO_HOST =
  'The GM’s phone has not answered. The app must be open and awake there. If the GM has ended this table or changed its relays, ask for the new code.';
const UNPAIRED =
  'This table uses no relay, so a broken link has to be paired again: use Pair without internet, on the Table.';

/** Why this page cannot link at all, if it cannot. */
export function unfitness(): string {
  if (!isSecureContext)
    return 'This page came over plain http, where browsers keep back the encryption and the camera that a live table needs. Open the app from an https address.';
  return 'RTCPeerConnection' in window
    ? ''
    : 'This browser has WebRTC turned off, and a live table needs it. Try another browser.';
}

/** In milliseconds. */
const [TICK, RELAY_PATIENCE, HOST_PATIENCE] = [500, 5000, 10_000];

function connect(
  table: LiveTable,
  { membership: { host, role }, keys: { servers } }: SavedTable,
  trouble: Signal<string>,
): () => void {
  const hosting = role === 'host';
  let introductions: Introductions | undefined;
  let [blocked, stopped] = [false, false];
  let wellAt = performance.now();

  function diagnose(now: number): string {
    if (hosting ? introductions?.hasRelay() : table.isLive.peek()) wellAt = now;
    const waited = now - wellAt;
    if (servers.relays.length === 0) return !hosting && waited > RELAY_PATIENCE ? UNPAIRED : '';
    if (waited > RELAY_PATIENCE && !introductions?.hasRelay()) return NO_RELAY;
    if (blocked && (hosting || waited > 0)) return BLOCKED;
    return waited > HOST_PATIENCE ? NO_HOST : '';
  }

  const timer = setInterval(() => {
    table.replica?.tick(performance.now());
    if (!stopped) trouble.value = diagnose(performance.now());
  }, TICK);

  async function open(): Promise<void> {
    const { openIntroductions } = await import('../../live/introductions');
    if (stopped) return;
    introductions = await openIntroductions({
      isLive: () => table.isLive.peek(),
      host,
      hosting,
      servers,
      onBlocked: () => (blocked = true),
      onConnection(connection) {
        blocked = false;
        if (stopped) connection.close();
        else attach(table, connection);
      },
    });
    if (stopped) introductions.close();
  }
  // A failure shows as no relay in reach.
  if (servers.relays.length > 0) open().catch(() => undefined);

  return () => {
    stopped = true;
    clearInterval(timer);
    introductions?.close();
    trouble.value = '';
  };
}

/** Keeps connecting for whichever table this tab runs. Gives why phones are not finding each other, or else is empty. */
export function keepConnected(table: LiveTable): ReadonlySignal<string> {
  const { running } = table;
  const trouble = signal('');
  const route = computed(
    () => running.value && JSON.stringify([running.value.membership.host, running.value.keys.servers]),
  );
  effect(() => {
    const joined = route.value && running.peek();
    return joined ? connect(table, joined, trouble) : undefined;
  });
  return trouble;
}
