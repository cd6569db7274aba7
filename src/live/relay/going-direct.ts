// Moving a member from a relayed connection to a direct one. The player offers, and the host answers.
import { CONNECTING, makeAnswer, makeOffer, type OnConnection, type Pairing } from '../direct';
import type { Relayed } from './relayed';

export interface DirectOptions {
  ice: () => RTCIceServer[];
  onConnection: OnConnection;
}

/** In milliseconds. The description may first wait its turn at a relay. */
const TIMEOUT = CONNECTING + 5000;
const [FIRST_RETRY, SLOWEST_RETRY] = [30_000, 600_000];

/** A browser with WebRTC turned off, or a description that it cannot use, leaves the phones on the relay. */
const stayRelayed = (): undefined => undefined;

export function answerOffers(relayed: Relayed, { ice, onConnection }: DirectOptions): void {
  let last: Promise<Pairing | undefined> | undefined;
  relayed.connection.admit = () => {
    relayed.onDescription = async (offer) => {
      last?.then((before) => before?.cancel());
      last = makeAnswer(offer, onConnection, ice()).catch(stayRelayed);
      const answer = await last;
      if (!answer) return;
      relayed.sendDescription(answer.description);
      setTimeout(answer.cancel, TIMEOUT);
    };
  };
}

/** Tries once admitted, then backs off, and never tries while idle. Gives the function that shortens the wait. */
export function makeOffers(relayed: Relayed, { ice, onConnection }: DirectOptions): () => void {
  let [triedAt, wait] = [-Infinity, FIRST_RETRY];

  async function attempt(): Promise<void> {
    if (performance.now() < triedAt + wait) return;
    if (triedAt > -Infinity) wait = Math.min(4 * wait, SLOWEST_RETRY);
    triedAt = performance.now();
    const offer = await makeOffer(onConnection, ice()).catch(stayRelayed);
    if (!offer) return;
    relayed.onDescription = (answer) => offer.accept(answer).catch(stayRelayed);
    relayed.sendDescription(offer.description);
    setTimeout(offer.cancel, TIMEOUT);
  }

  relayed.connection.admit = () => {
    relayed.onActivity = attempt;
    attempt();
  };
  return () => (wait = TIMEOUT);
}
