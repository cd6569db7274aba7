// A player's side of a table: it makes the host prove itself, joins, and then exchanges sections with the host alone.

import * as v from 'valibot';
import type { Connection } from './connection';
import { type Entrance, entranceSchema, placeOf } from './host';
import { idFrom, isSigned, newSecret } from './keys';
import { type Dismissal, LIMITS, type Packet, type PacketOf, PROTOCOL } from './packets';
import { challenge, PACES, type Peer, peerOn, type Replica } from './peer';
import { CODE, HOST_LABEL, LABEL, type Member, PHONES, type PhoneId, PLACE, phonesSchema, SERVERS } from './phones';
import { fits, newSections, type Section } from './sections';
import { type Servers, serversSchema } from './servers';

export interface Player extends Replica {
  setLabel: (label: string) => void;
}

interface Options {
  host: PhoneId;
  token: string;
  invite: string;
  /** A shared screen only watches, and takes no phone's place. */
  screen?: true;
  onChange?: () => void;
  /** The host, having proved itself, has refused or removed this phone, or has heard that it left. */
  onDismissed: (why: Dismissal, note?: string) => void;
  /** The other end uses this other protocol. */
  onProtocol?: (protocol: number) => void;
  /** The servers and the code that the table has now, which may differ from those in the link that this phone came by. */
  onServers?: (servers: Servers) => void;
  onEntrance?: (entrance: Entrance) => void;
}

interface Call {
  peer: Peer;
  nonce: string;
  stage: 'greeting' | 'entering' | 'member';
}

/** How many connections may wait for the host's proof, and how many milliseconds one may take to be let in. */
const [MOST_CALLS, TIMEOUT] = [8, 30_000];

