import { once } from 'node:events';
import { EventRepository } from '@nostr-relay/common';
import { NostrRelay } from '@nostr-relay/core';
import { WebSocketServer } from 'ws';

/** The app's events are ephemeral, which a relay passes on and never keeps. */
class NothingKept extends EventRepository {
  isSearchSupported = () => false;
  upsert = () => ({ isDuplicate: false });
  find = () => [];
  destroy = async () => undefined;
}

/** strfry's limits on size and age, and one on rate such as its operators add. */
function objectionTo(event, text, earlier, perMinute) {
  const age = Date.now() / 1000 - event.created_at;
  if (text.length > 64_000) return 'invalid: event too large';
  if (age > 60) return 'invalid: ephemeral event expired';
  if (age < -900) return 'invalid: created_at too late';
  const recent = earlier.filter(({ pubkey, at }) => pubkey === event.pubkey && at > Date.now() - 60_000);
  return recent.length >= perMinute ? 'rate-limited: slow down' : undefined;
}

/** A Nostr relay that is not the app's own, and checks signatures. `events` are those it took, `refused` its reasons for the rest. */
export async function startRelay({ host = '127.0.0.1', port = 0, perMinute = Infinity, server: secure } = {}) {
  const relay = new NostrRelay(new NothingKept());
  const server = new WebSocketServer(secure ? { server: secure } : { host, port });
  const [events, refused, silenced] = [[], [], new WeakSet()];
  server.on('connection', (socket) => {
    const send = socket.send.bind(socket);
    socket.send = (text) => silenced.has(socket) || send(text);
    relay.handleConnection(socket);
    socket.on('message', (data) => {
      if (silenced.has(socket)) return;
      const message = JSON.parse(String(data));
      const [type, event] = message;
      const reason = type === 'EVENT' && objectionTo(event, String(data), events, perMinute);
      if (reason) {
        refused.push(reason);
        return socket.send(JSON.stringify(['OK', event.id, false, reason]));
      }
      if (type === 'EVENT') events.push({ ...event, at: Date.now() });
      relay.handleMessage(socket, message);
    });
    socket.on('error', () => undefined);
    socket.on('close', () => relay.handleDisconnect(socket));
  });
  await once(server, 'listening');
  const taken = server.address().port;
  return {
    port: taken,
    url: `ws://${host}:${taken}`,
    events,
    refused,
    connections: () => server.clients.size,
    /** Every open socket dies without closing, as a sleeping iPhone's does. */
    silence() {
      for (const socket of server.clients) silenced.add(socket);
    },
    async stop() {
      for (const socket of server.clients) socket.terminate();
      server.close();
      await relay.destroy();
    },
  };
}
