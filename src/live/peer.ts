/*
 * The phone at the other end of one connection. It checks the packets that arrive, and resends those that are lost.
 *
 * Stamps are compared only within a connection. A section has one way to travel, from its writer through the host, so the
 * first copy on a new connection is never older than the last on an old one. A reload therefore needs no clock and no saved
 * counter, and no phone can jam another by claiming a high stamp.
 */
import type { Connection } from './connection';
import { LIMITS, type Packet, type PacketOf, readPacket, writePacket } from './packets';
import { keyOf, type Section } from './sections';

/** In milliseconds. */
const [BEAT, SILENCE, RESEND] = [1000, 5000, 1000];
/** The slowest connection that a large section is given time to cross before it is sent again. */
const CHARACTERS_PER_MILLISECOND = 50;

export interface Peer {
  binding: string;
  /** Milliseconds since it was opened. */
  age: () => number;
  isHeard: () => boolean;
  /** Moves its clock on. Gives whether it is time for a heartbeat. */
  tick: (now: number) => boolean;
  send: (packet: Packet) => void;
  offer: (section: Section) => void;
  /** Whether this is the latest that the connection has brought of its section. */
  isNew: (put: PacketOf<'put'>) => boolean;
  /** Says which stamps have arrived, of the sections that are still held. */
  beat: (held: readonly Section[]) => void;
  /** Sends again whatever a heartbeat shows to be missing. */
  resendMissing: (beat: PacketOf<'beat'>, owed: readonly Section[]) => void;
  close: () => void;
}

interface Listener {
  /** How many phones the other end speaks for. */
  phones: number;
  onPacket: (packet: Packet) => void;
  onClose: () => void;
}

export function peerOn(connection: Connection, { phones, onPacket, onClose }: Listener): Peer {
  let lastTick: number | undefined;
  let [age, heardAt, beatAt] = [0, 0, 0];
  let second = { from: 0, packets: 0, characters: 0 };
  let arrived = new Map<string, number>();
  const sentAt = new WeakMap<Section, number>();

  connection.onClose = onClose;
  connection.onPacket = (text) => {
    if (text.length > LIMITS.packet) return;
    if (age - second.from >= 1000) second = { from: age, packets: 0, characters: 0 };
    second.packets++;
    second.characters += text.length;
    if (second.packets > phones * LIMITS.packetsPerSecond) return;
    if (second.characters > phones * LIMITS.charactersPerSecond) return;
    const packet = readPacket(text);
    if (!packet) return;
    heardAt = age;
    onPacket(packet);
  };

  const send = (packet: Packet): void => connection.send(writePacket(packet));
  const offer = (section: Section): void => {
    const { phone, name, stamp, json } = section;
    sentAt.set(section, age);
    send({ type: 'put', phone, name, stamp, json });
  };

  return {
    binding: connection.binding,
    age: () => age,
    isHeard: () => age - heardAt < SILENCE,
    tick(now) {
      age += Math.max(0, now - (lastTick ?? now));
      lastTick = now;
      if (age - beatAt < BEAT) return false;
      beatAt = age;
      return true;
    },
    send,
    offer,
    isNew(put) {
      if (put.stamp <= (arrived.get(keyOf(put)) ?? 0)) return false;
      arrived.set(keyOf(put), put.stamp);
      return true;
    },
    beat(held) {
      const keys = new Set(held.map(keyOf));
      arrived = new Map([...arrived].filter(([key]) => keys.has(key)));
      send({ type: 'beat', have: [...arrived] });
    },
    resendMissing({ have }, owed) {
      const stamps = new Map(have);
      for (const section of owed) {
        const due = (sentAt.get(section) ?? -Infinity) + RESEND + section.json.length / CHARACTERS_PER_MILLISECOND;
        if ((stamps.get(keyOf(section)) ?? 0) < section.stamp && age >= due) offer(section);
      }
    },
    close() {
      connection.onPacket = connection.onClose = undefined;
      connection.close();
    },
  };
}