export function startPlayer(options: Options): Player {
  const { host, token, invite, screen, onChange, onDismissed, onProtocol, onServers, onEntrance } = options;
  const me = idFrom(token);
  const sections = newSections();
  /** Oldest first. At most one is past its greeting. */
  let calls: Call[] = [];
  let label = '';
  const assumed: readonly Member[] = [host, me].map((id) => ({ id, label: HOST_LABEL, inReach: false }));
  let listed = assumed;
  let phones: readonly Member[] = assumed.map((phone) => (phone.id === me ? { id: me, label, inReach: true } : phone));
  let [live, hasQuit] = [false, false];

  const proven = (): Call | undefined => calls.find(({ stage }) => stage !== 'greeting');

  /** Recomputes `live` and `phones`, and calls `onChange` if they or anything else have `changed`. */
  function refresh(changed = false): void {
    const before = JSON.stringify([live, phones]);
    const call = proven();
    // The phone stays live while it moves from a relayed connection to a direct one.
    const isMoving = live && call?.peer.connection.route === 'direct';
    live = call !== undefined && (call.stage === 'member' || isMoving) && call.peer.isInReach();
    const seen = listed.map(({ relayed, ...phone }): Member => {
      const inReach = phone.id === me || (live && (phone.id === host || phone.inReach));
      const isRelayed = live && (phone.id === me ? call?.peer.connection.route === 'relayed' : relayed);
      return { ...phone, ...(phone.id === me && { label }), inReach, ...(isRelayed && { relayed: true }) };
    });
    const isSame = JSON.stringify([live, seen]) === before;
    if (!isSame) phones = seen;
    if (!isSame || changed) onChange?.();
  }

  function disconnect(call: Call | undefined): void {
    calls = calls.filter((each) => each !== call);
    call?.peer.close();
  }

  function stop(): void {
    for (const call of calls) disconnect(call);
  }

  const sayLeaving = (): void => proven()?.peer.send({ type: 'leave', token });

  function sendHandshake({ peer, stage, nonce }: Call): void {
    if (stage === 'greeting' || peer.connection.route === 'relayed')
      peer.send({ type: 'hello', protocol: PROTOCOL, nonce });
    if (stage === 'entering')
      peer.send(hasQuit ? { type: 'leave', token } : { type: 'enter', token, invite, label, screen });
  }

  function retryHandshake(call: Call, attempts: number): void {
    if (!calls.includes(call) || call.stage === 'member') return;
    const { clock, route } = call.peer.connection;
    if (attempts * PACES[route].retry >= TIMEOUT) disconnect(call);
    else sendHandshake(call);
    clock.after(PACES[route].retry, () => retryHandshake(call, attempts + 1));
    refresh();
  }

  function checkProof(call: Call, { key, signature }: PacketOf<'proof'>): void {
    const other = proven();
    const isStale = other && calls.indexOf(other) > calls.indexOf(call);
    const signed = challenge(call.nonce, call.peer.connection.binding);
    if (isStale || idFrom(key) !== host || !isSigned(signed, signature, key)) disconnect(call);
    else {
      disconnect(other);
      call.stage = 'entering';
      sendHandshake(call);
    }
  }

  /** Gives whether anything has changed. */
  function take(call: Call, put: PacketOf<'put'>): boolean {
    const json = put.phone !== me && listed.some(({ id }) => id === put.phone) && call.peer.take(put);
    if (!json) return false;
    const section = sections.put(put.phone, put.name, json);
    const { name, value } = section?.phone === host ? section : {};
    if (name === PHONES && v.is(phonesSchema, value)) {
      listed = value;
      sections.keepOnly([me, ...listed.map(({ id }) => id)]);
    }
    if (name === SERVERS && v.is(serversSchema, value)) onServers?.(value);
    if (name === CODE && v.is(entranceSchema, value)) {
      if (value.moves) publish(PLACE, JSON.stringify(placeOf(value)));
      onEntrance?.(value);
    }
    // The list is the sign of being let in. Whoever is missing from it is taken to have left the table.
    if (call.stage === 'entering' && put.phone === host && put.name === PHONES && listed !== assumed) {
      call.stage = 'member';
      call.peer.start();
    }
    return section !== undefined;
  }

  function receive(call: Call, packet: Packet): void {
    if (packet.type === 'protocol' && call.stage !== 'member') onProtocol?.(packet.protocol);
    else if (packet.type === 'proof' && call.stage === 'greeting') checkProof(call, packet);
    else if (packet.type === 'dismiss' && call.stage !== 'greeting') {
      if (packet.why !== 'left') sayLeaving();
      stop();
      onDismissed(packet.why, packet.note);
    } else if (hasQuit) sayLeaving();
    else if (packet.type === 'beat' && call.stage === 'entering')
      // The host has let this phone in, and its list was lost.
      call.peer.send({ type: 'beat', have: [] });
    refresh(packet.type === 'put' && !hasQuit && call.stage !== 'greeting' && take(call, packet));
  }

  function publish(name: string, json: string): boolean {
    const section = sections.put(me, name, json);
    if (section) proven()?.peer.offer(section);
    refresh(section !== undefined);
    return fits(json);
  }

  return {
    attach(connection: Connection) {
      const isProven = connection.route === 'relayed';
      disconnect(isProven ? proven() : calls.filter(({ stage }) => stage === 'greeting').at(-MOST_CALLS));
      const peer = peerOn(connection, {
        phones: LIMITS.phones,
        members: () => listed,
        held: sections.all,
        toSend: (): Section[] => sections.all().filter(({ phone }) => phone === me),
        onPacket: (packet) => receive(call, packet),
        onReach: refresh,
        onClose() {
          disconnect(call);
          refresh();
        },
      });
      const call: Call = { peer, nonce: newSecret(16), stage: isProven ? 'entering' : 'greeting' };
      calls = [...calls, call];
      retryHandshake(call, 0);
    },
    publish,
    setLabel(text) {
      label = text.slice(0, LIMITS.label);
      publish(LABEL, JSON.stringify(label));
    },
    phones: () => phones,
    published: sections.published,
    isLive: () => live,
    quit() {
      hasQuit = true;
      sayLeaving();
    },
    stop,
  };
}
