/*
 * Lines to phones that Nostr relays introduce.
 *
 * trystero's ready-made Nostr room will not do: it never closes its sockets, it misses a phone whose clock is behind, and
 * a passive phone waits up to a minute to be noticed. So this gives trystero's core a room of its own, in which the
 * host and the players announce on separate topics. Players never hear of each other, and connect only to the host.
 */
import { createTopicStrategy, genId, makeSocket, type Room, type SocketClient } from '@trystero-p2p/core';
import { createEvent, subscribe } from '@trystero-p2p/nostr';
import * as v from 'valibot';
import type { Line } from './line';
import { LIMITS, type PhoneId } from './messages';
import { iceServerAt, type Servers } from './servers';
import { bindingOf, LAST_WORDS } from './webrtc';

interface Options {
  /** Names the room, and encrypts what passes through the relays. */
  host: PhoneId;
  hosting: boolean;
  servers: Servers;
  onLine: (line: Line) => void;
  /** Two phones found each other, and could not connect. */
  onBlocked: () => void;
}

export interface RelayLines {
  hasRelay: () => boolean;
  close: () => void;
}

interface Relay {
  client: SocketClient;
  /** By subscription id. */
  subscriptions: Map<string, { request: string; hear: (content: string) => void }>;
  announce?: () => void;
}

const eventSchema = v.pipe(
  v.string(),
  v.maxLength(32_000),
  v.parseJson(),
  v.tuple([v.literal('EVENT'), v.string(), v.object({ content: v.string() })]),
);

function openRelay(url: string): Relay {
  const onMessage = (data: string): void => {
    const { success, output } = v.safeParse(eventSchema, data);
    if (success) relay.subscriptions.get(output[1])?.hear(output[2].content);
  };
  const onReconnect = (): void => {
    for (const { request } of relay.subscriptions.values()) relay.client.send(request);
    relay.announce?.();
  };
  const relay: Relay = { client: makeSocket(url, onMessage, onReconnect), subscriptions: new Map() };
  return relay;
}

function listen({ client, subscriptions }: Relay, topic: string, hear: (content: string) => void): () => void {
  const id = genId(16);
  const [, , filter] = JSON.parse(subscribe(id, topic));
  // Only what is new, whatever the sender's clock says.
  const request = JSON.stringify(['REQ', id, { ...filter, since: undefined, limit: 0 }]);
  subscriptions.set(id, { request, hear });
  client.send(request);
  return () => {
    subscriptions.delete(id);
    client.send(JSON.stringify(['CLOSE', id]));
  };
}

export function openRelayLines({ host, hosting, servers, onLine, onBlocked }: Options): RelayLines {
  const relays = servers.relays.map(openRelay);
  const lines = new Map<string, Line>();
  const [mine, theirs] = hosting ? ['host', 'player'] : ['player', 'host'];
  let room: Room;
  let closed = false;

  const joinRoom = createTopicStrategy<Relay>({
    steadyAnnounceIntervalMs: 30_000,
    init: () => relays.map((relay) => relay.client.ready.then(() => relay)),
    subscribeTopic: (relay, topic, onMessage, { kind }) =>
      listen(relay, kind === 'root' ? topic + theirs : topic, (content) => onMessage(topic, content)),
    async publishTopic(relay, topic, message, { kind }) {
      // A relay drops an event that is the same as the last.
      const say = async (to: string): Promise<void> =>
        relay.client.send(await createEvent(to, JSON.stringify({ ...JSON.parse(String(message)), nonce: genId(8) })));
      if (kind === 'signal') return say(topic);
      relay.announce = () => (hosting || lines.size === 0) && say(topic + mine);
      return relay.announce();
    },
  });

  function hangUp(peer: string): void {
    const line = lines.get(peer);
    line?.close();
    line?.onClose?.();
  }

  function enter(): void {
    if (closed) return;
    const config = {
      appId: 'crypt-companion',
      password: host,
      maxReceiveBytes: 3 * LIMITS.message * LIMITS.phones,
      relayConfig: { urls: servers.relays },
      rtcConfig: { iceServers: servers.ice.map(iceServerAt) },
    };
    room = joinRoom(config, host, { onJoinError: onBlocked });
    const action = room.makeAction<string>('line');
    action.onMessage = (text, { peerId }) => {
      if (typeof text === 'string') lines.get(peerId)?.onMessage?.(text);
    };
    room.onPeerLeave = hangUp;
    room.onPeerJoin = (peer) => {
      const connection = room.getPeers()[peer];
      if (!connection) return;
      const line: Line = {
        binding: bindingOf(connection),
        send: (text) => action.send(text, { target: peer }).catch(() => undefined),
        close() {
          if (lines.get(peer) === line) lines.delete(peer);
          setTimeout(() => connection.close(), LAST_WORDS);
        },
      };
      lines.set(peer, line);
      onLine(line);
    };
  }

  /** trystero leaves as the page is about to unload, which the player may then call off. */
  function enterAgain(): void {
    for (const peer of lines.keys()) hangUp(peer);
    setTimeout(enter, 1000);
  }

  enter();
  addEventListener('beforeunload', enterAgain);
  return {
    hasRelay: () => relays.some(({ client }) => client.socket.readyState === WebSocket.OPEN),
    close() {
      closed = true;
      removeEventListener('beforeunload', enterAgain);
      room.onPeerJoin = null;
      for (const peer of lines.keys()) hangUp(peer);
      for (const { client } of relays) client.close?.();
      room.leave().catch(() => undefined);
    },
  };
}
