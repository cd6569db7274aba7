// Hosting, joining and leaving a table. Connections come from outside: connections.ts, or a test.

import { batch, effect, untracked } from '@preact/signals';
import { type Invitation, NEWER_HOST, OLDER_HOST } from '../../../live/codes';
import type { Connection } from '../../../live/connection';
import { type Host, startHost } from '../../../live/host';
import { idFrom, newSecret, publicKeyOf, tokenFor } from '../../../live/keys';
import { type Dismissal, LIMITS, PROTOCOL } from '../../../live/packets';
import { type PhoneId, SERVERS } from '../../../live/phones';
import { startPlayer } from '../../../live/player';
import { NO_SERVERS, type Servers } from '../../../live/servers';
import { FOR_SCREENS, startGame } from '../game';
import { ownLabel } from '../labels';
import type { LiveTable } from '../table';
import { forgetEndedTable, keepEndedTable, noteHeard, noteUntold, owedTo, resumeEndedTable } from './ended-table';
import type { SavedTable } from './saved-table';
import { admissionIn, endedNow, phoneSecret, savedTable, saveTable, withAdmission, withServers } from './saved-table';

const TABLE_ENDED = 'The host has ended the table.';
const REASONS: Record<Dismissal, string> = {
  uninvited: 'This code no longer works: it changed when a phone was removed. Ask the host for the new one.',
  full: `The table is full: it holds ${LIMITS.phones} phones and ${LIMITS.screens} shared screens. Ask the host to remove one.`,
  ended: TABLE_ENDED,
  left: '',
};
const REMOVED =
  'The host removed this phone from the table, and its code no longer works. To come back, ask for the new one.';

export const heardOfEnd = ({ dismissal }: LiveTable): boolean => dismissal.value.startsWith(TABLE_ENDED);

/** Hands a new connection to the running table or, if `host` names it, to the table that was ended. */
export function attach(table: LiveTable, to: Connection, host?: PhoneId): void {
  const ended = table.ended.peek();
  const replica = ended && ended.saved.host === host ? ended.replica : (table.replica ?? ended?.replica);
  if (replica) replica.attach(to);
  else to.close();
}

/** Copies the replica's state into the table's signals. */
function syncSignals({ replica, members, isLive, sections }: LiveTable): void {
  batch(() => {
    members.value = replica?.phones() ?? [];
    isLive.value = replica?.isLive() ?? false;
    sections.value = replica?.published() ?? new Map();
  });
}

/** Disconnects, and keeps the membership. */
export function suspendTable(table: LiveTable): void {
  table.stopGame?.();
  table.stopLabel?.();
  if (table.replica !== table.ended.peek()?.replica) table.replica?.stop();
  table.replica = table.stopGame = table.stopLabel = undefined;
  batch(() => {
    table.running.value = undefined;
    table.tooLarge.value = [];
    table.joinProblem.value = '';
    syncSignals(table);
  });
}

function forgetTable(table: LiveTable): Promise<void> {
  suspendTable(table);
  return saveTable(table.phone, undefined);
}

/** For the host, this ends the table. */
export const leaveTable = (table: LiveTable): Promise<void> =>
  batch(() => {
    const [{ replica, phone }, running] = [table, table.running.peek()];
    replica?.quit();
    if (replica && running && table.membership.peek()?.role === 'player')
      keepEndedTable(table, replica, endedNow(running, phone.clock()));
    return forgetTable(table);
  });

function changeTable(table: LiveTable, change: (before: SavedTable) => SavedTable): void {
  const before = table.running.peek();
  if (!before) return;
  table.running.value = change(before);
  if (table.membership.peek()) saveTable(table.phone, table.running.peek());
}

const changeKeys = (table: LiveTable, change: Partial<SavedTable['keys']>): void =>
  changeTable(table, (before) => ({ ...before, keys: { ...before.keys, ...change } }));

function onChange(table: LiveTable): void {
  untracked(() => {
    syncSignals(table);
    if (table.replica?.isLive()) table.joinProblem.value = '';
    if (table.replica?.isLive() && !table.membership.value) saveTable(table.phone, table.running.value);
    if (!table.replica || table.stopGame || !table.membership.value) return;
    // startGame publishes at once, which calls this function again.
    table.stopGame = () => undefined;
    table.stopGame = startGame(table);
  });
}

function onDismissed(table: LiveTable, why: Dismissal, note = ''): void {
  const wasMember = table.membership.peek() !== undefined;
  batch(() => {
    forgetTable(table);
    if (wasMember) table.dismissal.value = `${why === 'uninvited' ? REMOVED : REASONS[why]} ${note}`.trim();
    else table.joinProblem.value = REASONS[why];
  });
}

