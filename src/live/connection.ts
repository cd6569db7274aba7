/** In milliseconds. */
export interface Clock {
  now: () => number;
  /** Gives the function that cancels it. */
  after: (delay: number, run: () => void) => () => void;
}

export const realClock: Clock = {
  now: () => performance.now(),
  after(delay, run) {
    const timer = setTimeout(run, delay);
    return () => clearTimeout(timer);
  },
};

/** Over WebRTC, or through a relay. */
export type Route = 'direct' | 'relayed';

/** Carries packets to one other phone. It may drop, repeat and reorder them, and once closed it never opens again. */
export interface Connection {
  /** A relayed connection's key has already proved who the host is. On a direct one the host signs the `binding`. */
  route: Route;
  /** The same at both ends, and different on any other connection, so that a proof cannot be used twice. */
  binding: string;
  clock: Clock;
  send: (text: string) => void;
  /** For a heartbeat, which replaces the one before. It may wait a few seconds, and `longer` still, for packets to travel with. */
  sendLater: (text: string, longer: number) => void;
  /** Whether what was sent is still queued on this phone. */
  isBehind?: () => boolean;
  /** Tells the connection that the player at one end is a member of the table. */
  admit?: () => void;
  /** What was sent before is still given time to arrive. */
  close: () => void;
  onPacket?: (text: string) => void;
  /** Part of a long packet has arrived. */
  onProgress?: () => void;
  /** The phone has woken or its network has changed, so packets may have been lost. */
  onResume?: () => void;
  /** The other end, or the network, has closed it. */
  onClose?: () => void;
}
