import type { Connection } from './connection';
import type { Phone } from './packets';
import type { Published } from './sections';

/** One phone's part in a table. */
export interface Replica {
  attach: (connection: Connection) => void;
  /** Gives `false`, and keeps the value before, if this one is too large to send. */
  publish: (name: string, json: string) => boolean;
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
