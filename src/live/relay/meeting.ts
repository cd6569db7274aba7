// How the phones of one table find each other through its relays, and get connections for `attach`.
import type { Route } from '../connection';
import type { OnConnection } from '../direct';
import type { PhoneId } from '../phones';
import { iceServerAt, NO_SERVERS, type Servers } from '../servers';
import { answerKnocks } from './answering';
import { newBatches } from './batches';
import { type Knocking, startKnocking } from './knocking';
import { type Listener, newRelays } from './relays';
import type { Refusal } from './socket';

interface Options {
  host: PhoneId;
  /** See `placeOf`. */
  place: string;
  /** The host's private key, on its own phone. */
  secret?: string;
  /** On the host's phone: whether the table has moved on from this place. */
  isFormer?: () => boolean;
  /** On a player's phone: what outlasts a reload. */
  storage?: Storage;
  onConnection: OnConnection;
}

export interface Meeting {
  /** Nothing is contacted until this is called. */
  setServers: (servers: Servers) => void;
  /** On a player's phone: how it hears the host, if it does. With a direct connection it needs no relay. */
  setRoute: (route: Route | undefined) => void;
  /** The phone has woken, or changed network. */
  wake: () => void;
  /** Whether it needs a relay, and none will serve it. */
  lacksRelay: () => boolean;
  refusals: () => Refusal[];
  /** Close the connections first, so that the other phones are told. */
  close: () => void;
}

/** How many milliseconds the sockets stay open when they are not needed: for a last event, or in case they soon are. */
const LINGER = 2000;

export function startMeeting({ host, place, secret, isFormer = () => false, storage, onConnection }: Options): Meeting {
  let servers = NO_SERVERS;
  let [isDirect, closed] = [false, false];
  let timer: ReturnType<typeof setTimeout> | undefined;

  const relays = newRelays(host + place, secret !== undefined, () => (closed ? {} : listener));
  const batches = newBatches(relays);
  const shared = {
    ice: () => servers.ice.map(iceServerAt),
    isFormer,
    storage,
    firstRelay: () => servers.relays[0],
    onConnection: ((connection) => (closed ? connection.close() : onConnection(connection))) as OnConnection,
  };
  const knocking: Knocking | undefined = secret ? undefined : startKnocking(host, relays, batches, shared);
  const side = knocking ?? answerKnocks(secret ?? '', relays, batches, shared);
  const listener: Listener = {
    ...side,
    onUsable(relay) {
      side.onUsable(relay);
      batches.resume();
    },
  };

  function updateSockets(): void {
    clearTimeout(timer);
    if (isDirect || closed) timer = setTimeout(relays.use, LINGER, []);
    else relays.use(servers.relays);
  }

  return {
    setServers(now) {
      servers = now;
      updateSockets();
    },
    setRoute(route) {
      if (isDirect !== (route === 'direct')) {
        isDirect = !isDirect;
        updateSockets();
      }
      knocking?.setLive(route !== undefined);
    },
    wake() {
      relays.replaceSockets();
      knocking?.wake();
    },
    lacksRelay: () => !isDirect && relays.usable().every((url) => relays.refusals().some(({ relay }) => relay === url)),
    refusals: relays.refusals,
    close() {
      closed = true;
      knocking?.close();
      batches.close();
      updateSockets();
    },
  };
}
