// As much of a Nostr relay as the live table needs. It passes each event to whoever listens on its topic, and keeps nothing.
import { WebSocketServer } from 'ws';

/** docs/hosting.md states these. */
export const RELAY_LIMITS = {
  connections: 256,
  subscriptions: 8,
  messageBytes: 65_536,
  /** From one connection. */
  messagesPerMinute: 600,
  /** A listener with this many bytes still unsent is cut off. */
  backlogBytes: 1_000_000,
};
/** A connection that has not answered one ping by the next is closed. */
const PING = 30_000;

/** @typedef {import('ws').WebSocket} Socket */
/** @typedef {{ topics: Map<string, unknown[]>, minuteFrom: number, messages: number, answered: boolean }} Client */

/** @type {(value: unknown) => boolean} */
const isId = (value) => typeof value === 'string' && value.length > 0 && value.length <= 64;

/** @type {(socket: Socket, ...reply: unknown[]) => void} */
function tell(socket, ...reply) {
  if (socket.bufferedAmount > RELAY_LIMITS.backlogBytes) socket.terminate();
  else socket.send(JSON.stringify(reply));
}

/** @type {(client: Client) => boolean} */
function isTooFast(client) {
  if (Date.now() - client.minuteFrom >= 60_000) [client.minuteFrom, client.messages] = [Date.now(), 0];
  return ++client.messages > RELAY_LIMITS.messagesPerMinute;
}

/** @returns {{ upgrade: (request: import('node:http').IncomingMessage, stream: import('node:stream').Duplex, head: Buffer) => void, close: () => void }} */
export function newRelay() {
  const server = new WebSocketServer({ noServer: true, maxPayload: RELAY_LIMITS.messageBytes });
  /** @type {Map<Socket, Client>} */
  const clients = new Map();

  /** Phones seal what they send, and check that themselves, so signatures and clocks are ignored here. */
  function pass(/** @type {Socket} */ from, /** @type {any} */ event) {
    const topic = event.tags?.find?.((/** @type {any} */ tag) => tag?.[0] === 'x')?.[1];
    if (!isId(topic) || typeof event.content !== 'string' || !(event.kind >= 20_000 && event.kind < 30_000))
      return tell(from, 'OK', event.id, false, 'blocked: only ephemeral events with an x tag are passed on');
    for (const [socket, { topics }] of clients)
      for (const [id, wanted] of topics) if (wanted.includes(topic)) tell(socket, 'EVENT', id, event);
    tell(from, 'OK', event.id, true, '');
  }

  /** @type {(socket: Socket, client: Client, text: string) => void} */
  function hear(socket, client, text) {
    const tooFast = isTooFast(client) && 'rate-limited: too many messages';
    if (client.messages > 2 * RELAY_LIMITS.messagesPerMinute) return socket.terminate();
    const [type, first, filter] = JSON.parse(text);
    if (type === 'CLOSE') client.topics.delete(first);
    else if (type === 'EVENT' && isId(first.id)) {
      if (tooFast) tell(socket, 'OK', first.id, false, tooFast);
      else pass(socket, first);
    } else if (type === 'REQ' && isId(first)) {
      client.topics.delete(first);
      const refusal =
        tooFast || (client.topics.size >= RELAY_LIMITS.subscriptions && 'blocked: too many subscriptions');
      if (refusal) return tell(socket, 'CLOSED', first, refusal);
      // Only a listener that names a topic hears it.
      client.topics.set(first, Array.isArray(filter?.['#x']) ? filter['#x'].filter(isId).slice(0, 4) : []);
      tell(socket, 'EOSE', first);
    } else tell(socket, 'NOTICE', 'invalid: not a message that this relay knows');
  }

  /** @type {(socket: Socket) => void} */
  function welcome(socket) {
    const client = { topics: new Map(), minuteFrom: Date.now(), messages: 0, answered: true };
    clients.set(socket, client);
    // The library closes a socket that breaks the protocol or the limit on size.
    socket.on('error', () => undefined);
    socket.on('close', () => clients.delete(socket));
    socket.on('pong', () => (client.answered = true));
    socket.on('message', (data) => {
      try {
        hear(socket, client, String(data));
      } catch {
        tell(socket, 'NOTICE', 'invalid: not a message that this relay knows');
      }
    });
  }

  const pinging = setInterval(() => {
    for (const [socket, client] of clients) {
      if (client.answered) socket.ping();
      else socket.terminate();
      client.answered = false;
    }
  }, PING).unref();

  return {
    upgrade(request, stream, head) {
      if (clients.size < RELAY_LIMITS.connections) server.handleUpgrade(request, stream, head, welcome);
      else stream.end('HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\n\r\n', () => stream.destroy());
    },
    close() {
      clearInterval(pinging);
      for (const socket of clients.keys()) socket.terminate();
    },
  };
}
