/*
 * Introductions as the release of format 2 made them: a player knocks, the host offers a direct connection, and the
 * player answers. They are kept only so that the greeting on that connection can tell the older phone to update.
 */
import { localOnly } from '../descriptions';
import { CONNECTING, makeAnswer, makeOffer, type Offer } from '../direct';
import { LIMITS } from '../packets';
import type { DirectOptions } from './going-direct';
import type { Relays, Signal } from './relays';

export interface Format2Options extends DirectOptions {
  /** Whether a removed phone may be reading. If so, no address leaves that means anything outside this network. */
  isGuarded: () => boolean;
  /** The other phone's app is of that release. */
  onOlderApp: () => void;
}

type Hear = (signal: Signal, relay: string) => Promise<void>;

const guarding = ({ isGuarded, ice }: Format2Options): { ice: RTCIceServer[]; trim: (sdp: string) => string } =>
  isGuarded() ? { ice: [], trim: localOnly } : { ice: ice(), trim: (sdp) => sdp };

export function answerOlderPlayers(relays: Relays, options: Format2Options): Hear {
  const offers = new Map<string, Promise<Offer>>();
  return async (signal, relay) => {
    const { call } = signal;
    const { ice, trim } = guarding(options);
    if (signal.type === 'answer') await (await offers.get(call))?.accept(trim(signal.sdp));
    if (signal.type !== 'knock' || offers.has(call) || offers.size >= LIMITS.phones) return;
    options.onOlderApp();
    const making = makeOffer(options.onConnection, ice);
    offers.set(call, making);
    setTimeout(() => offers.delete(call), CONNECTING);
    const offer = await making;
    relays.publish(relay, relays.itemOf({ type: 'offer', call, sdp: trim(offer.description) }));
    setTimeout(offer.cancel, CONNECTING);
  };
}

const MOST_ANSWERS = 3;

export function answerOlderHost(relays: Relays, options: Format2Options): Hear {
  let answers = 0;
  return async (signal, relay) => {
    // A guarded player has met this table's host since it was updated, so the offer is someone else's.
    if (signal.type !== 'offer' || options.isGuarded()) return;
    options.onOlderApp();
    if (++answers > MOST_ANSWERS) return;
    const answer = await makeAnswer(signal.sdp, options.onConnection, options.ice());
    relays.publish(relay, relays.itemOf({ type: 'answer', call: signal.call, sdp: answer.description }));
    setTimeout(answer.cancel, CONNECTING);
  };
}