function start(table: LiveTable, joined: SavedTable): void {
  suspendTable(table);
  const { role, host, screen } = joined.membership;
  const { secret, invite, servers } = joined.keys;
  const { clock } = table.phone;
  table.dismissal.value = '';
  table.running.value = joined;
  if (role === 'host') {
    const replica: Host = startHost({
      secret,
      admission: admissionIn(joined.keys),
      forScreens: FOR_SCREENS,
      noteFor: (phone) => owedTo(table, phone),
      onEnded: (untold) => noteUntold(table, replica, endedNow(table.running.peek() ?? joined, clock()), untold),
      onAdmission: (admission) =>
        changeTable(table, (before) => ({ ...before, keys: withAdmission(before.keys, admission, clock()) })),
      onChange: () => onChange(table),
    });
    table.replica = replica;
    replica.publish(SERVERS, JSON.stringify(servers));
  } else {
    const player = startPlayer({
      host,
      token: secret,
      invite,
      screen,
      onChange: () => onChange(table),
      onDismissed: (why, note) => (table.replica === player ? onDismissed(table, why, note) : noteHeard(table, note)),
      onEntrance: ({ invite, moves }) => changeKeys(table, { invite, moves }),
      onProtocol(protocol) {
        if (table.replica === player) table.joinProblem.value = protocol > PROTOCOL ? NEWER_HOST : OLDER_HOST;
      },
      // A phone that was paired by hand has been told that it contacts no server.
      onServers(servers) {
        if (table.running.peek()?.keys.servers.relays.length) changeKeys(table, { servers });
      },
    });
    table.replica = player;
    table.stopLabel = effect(() => player.setLabel(ownLabel(table)));
  }
  onChange(table);
}

/** Reconnects to the saved table, if there is one. */
export function resumeTable(table: LiveTable): void {
  resumeEndedTable(table);
  const saved = savedTable(table.phone);
  if (saved) start(table, saved);
  else forgetTable(table);
}

/** On the host. Its members are told, and its earlier links still work. */
export function changeServers(table: LiveTable, servers: Servers): void {
  const json = JSON.stringify(servers);
  if (json === JSON.stringify(table.running.peek()?.keys.servers)) return;
  changeTable(table, (before) => ({ ...before, keys: withServers(before.keys, servers, table.phone.clock()) }));
  table.replica?.publish(SERVERS, json);
}

/** Opens a new table, unless this phone is hosting one. With no `servers`, those of that table stay. */
export function hostTable(table: LiveTable, servers?: Servers): void {
  if (table.running.peek()?.membership.role === 'host') {
    if (servers) changeServers(table, servers);
    return;
  }
  leaveTable(table);
  const secret = newSecret(32);
  const me = idFrom(publicKeyOf(secret));
  saveTable(table.phone, {
    membership: { table: me, role: 'host', me, host: me, heroes: [] },
    keys: { secret, invite: newSecret(16), servers: servers ?? NO_SERVERS, members: [] },
  });
  resumeTable(table);
}

/** What the table's code holds. */
export function invitation({ running }: LiveTable): Invitation | undefined {
  if (!running.value) return undefined;
  const { invite, moves, servers } = running.value.keys;
  return { host: running.value.membership.host, invite, moves, servers };
}

/** Leaves any other table, and asks to come in on each connection that is attached from now on. */
export function joinTable(table: LiveTable, to: Invitation, heroes: string[], screen?: true): void {
  const { host, servers, offer } = to;
  const before = savedTable(table.phone);
  if (before?.membership.me === host) return;
  const returning = before?.membership.host === host && before.membership.screen === screen;
  if (!returning) leaveTable(table);
  if (table.ended.peek()?.saved.host === host) forgetEndedTable(table);
  const secret = returning ? before.keys.secret : tokenFor(phoneSecret(table.phone), screen ? `${host} screen` : host);
  // A member may open a link from before the table moved.
  const { invite, moves } = returning && (before.keys.moves ?? 0) > (to.moves ?? 0) ? before.keys : to;
  const joined: SavedTable = {
    membership: { table: host, role: 'player', screen, me: idFrom(secret), host, heroes },
    keys: { secret, invite, moves, servers: returning && offer ? before.keys.servers : servers, members: [] },
  };
  if (returning) saveTable(table.phone, joined);
  start(table, joined);
}

export const bringHeroes = (table: LiveTable, heroes: string[]): void =>
  changeTable(table, (before) => ({ ...before, membership: { ...before.membership, heroes } }));

export function removePhone(table: LiveTable, member: PhoneId): void {
  if (table.replica && 'remove' in table.replica) table.replica.remove(member);
}
