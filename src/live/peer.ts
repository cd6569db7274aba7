// The phone at the other end of one connection: whether it is in reach, and which sections it still lacks.

import type { Connection, Route } from './connection';
import { trackArrived, trackSent } from './deliveries';
import { type Packet, type PacketOf, packetReader, writePacket } from './packets';
import type { Member } from './phones';
import type { Published, Section } from './sections';

/** What a host and a player have in common: a copy of the table's sections, kept in step over connections. */
export interface Replica {
  attach: (connection: Connection) => void;
  /** Gives `false`, and keeps the value before, if this one is too large to send. */
  publish: (name: string, json: string) => boolean;
  /** The host first. */
  phones: () => readonly Member[];
  published: () => Published;
  /** Always true for a host. For a player, true while the host is in reach and has sent its list of phones. */
  isLive: () => boolean;
  /** This phone has left for good. It tells each phone that it meets so, until that one answers or it is stopped. */
  quit: () => void;
  stop: () => void;
}

/** What the host signs, to prove itself on one connection. */
export const challenge = (nonce: string, binding: string): string => `crypt-companion host ${nonce} ${binding}`;

/** In milliseconds. */
interface Pace {
  /** Between the heartbeats of an idle phone. */
  beat: number;
  /** The phone is asked to answer after this much silence, or when a section has gone unconfirmed for `confirm`. */
  silence: number;
  confirm: number;
  /** It is out of reach if it has not answered in this time, or in `resumed` just after this phone woke. */
  answer: number;
  resumed: number;
  /** Between two attempts to ask, or to send a section. */
  retry: number;
}

export const PACES: Record<Route, Pace> = {
  direct: { beat: 8000, silence: 9000, confirm: 1000, answer: 3000, resumed: 1200, retry: 1000 },
  relayed: { beat: 32_000, silence: 41_000, confirm: 10_000, answer: 7000, resumed: 7000, retry: 7000 },
};
/** Sections that arrive together are confirmed together. */
const CONFIRM_DELAY = 50;
/**
 * Relays count events by address, which phones on one Wi-Fi network share, and most events are confirmations. So each
 * relayed phone after the second makes all of them confirm this much later.
 */
const CROWDING = 5000;

export interface Peer {
  connection: Connection;
  isInReach: () => boolean;
  send: (packet: Packet) => void;
  /** Begins to exchange sections and heartbeats, once the player has been let in. */
  start: () => void;
  /** Sends a section, or leaves it until the phone is in reach. */
  offer: (section: Section) => void;
  /** Gives the section's JSON, if the packet is the latest that the connection has brought of it. */
  take: (put: PacketOf<'put'>) => string | undefined;
  close: () => void;
}

interface Options {
  /** How many phones the other end sends for. */
  phones: number;
  members: () => readonly Member[];
  /** The sections that this phone holds, and those of them that the other end should have. */
  held: () => readonly Section[];
  toSend: () => readonly Section[];
  onPacket: (packet: Packet) => void;
  onReach: () => void;
  onClose: () => void;
}

export function peerOn(connection: Connection, options: Options): Peer {
  const { phones, members, held, toSend, onPacket, onReach, onClose } = options;
  const { clock, route } = connection;
  const pace = PACES[route];
  const [sent, arrived] = [trackSent(route === 'relayed'), trackArrived()];
  const read = packetReader(phones);
  let [running, inReach] = [false, true];
  let [heardAt, askedAt, beatAt, answerBy] = [clock.now(), -Infinity, Infinity, Infinity];
  let cancelTimer: (() => void) | undefined;

  const send = (packet: Packet): void => connection.send(writePacket(packet));
  const beat = (ask?: true): string => writePacket({ type: 'beat', have: arrived.stamps(held()), ask });
  /** On the clock's own multiples, so that a host wakes once for all its players, and a relay carries one event. */
  const nextBeat = (): number => (Math.floor(clock.now() / pace.beat) + 1) * pace.beat;

  const slack = (): number =>
    route === 'relayed' ? CROWDING * Math.max(0, members().filter(({ relayed }) => relayed).length - 2) : 0;

  function askAt(): number {
    if (!inReach) return Infinity;
    const unconfirmed = Math.min(...toSend().map(sent.dueAt)) + pace.confirm;
    const dueAt = Math.min(heardAt + pace.silence, unconfirmed) + slack();
    return Math.max(askedAt + pace.retry, answerBy < Infinity ? 0 : dueAt);
  }

  function schedule(): void {
    cancelTimer?.();
    if (running) cancelTimer = clock.after(Math.ceil(Math.min(beatAt, answerBy, askAt()) - clock.now()), onTimer);
  }

  function ask(timeout: number): void {
    askedAt = clock.now();
    if (inReach) answerBy = Math.min(answerBy, askedAt + timeout);
    connection.send(beat(true));
  }

  function allowForQueue(): void {
    if (!connection.isBehind?.()) return;
    sent.postpone(clock.now());
    if (answerBy < Infinity) answerBy = clock.now() + pace.answer;
  }

  function onTimer(): void {
    const now = clock.now();
    allowForQueue();
    const isLost = now >= answerBy;
    if (isLost) [inReach, answerBy] = [false, Infinity];
    if (now >= askAt()) ask(pace.answer);
    if (now >= beatAt) {
      beatAt = nextBeat();
      // A player that has lost a relayed connection opens a new one, so no event is wasted on the old.
      if (inReach || route === 'direct') connection.sendLater(beat(inReach ? undefined : true), slack());
    }
    schedule();
    if (isLost) onReach();
  }

  function offer(section: Section): void {
    if (!running || !inReach || sent.has(section)) return;
    send(sent.put(section, clock.now()));
    schedule();
  }

  function answer({ have, ask: asks }: PacketOf<'beat'>): void {
    const now = clock.now();
    sent.confirm(have, toSend(), now);
    allowForQueue();
    // An ordinary heartbeat may have left before a section arrived. One that asks has reason to think it lost.
    for (const section of toSend())
      if (now >= sent.dueAt(section) + (asks ? 0 : pace.retry + slack())) sent.lose(section);
    if (asks) connection.send(beat());
  }

  function receive(packet?: Packet): void {
    const isBack = !inReach;
    [inReach, heardAt, answerBy] = [true, clock.now(), Infinity];
    if (packet) onPacket(packet);
    if (isBack) onReach();
    if (running && packet?.type === 'beat') answer(packet);
    if (isBack || packet?.type === 'beat') for (const section of toSend()) offer(section);
    schedule();
  }

  connection.onClose = onClose;
  connection.onProgress = receive;
  connection.onPacket = (text) => {
    const packet = read(text, clock.now());
    if (packet) receive(packet);
  };
  connection.onResume = () => {
    if (!running) return;
    answerBy = Infinity;
    ask(pace.resumed);
    schedule();
  };

  return {
    connection,
    isInReach: () => inReach,
    send,
    start() {
      [running, beatAt] = [true, Math.min(beatAt, nextBeat())];
      connection.admit?.();
      for (const section of toSend()) offer(section);
      schedule();
    },
    offer,
    take(put) {
      if (!arrived.isNew(put)) return undefined;
      const json = arrived.take(put);
      if (json) beatAt = Math.min(beatAt, clock.now() + CONFIRM_DELAY);
      else if (clock.now() >= askedAt + pace.retry) ask(pace.answer);
      return json;
    },
    close() {
      running = false;
      cancelTimer?.();
      connection.onPacket = connection.onProgress = connection.onResume = connection.onClose = undefined;
      connection.close();
    },
  };
}
