// The host's part at the relays: it listens on all of them, and gives each phone that knocks a relayed connection.
import { idFrom, newSecret, publicKeyOf, sharedSecret, sign } from '../keys';
import type { Batches } from './batches';
import { answerOffers, type DirectOptions } from './going-direct';
import { callAfter, checkOf, newRelayed, type Relayed } from './relayed';
import type { Listener, Relays } from './relays';

/** What the host signs, to say that it has no such connection. */
export const unknownCall = (call: string): string => `crypt-companion unknown ${call}`;

interface Options extends DirectOptions {
  /** The table has moved from this place, and the host is here only to tell phones that were away. */
  isFormer: () => boolean;
}

/** At a former place, which a removed phone knows, the host answers so many knocks in a minute and says nothing else. */
const FEW_CALLS = 6;
const MOST_EXPECTED = 32;

export function answerKnocks(secret: string, relays: Relays, batches: Batches, options: Options): Listener {
  const [key, launch] = [publicKeyOf(secret), newSecret(16)];
  const calls = new Map<string, { relayed: Relayed; accept?: string }>();
  let expected: ReturnType<typeof callAfter>[] = [];
  let openedAt: number[] = [];

  function mayOpen(): boolean {
    if (!options.isFormer()) return true;
    openedAt = openedAt.filter((at) => at > performance.now() - 60_000);
    return openedAt.length < FEW_CALLS && openedAt.push(performance.now()) > 0;
  }

  function open(call: string, agreed: string, relay: string, accept?: string): void {
    const onClosed = (): unknown => calls.delete(call);
    const relayed = newRelayed({ call, secret: agreed, hosting: true, relay, batches, onClosed });
    calls.set(call, { relayed, accept });
    expected = [...expected.filter((each) => each.call !== call), callAfter(agreed)].slice(-MOST_EXPECTED);
    answerOffers(relayed, options);
    options.onConnection(relayed.connection);
  }

  function answer(call: string, theirKey: string, relay: string): void {
    const [shared, nonce] = [idFrom(theirKey) === call && sharedSecret(secret, theirKey), newSecret(16)];
    if (!shared) return;
    const check = checkOf(shared + nonce);
    open(call, shared + nonce, relay, relays.itemOf({ type: 'accept', call, key, nonce, launch, check }));
  }

  return {
    onUsable(relay) {
      if (!options.isFormer()) relays.publish(relay, relays.itemOf({ type: 'here', call: launch }));
      for (const { relayed } of calls.values()) relayed.resume(relay);
    },
    onSignal(signal, relay) {
      if (signal.type !== 'knock' || !mayOpen()) return;
      if (!calls.has(signal.call)) answer(signal.call, signal.key, relay);
      const accept = calls.get(signal.call)?.accept;
      if (accept) batches.post(relay, accept);
    },
    onFrame(call, sealed, relay) {
      const next = expected.find((each) => each.call === call);
      if (next && !options.isFormer()) open(call, next.secret, relay);
      const known = calls.get(call);
      if (known) known.relayed.receive(sealed, relay);
      else if (call.length === launch.length && !options.isFormer())
        batches.post(relay, relays.itemOf({ type: 'unknown', call, signature: sign(unknownCall(call), secret) }));
    },
  };
}
