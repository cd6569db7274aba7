import type { Connection } from './connection';
import type { Phone } from './packets';
import type { Published } from './sections';

/** One phone's part in a table. It has no timer: time passes only by `tick`, which is due at least twice a second. */
export interface Replica {
  attach: (connection: Connection) => void;
  tick: (now: number) => void;
  publish: (name: string, json: string) => void;
  /** The host first. */
  phones: () => readonly Phone[];
  published: () => Published;
  /** A host always is. A player is while it hears the host, once it has the host's list of phones. */
  isLive: () => boolean;
  /** Tells whoever is in reach that this phone has left for good, and stops. */
  quit: () => void;
  stop: () => void;
}

/** What the host signs, to prove itself on one connection. */
export const challenge = (nonce: string, binding: string): string => `crypt-companion host ${nonce} ${binding}`;
