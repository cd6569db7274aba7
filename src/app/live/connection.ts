// The browser's side of the link: the lock that keeps it to one tab, its clock, and its relays.
import { computed, effect, signal } from '@preact/signals';
import type { Introductions } from '../../live/introductions';
import { isLive } from './link';
import { rereadSeat, type Seat } from './seat';
import { attach, resumeTable, seat, suspendTable, tick } from './session';

/** Another tab of this phone holds the link. */
export const elsewhere = signal(false);
/** Why phones are not finding each other, and what to try; empty while nothing is known to be wrong. */
export const trouble = signal('');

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

function connect({ membership: { host, role }, keys: { servers } }: Seat): () => void {
  const hosting = role === 'host';
  let lines: Introductions | undefined;
  let [blocked, stopped] = [false, false];
  let wellAt = performance.now();

  function diagnose(now: number): string {
    if (hosting ? lines?.hasRelay() : isLive.peek()) wellAt = now;
    const waited = now - wellAt;
    if (servers.relays.length === 0) return !hosting && waited > RELAY_PATIENCE ? UNPAIRED : '';
    if (waited > RELAY_PATIENCE && !lines?.hasRelay()) return NO_RELAY;
    if (blocked && (hosting || waited > 0)) return BLOCKED;
    return waited > HOST_PATIENCE ? NO_HOST : '';
  }

  const timer = setInterval(() => {
    tick(performance.now());
    if (!stopped) trouble.value = diagnose(performance.now());
  }, TICK);

  async function openLines(): Promise<void> {
    const { openIntroductions } = await import('../../live/introductions');
    if (stopped) return;
    lines = await openIntroductions({
      isLive: () => isLive.peek(),
      host,
      hosting,
      servers,
      onBlocked: () => (blocked = true),
      onConnection(line) {
        blocked = false;
        if (stopped) line.close();
        else attach(line);
      },
    });
    if (stopped) lines.close();
  }
  // A failure shows as no relay in reach.
  if (servers.relays.length > 0) openLines().catch(() => undefined);

  return () => {
    stopped = true;
    clearInterval(timer);
    lines?.close();
    trouble.value = '';
  };
}

const route = computed(() => seat.value && JSON.stringify([seat.value.membership.host, seat.value.keys.servers]));
effect(() => {
  const taken = route.value && seat.peek();
  return taken ? connect(taken) : undefined;
});

const LOCK = 'crypt-companion link';
/** Set while this tab holds the lock. It settles once the saved table, if any, is running. */
let held: Promise<void> | undefined;
let waiting = new AbortController();

/** Gives whether the lock was granted. It is then kept until the tab closes, or another takes it. */
const request = (options: LockOptions): Promise<boolean> =>
  new Promise((resolve) => {
    let granted = false;
    const hold = (lock: Lock | null): Promise<never> | undefined => {
      granted = lock !== null;
      elsewhere.value = !granted;
      if (granted) held = rereadSeat().then(() => held && resumeTable());
      resolve(granted);
      return granted ? new Promise(() => undefined) : undefined;
    };
    navigator.locks.request(LOCK, options, hold).catch(() => (granted ? giveWay() : resolve(false)));
  });

function waitForLock(): void {
  waiting = new AbortController();
  request({ signal: waiting.signal });
}

function giveWay(): void {
  const wasSeated = seat.peek() !== undefined;
  held = undefined;
  suspendTable();
  elsewhere.value = true;
  if (wasSeated) waitForLock();
}

/** At launch: resumes the saved table now, or when the tab that has it closes. */
export async function resumeLink(): Promise<void> {
  if (!unfitness() && !held && !(await request({ ifAvailable: true })) && !held) waitForLock();
}

/** Brings the link to this tab. Do it before hosting or joining. */
export async function takeLink(): Promise<void> {
  waiting.abort();
  if (!held) await request({ steal: true });
  await held;
}
