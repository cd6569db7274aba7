// A sealed channel over Nostr relays, on which the phones of one table introduce themselves.

import { base64, hex, utf8 } from '@scure/base';
import { genId, hashWith, makeSocket } from '@trystero-p2p/core';
import { createEvent, subscribe } from '@trystero-p2p/nostr';
import * as v from 'valibot';

export interface Relays {
  say: (text: string) => Promise<void>;
  isOpen: () => boolean;
  close: () => void;
}

interface Options {
  urls: readonly string[];
  /** Known to the table alone. The topics and the key both come from it, and the relays learn neither it nor the key. */
  secret: string;
  /** The names of the topic to speak on, and the one to listen to. */
  topics: [mine: string, theirs: string];
  onText: (text: string) => void;
  /** A relay has come into reach, for the first time or again. */
  onOpen: () => void;
}

const eventSchema = v.pipe(
  v.string(),
  v.maxLength(32_000),
  v.parseJson(),
  v.tuple([v.literal('EVENT'), v.string(), v.object({ content: v.string() })]),
);

const IV_BYTES = 12;

export async function openRelays({ urls, secret, topics, onText, onOpen }: Options): Promise<Relays> {
  const derived = (purpose: string): Promise<Uint8Array> => hashWith('SHA-256', `crypt-companion ${purpose} ${secret}`);
  const key = await crypto.subtle.importKey('raw', (await derived('key')).slice(), 'AES-GCM', false, [
    'encrypt',
    'decrypt',
  ]);
  const [mine = '', theirs = ''] = await Promise.all(topics.map(async (name) => hex.encode(await derived(name))));

  async function unseal(event: string): Promise<string> {
    const bytes = base64.decode(v.parse(eventSchema, event)[2].content).slice();
    const plain = await crypto.subtle.decrypt(
      { name: 'AES-GCM', iv: bytes.slice(0, IV_BYTES) },
      key,
      bytes.slice(IV_BYTES),
    );
    return utf8.encode(new Uint8Array(plain));
  }

  const [, id, filter] = JSON.parse(subscribe(genId(16), theirs));
  // Only what is new, whatever the sender's clock says.
  const request = JSON.stringify(['REQ', id, { ...filter, since: undefined, limit: 0 }]);
  const sockets = urls.map((url) => {
    const listen = (): void => {
      socket.send(request);
      onOpen();
    };
    const socket = makeSocket(url, (event) => unseal(event).then(onText, () => undefined), listen);
    socket.ready.then(listen);
    return socket;
  });

  return {
    async say(text) {
      const iv = crypto.getRandomValues(new Uint8Array(IV_BYTES));
      const sealed = await crypto.subtle.encrypt({ name: 'AES-GCM', iv }, key, utf8.decode(text).slice());
      const event = await createEvent(mine, base64.encode(Uint8Array.from([...iv, ...new Uint8Array(sealed)])));
      for (const socket of sockets) socket.send(event);
    },
    isOpen: () => sockets.some(({ socket }) => socket.readyState === WebSocket.OPEN),
    close() {
      for (const socket of sockets) socket.close?.();
    },
  };
}
