/*
 * A table's relays, taken together. An event's content is a list of items set apart by spaces, each a signal or a frame.
 *
 * A signal is sealed with the table's key, which anyone who has its link can work out. So it holds nothing
 * more private than that link, and is trusted for nothing. A frame is part of one relayed connection, and is sealed with that one's key.
 */
import { bytesToHex } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { invitationSchema } from '../codes';
import { bits128, bits256 } from '../packets';
import { newSigner } from './events';
import { keyFor, seal, unseal } from './sealing';
import { openSocket, type Refusal, type Socket } from './socket';

/** Names one attempt to connect. */
const call = bits128;
const signalSchema = v.variant('type', [
  // The host has reached a relay. This `call` stays the same until its app is reloaded.
  v.object({ type: v.literal('here'), call }),
  v.object({ type: v.literal('knock'), call, key: bits256 }),
  v.object({ type: v.literal('accept'), call, key: bits256, nonce: bits128, launch: bits128, check: v.string() }),
  // The host has no such connection.
  v.object({ type: v.literal('unknown'), call, signature: v.string() }),
  // For a shared screen, at the place that its own code names.
  v.object({ type: v.literal('invitation'), to: invitationSchema }),
]);
const signalText = v.pipe(v.string(), v.parseJson(), signalSchema);
export type Signal = v.InferOutput<typeof signalSchema>;
export type SignalOf<Type> = Extract<Signal, { type: Type }>;

/** What a host or a player does with what the relays bring. */
export interface Listener {
  onSignal: (signal: Signal, relay: string) => void;
  onFrame: (call: string, sealed: string, relay: string) => void;
  /** A relay can be used, for the first time or again. */
  onUsable: (relay: string) => void;
}

export interface Relays {
  /** Opens these, and closes any others. */
  use: (urls: readonly string[]) => void;
  /** In the order of the list. */
  usable: () => string[];
  refusals: () => Refusal[];
  itemOf: (signal: Signal) => string;
  /** Gives whether the relay took it. */
  publish: (relay: string, content: string) => Promise<boolean>;
  replaceSockets: () => void;
}

/** strfry refuses an event over 64 kB. This leaves room for the rest of it. */
export const LONGEST_CONTENT = 60_000;
const [MOST_ITEMS, MOST_REMEMBERED] = [64, 200];

/** `place` is a secret, from which come the topics and the key. */
export function newRelays(place: string, hosting: boolean, listener: () => Partial<Listener>): Relays {
  const key = keyFor('key', place);
  const topic = (ofHost: boolean): string => bytesToHex(keyFor(ofHost ? 'host' : 'players', place));
  const topics = { mine: topic(hosting), theirs: topic(!hosting) };
  const sign = newSigner();
  let sockets = new Map<string, Socket>();
  let seen: string[] = [];

  const usable = (): string[] => [...sockets].filter(([, socket]) => socket.isUsable()).map(([url]) => url);

  function read(item: string, relay: string): void {
    const [first = '', sealed] = item.split('.');
    if (sealed !== undefined) listener().onFrame?.(first, sealed, relay);
    else {
      const signal = v.safeParse(signalText, new TextDecoder().decode(unseal(key, item)));
      if (signal.success) listener().onSignal?.(signal.output, relay);
    }
  }

  const open = (url: string): Socket =>
    openSocket(url, {
      topics,
      sign,
      onUsable: (relay) => listener().onUsable?.(relay),
      hasOther: () => usable().some((other) => other !== url),
      onEvent({ id, content }, relay) {
        if (seen.includes(id) || content.length > LONGEST_CONTENT) return;
        seen = [...seen, id].slice(-MOST_REMEMBERED);
        for (const item of content.split(' ', MOST_ITEMS)) read(item, relay);
      },
    });

  return {
    use(urls) {
      for (const [url, socket] of sockets) if (!urls.includes(url)) socket.close();
      sockets = new Map([...new Set(urls)].map((url) => [url, sockets.get(url) ?? open(url)]));
    },
    usable,
    refusals: () => [...sockets.values()].flatMap((socket) => socket.refusal() ?? []),
    itemOf: (signal) => seal(key, new TextEncoder().encode(JSON.stringify(signal))),
    publish: async (relay, content) => (await sockets.get(relay)?.publish(content)) ?? false,
    replaceSockets() {
      for (const socket of sockets.values()) socket.replace();
    },
  };
}
