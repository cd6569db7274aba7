import { once } from 'node:events';
import { EventRepository } from '@nostr-relay/common';
import { NostrRelay } from '@nostr-relay/core';
import { WebSocketServer } from 'ws';

/** Introductions are ephemeral events, which a relay passes on and never keeps. */
class NothingKept extends EventRepository {
  isSearchSupported = () => false;
  upsert = () => ({ isDuplicate: false });
  find = () => [];
  destroy = async () => undefined;
}

/** A Nostr relay on loopback. `heard` is all that it was sent. */
export async function startRelay(port = 0) {
  const relay = new NostrRelay(new NothingKept());
  const server = new WebSocketServer({ host: '127.0.0.1', port });
  const heard = [];
  server.on('connection', (socket) => {
    relay.handleConnection(socket);
    socket.on('message', (data) => {
      heard.push(String(data));
      relay.handleMessage(socket, JSON.parse(String(data)));
    });
    socket.on('close', () => relay.handleDisconnect(socket));
  });
  await once(server, 'listening');
  const taken = server.address().port;
  return {
    port: taken,
    url: `ws://127.0.0.1:${taken}`,
    heard,
    connections: () => server.clients.size,
    async stop() {
      for (const socket of server.clients) socket.terminate();
      server.close();
      await relay.destroy();
    },
  };
}
