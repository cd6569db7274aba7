// Sitting down at a table and getting up again. Lines and ticks come from outside: connection.ts, or a test.
import { batch, effect, signal, untracked } from '@preact/signals';
import { type Invitation, NEWER_HOST, OLDER_HOST } from '../../live/codes';
import type { Connection } from '../../live/connection';
import { type Host, startHost } from '../../live/host';
import { idFrom, newSecret, publicKeyOf, tokenFor } from '../../live/keys';
import { type Dismissal, LIMITS, type PhoneId, PROTOCOL } from '../../live/packets';
import { type Player, startPlayer } from '../../live/player';
import { NO_SERVERS, type Servers } from '../../live/servers';
import { roster } from '../heroes';
import { prefer, preferences } from '../preferences';
import { startGame } from './game';
import { showReplica } from './link';
import { farewell, membership } from './membership';
import { type Seat, savedSeat, saveSeat } from './seat';

/** The seat that this tab's link is running for. A player's is saved only once the host has let it in. */
export const seat = signal<Seat | undefined>(undefined);
/** Why the host's answer kept this phone out; empty if it has not. */
export const rebuff = signal('');

let replica: Host | Player | undefined;
let stopLabel: (() => void) | undefined;
let stopGame: (() => void) | undefined;

const REBUFFS: Record<Dismissal, string> = {
  uninvited: 'This code no longer works: it changed when the GM removed a phone. Ask the GM for the new one.',
  full: `The table is full: it seats ${LIMITS.phones} phones. Ask the GM to remove one.`,
  ended: 'The GM has ended the table.',
};
const REMOVED =
  'The GM removed this phone from the table, and its code no longer works. To come back, ask for the new one.';

export const attach = (to: Connection): void => (replica ? replica.attach(to) : to.close());
export const tick = (now: number): void => replica?.tick(now);

/** Puts the link down, and keeps the membership. */
export function suspendTable(): void {
  stopGame?.();
  stopLabel?.();
  replica?.stop();
  replica = stopGame = stopLabel = undefined;
  batch(() => {
    seat.value = undefined;
    rebuff.value = '';
    showReplica(undefined);
  });
}

/** For the host, this ends the table. */
export function leaveTable(): Promise<void> {
  replica?.quit();
  suspendTable();
  return saveSeat(undefined);
}

function changeSeat(change: (before: Seat) => Seat): void {
  const before = seat.peek();
  if (!before) return;
  seat.value = change(before);
  if (membership.peek()) saveSeat(seat.peek());
}

const changeKeys = (change: Partial<Seat['keys']>): void =>
  changeSeat((before) => ({ ...before, keys: { ...before.keys, ...change } }));

function onChange(): void {
  untracked(() => {
    showReplica(replica);
    if (replica?.isLive()) rebuff.value = '';
    if (replica?.isLive() && !membership.value) saveSeat(seat.value);
    if (!replica || stopGame || !membership.value) return;
    // The game publishes as it starts, which comes back here.
    stopGame = () => undefined;
    stopGame = startGame();
  });
}

function onDismissed(why: Dismissal): void {
  const wasMember = membership.peek() !== undefined;
  batch(() => {
    leaveTable();
    if (wasMember) farewell.value = why === 'uninvited' ? REMOVED : REBUFFS[why];
    else rebuff.value = REBUFFS[why];
  });
}

function onProtocol(protocol: number): void {
  rebuff.value = protocol > PROTOCOL ? NEWER_HOST : OLDER_HOST;
}

function label(): string {
  const brought = roster.value.filter(({ id }) => seat.value?.membership.heroes.includes(id));
  return brought.map(({ body }) => body.name).join(', ') || 'A player';
}

function sitDown(taken: Seat): void {
  suspendTable();
  const { role, host } = taken.membership;
  const { secret, invite, members } = taken.keys;
  farewell.value = '';
  seat.value = taken;
  if (role === 'host')
    replica = startHost({ secret, admission: { invite, members }, onAdmission: changeKeys, onChange });
  else {
    const player = startPlayer({ host, token: secret, invite, onChange, onDismissed, onProtocol });
    replica = player;
    stopLabel = effect(() => player.setLabel(label()));
  }
  onChange();
}

/** Takes up the link to the saved table, if there is one. */
export function resumeTable(): void {
  const saved = savedSeat();
  if (saved) sitDown(saved);
  else leaveTable();
}

/** Opens a new table, unless this phone is hosting one. With no `servers`, those of that table stay. */
export function hostTable(servers?: Servers, heroes: string[] = []): void {
  if (seat.peek()?.membership.role === 'host') {
    if (servers) changeKeys({ servers });
    return;
  }
  leaveTable();
  const secret = newSecret(32);
  const me = idFrom(publicKeyOf(secret));
  saveSeat({
    membership: { table: me, role: 'host', me, host: me, heroes },
    keys: { secret, invite: newSecret(16), servers: servers ?? NO_SERVERS, members: [] },
  });
  resumeTable();
}

/** What lets a phone in to the table that this one hosts. */
export function invitation(): Invitation | undefined {
  if (seat.value?.membership.role !== 'host') return undefined;
  const { invite, servers } = seat.value.keys;
  return { host: seat.value.membership.host, invite, servers };
}

/** Leaves any other table, and asks to come in on each line that is attached from now on. */
export function joinTable({ host, invite, servers, offer }: Invitation, heroes: string[]): void {
  const before = savedSeat();
  const returning = before?.membership.host === host;
  if (returning && before.membership.role === 'host') return;
  if (!returning) leaveTable();
  if (!preferences.peek().phoneSecret) prefer('phoneSecret', newSecret(32));
  const secret = returning ? before.keys.secret : tokenFor(preferences.peek().phoneSecret, host);
  const taken: Seat = {
    membership: { table: host, role: 'player', me: idFrom(secret), host, heroes },
    keys: { secret, invite, servers: returning && offer ? before.keys.servers : servers, members: [] },
  };
  if (returning) saveSeat(taken);
  sitDown(taken);
}

export const bringHeroes = (heroes: string[]): void =>
  changeSeat((before) => ({ ...before, membership: { ...before.membership, heroes } }));

export function removePhone(phone: PhoneId): void {
  if (replica && 'remove' in replica) replica.remove(phone);
}
