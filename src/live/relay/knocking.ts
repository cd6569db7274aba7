// A player's part at the relays: while it lacks the host, it asks to connect (knocks) at one relay after another.
import { idFrom, isSigned, newSecret, publicKeyOf, sharedSecret } from '../keys';
import { orUndefined } from '../or-undefined';
import type { PhoneId } from '../phones';
import { unknownCall } from './answering';
import type { Batches } from './batches';
import { type DirectOptions, makeOffers } from './going-direct';
import { callAfter, checkOf, newRelayed, type Relayed } from './relayed';
import type { Listener, Relays, SignalOf } from './relays';

export interface Knocking extends Listener {
  setLive: (live: boolean) => void;
  wake: () => void;
  /** Stops knocking, and drops the relayed connection. */
  close: () => void;
}

interface Options extends DirectOptions {
  firstRelay: () => string | undefined;
  /** Keeps a ticket across a reload. */
  storage?: Pick<Storage, 'getItem' | 'setItem'>;
}

/** What it takes to connect: a call that the host expects, and that host's key and launch. */
type Ticket = Record<'call' | 'secret' | 'key' | 'launch', string>;
const TICKET = 'ticket';

function ticketIn(storage: Options['storage']): Ticket | undefined {
  const [call, secret, key, launch] = storage?.getItem(TICKET)?.split(' ') ?? [];
  return call && secret && key && launch ? { call, secret, key, launch } : undefined;
}

/** In milliseconds: before the next relay is tried, and between knocks once all have been. */
const [NEXT_RELAY, FIRST_REPEAT, SLOWEST_REPEAT] = [1500, 3000, 32_000];
/** How long the first relay gets to open, so that a table's phones meet at one. */
const HEAD_START = 400;
/** How long a new connection gets to be let in, and an old one to come back, which saves sending everything again. */
const [ENTERING, RESUMING] = [8000, 2000];

function newCall(): { secret: string; key: string; call: string } {
  const secret = newSecret(32);
  const key = publicKeyOf(secret);
  return { secret, key, call: idFrom(key) };
}

export function startKnocking(host: PhoneId, relays: Relays, batches: Batches, options: Options): Knocking {
  const tried = new Set<string>();
  let mine = newCall();
  let ticket = ticketIn(options.storage);
  let current: { relayed: Relayed; key: string; launch: string; hurry: () => void } | undefined;
  let [live, repeats, notBefore, dueAt] = [false, 0, 0, Infinity];
  let timer: ReturnType<typeof setTimeout> | undefined;

  function knockIn(delay: number): void {
    clearTimeout(timer);
    dueAt = live ? Infinity : Math.max(notBefore, Math.min(dueAt, performance.now() + delay));
    if (dueAt < Infinity) timer = setTimeout(knock, dueAt - performance.now());
  }

  function knock(): void {
    dueAt = Infinity;
    const usable = relays.usable();
    const relay = usable.find((url) => !tried.has(url)) ?? usable[repeats++ % usable.length];
    if (!relay) return;
    if (ticket && idFrom(ticket.key) === host) {
      connect(ticket, relay, FIRST_REPEAT);
      return;
    }
    tried.add(relay);
    notBefore = performance.now() + NEXT_RELAY;
    relays.publish(relay, relays.itemOf({ type: 'knock', call: mine.call, key: mine.key }));
    knockIn(usable.every((url) => tried.has(url)) ? Math.min(FIRST_REPEAT * 2 ** repeats, SLOWEST_REPEAT) : 0);
  }

  /** The host may now be found at this relay. */
  function tryAgain(relay: string): void {
    tried.delete(relay);
    repeats = 0;
    if (current && !live) notBefore = Math.max(notBefore, performance.now() + RESUMING);
    knockIn(relay === options.firstRelay() ? 0 : HEAD_START);
  }

  /** It knocks again if it has not been let in within `patience` milliseconds. */
  function connect({ call, secret, key, launch }: Ticket, relay: string, patience: number): void {
    const onClosed = (): void => {
      if (current?.relayed === relayed) current = undefined;
    };
    const relayed = newRelayed({ call, secret, hosting: false, relay, batches, onClosed });
    current = { relayed, key, launch, hurry: makeOffers(relayed, options) };
    [mine, ticket, notBefore] = [newCall(), undefined, performance.now() + patience];
    const next = callAfter(secret);
    orUndefined(() => options.storage?.setItem(TICKET, `${next.call} ${next.secret} ${key} ${launch}`));
    knockIn(patience);
    options.onConnection(relayed.connection);
  }

  function onAccepted({ call, key, nonce, launch, check }: SignalOf<'accept'>, relay: string): void {
    const shared = idFrom(key) === host && sharedSecret(mine.secret, key);
    if (shared && check === checkOf(shared + nonce))
      connect({ call, secret: shared + nonce, key, launch }, relay, ENTERING);
  }

  return {
    onUsable(relay) {
      current?.relayed.resume(relay);
      tryAgain(relay);
    },
    onSignal(signal, relay) {
      if (signal.type === 'here') {
        // The host may have reloaded. Anyone could say so, but the host's answer to a heartbeat will tell.
        if (current && signal.call !== current.launch) current.relayed.resume(relay);
        tryAgain(relay);
      } else if (signal.type === 'unknown') {
        if (signal.call !== current?.relayed.call || !isSigned(unknownCall(signal.call), signal.signature, current.key))
          return;
        notBefore = 0;
        current.relayed.connection.onClose?.();
        tryAgain(relay);
      } else if (signal.type === 'accept' && signal.call === mine.call && !live) onAccepted(signal, relay);
    },
    onFrame(call, sealed, relay) {
      if (call === current?.relayed.call) current.relayed.receive(sealed, relay);
    },
    setLive(now) {
      if (live === now) return;
      [live, repeats] = [now, 0];
      if (live) notBefore = 0;
      tried.clear();
      knockIn(0);
    },
    wake: () => current?.hurry(),
    close() {
      live = true;
      clearTimeout(timer);
      current?.relayed.connection.onClose?.();
    },
  };
}
