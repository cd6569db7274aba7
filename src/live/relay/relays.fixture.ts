// Relays in memory, behind a stand-in for WebSocket, and tables that meet at them. Time is vitest's fake time.
import { vi } from 'vitest';
import { placeOf, startHost } from '../host';
import { idFrom, newSecret, publicKeyOf } from '../keys';
import { startPlayer } from '../player';
import { startMeeting } from './meeting';

/** One way, in milliseconds. */
const LATENCY = 60;

export const pass = (milliseconds) => vi.advanceTimersByTimeAsync(milliseconds);

/** Gives the milliseconds that it took. */
export async function until(isDone, longest = 120_000) {
  const start = performance.now();
  while (!isDone() && performance.now() - start < longest) await pass(50);
  return isDone() ? performance.now() - start : Infinity;
}

/**
 * It keeps strfry's limits on age and size. `refuse(event)` may give a reason, `hold(event)` may keep one back, `needsAuth` demands a login, `ahead` is
 * how many seconds its clock leads the phones', and a socket that is `silent` loses everything without closing.
 */
function newRelay(url) {
  const relay = { url, sockets: new Set(), events: [], refused: [], ahead: 0, down: false, needsAuth: false };
  const objection = (socket, event) => {
    const age = Date.now() / 1000 + relay.ahead - event.created_at;
    if (relay.needsAuth && !socket.loggedIn) return 'auth-required: log in first';
    if (age > 60) return 'invalid: ephemeral event expired';
    if (age < -900) return 'invalid: created_at too late';
    return JSON.stringify(event).length > 64_000 ? 'invalid: event too large' : relay.refuse?.(event);
  };
  relay.hear = (socket, [type, first, filter]) => {
    socket.loggedIn ||= type === 'AUTH';
    if (type === 'CLOSE') socket.topics.delete(first);
    else if (type === 'AUTH') socket.tell(['OK', first.id, true, '']);
    else if (type === 'REQ' && relay.needsAuth && !socket.loggedIn)
      socket.tell(['CLOSED', first, 'ERROR: auth-required: no']);
    else if (type === 'REQ') {
      socket.topics.set(first, filter['#x']?.[0]);
      socket.tell(['EOSE', first]);
    } else {
      const reason = objection(socket, first);
      socket.tell(['OK', first.id, !reason, reason ?? '']);
      (reason ? relay.refused : relay.events).push({ ...first, at: performance.now() });
      if (!reason) relay.pass(first);
    }
  };
  relay.pass = (event) => {
    if (relay.hold?.(event)) return;
    for (const socket of relay.sockets)
      for (const [id, topic] of socket.topics)
        if (topic === event.tags[0][1] && !relay.lose?.()) socket.tell(['EVENT', id, event]);
  };
  relay.stop = () => {
    relay.down = true;
    for (const socket of relay.sockets) socket.onclose?.({});
    relay.sockets.clear();
  };
  return relay;
}

export function newRelays(count) {
  const relays = Array.from({ length: count }, (_, index) => newRelay(`wss://relay${index}.test/`));
  class Socket {
    static CLOSED = 3;
    static CLOSING = 2;
    topics = new Map();
    constructor(url) {
      this.relay = relays.find((relay) => relay.url === url);
      setTimeout(() => {
        if (this.readyState === 3) return;
        if (this.relay.down) return this.onerror?.();
        this.relay.sockets.add(this);
        this.onopen?.();
        if (this.relay.needsAuth) this.tell(['AUTH', 'challenge']);
      }, 4 * LATENCY);
    }
    carry = (run) => setTimeout(() => this.silent || (this.relay.sockets.has(this) && run()), LATENCY);
    send = (text) => this.carry(() => this.relay.hear(this, JSON.parse(text)));
    tell = (reply) => this.carry(() => this.onmessage?.({ data: JSON.stringify(reply) }));
    close() {
      this.readyState = 3;
      setTimeout(() => this.relay.sockets.delete(this), LATENCY);
    }
  }
  vi.stubGlobal('WebSocket', Socket);
  return relays;
}

/** Node has no WebRTC, so these phones stay relayed. */
export function newTable(relays) {
  const secret = newSecret(32);
  const servers = { relays: relays.map(({ url }) => url), ice: [] };
  const table = { id: idFrom(publicKeyOf(secret)), admission: { invite: newSecret(16), members: [] } };
  /** Gives a replica `moveTo(place)`. A host stays at its former places too, and a player does not. */
  const meet = (replica, first, more) => {
    const meetings = [];
    replica.moveTo = (place) => {
      const [old, isFormer] = [replica.meeting, () => place !== placeOf(table.admission)];
      replica.meeting = startMeeting({ host: table.id, place, isFormer, onConnection: replica.attach, ...more });
      meetings.push(replica.meeting);
      replica.meeting.setServers(servers);
      if (!more.secret) old?.close();
    };
    replica.moveTo(first);
    return Object.assign(replica, { close: () => [replica.stop(), meetings.map((each) => each.close())] });
  };
  const save = (admission) => {
    const hasMoved = admission.invite !== table.admission.invite;
    table.admission = admission;
    if (hasMoved) table.host.moveTo(placeOf(admission));
  };
  table.openHost = () => {
    const host = startHost({ secret, admission: table.admission, onAdmission: save, onEnded: save, onChange() {} });
    const places = new Set([...table.admission.members.map(({ place = '' }) => place), placeOf(table.admission)]);
    const [first, ...later] = places;
    table.host = meet(host, first, { secret });
    for (const place of later) host.moveTo(place);
  };
  table.player = ({ token = newSecret(32), entrance = table.admission, storage } = {}) => {
    const told = [];
    const player = startPlayer({
      host: table.id,
      token,
      invite: entrance.invite,
      onChange: () => player.meeting.setRoute(player.isLive() ? 'relayed' : undefined),
      onDismissed: (why) => [told.push(why), player.close()],
      onProtocol: (protocol) => told.push(protocol),
      onEntrance(now) {
        if (placeOf(now) !== placeOf(player.entrance)) player.moveTo(placeOf(now));
        player.entrance = now;
      },
    });
    return Object.assign(meet(player, placeOf(entrance), { storage }), { id: idFrom(token), token, entrance, told });
  };
  table.openHost();
  return table;
}
