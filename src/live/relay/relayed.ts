// A connection through the relays, sealed with a key that only its two ends hold.
import { bytesToHex } from '@noble/hashes/utils.js';
import { type Connection, realClock } from '../connection';
import { idFrom } from '../keys';
import { type Batches, GATHER, type Source } from './batches';
import { newFrameReader, newFrameWriter } from './frames';
import { keyFor, seal, unseal } from './sealing';

export interface Relayed {
  call: string;
  connection: Connection;
  receive: (sealed: string, relay: string) => void;
  /** This relay can be used again. If the connection was using it, or had none, packets may have been lost. */
  resume: (relay: string) => void;
  /** An offer or an answer for a direct connection, encrypted so that no other phone sees its addresses. */
  sendDescription: (sdp: string) => void;
  onDescription?: (sdp: string) => void;
  /** Something other than a heartbeat is about to be sent. */
  onActivity?: () => void;
}

interface Options {
  call: string;
  /** Agreed between the host's key and one that the player made for this call, with the host's nonce. */
  secret: string;
  hosting: boolean;
  relay: string;
  batches: Batches;
  onClosed: () => void;
}

/** The first letter of each text in a frame. */
const [PACKET, DESCRIPTION, CLOSE] = ['p', 'd', 'c'];
/** How many milliseconds a heartbeat waits for other packets. */
const LATER = 5000;
/** The characters of an item that are not its frame: the call, and what sealing adds. */
const OVERHEAD = 80;

export function newRelayed({ call, secret, hosting, relay, batches, onClosed }: Options): Relayed {
  const keyOf = (host: boolean): Uint8Array => keyFor(host ? 'from host' : 'from player', secret);
  const [mine, theirs] = [keyOf(hosting), keyOf(!hosting)];
  const writer = newFrameWriter();
  const read = newFrameReader((texts) => {
    if (texts.length === 0) connection.onProgress?.();
    for (const text of texts) {
      if (text[0] === PACKET) connection.onPacket?.(text.slice(1));
      else if (text[0] === DESCRIPTION) relayed.onDescription?.(text.slice(1));
      else connection.onClose?.();
    }
  });
  let heartbeat: string | undefined;
  let closed = false;

  const source: Source = {
    relay,
    dueAt: Infinity,
    isEmpty: () => writer.isEmpty() && !heartbeat,
    take(room) {
      if (heartbeat) writer.push(PACKET + heartbeat);
      heartbeat = undefined;
      const frame = writer.next(Math.floor(((room - OVERHEAD) * 3) / 4));
      source.dueAt = writer.isEmpty() ? Infinity : performance.now();
      return `${call}.${seal(mine, frame)}`;
    },
  };

  function sendWithin(delay: number): void {
    source.dueAt = Math.min(source.dueAt, performance.now() + delay);
    batches.add(source);
  }

  function send(text: string): void {
    if (closed) return;
    // A waiting heartbeat goes first, to keep the order.
    if (heartbeat) writer.push(PACKET + heartbeat);
    heartbeat = undefined;
    writer.push(text);
    sendWithin(GATHER);
    relayed.onActivity?.();
  }

  const connection: Connection = {
    route: 'relayed',
    binding: call,
    clock: realClock,
    send: (text) => send(PACKET + text),
    sendLater(text, longer) {
      if (closed) return;
      heartbeat = text;
      sendWithin(LATER + longer);
    },
    isBehind: () => writer.isPartWay() && batches.relayFor() !== undefined,
    close() {
      if (closed) return;
      [closed, heartbeat] = [true, undefined];
      // The other end finds out by itself in time, so this is not worth an event of its own.
      if (writer.isEmpty()) source.dueAt = Infinity;
      writer.push(CLOSE);
      sendWithin(Infinity);
      onClosed();
    },
  };

  const relayed: Relayed = {
    call,
    connection,
    resume(usable) {
      if (batches.relayFor(source.relay) === usable) connection.onResume?.();
    },
    sendDescription: (sdp) => send(DESCRIPTION + sdp),
    receive(sealed, from) {
      const frame = unseal(theirs, sealed);
      if (frame && read(frame)) source.relay = from;
    },
  };
  return relayed;
}

/** Only a phone that knows the secret can write this, so a player can tell its host's answer from a forgery. */
export const checkOf = (secret: string): string => bytesToHex(keyFor('check', secret));

/** Each call leaves its two ends with another, for one use. It saves a phone that reloads a knock, and the host an event. */
export function callAfter(earlier: string): Pick<Options, 'call' | 'secret'> {
  const secret = bytesToHex(keyFor('next call', earlier));
  return { call: idFrom(secret), secret };
}
