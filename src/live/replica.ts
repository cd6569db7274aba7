import type { Connection } from './connection';
import type { Member } from './phones';
import type { Published } from './sections';

/** What a host and a player have in common: a copy of the table's sections, kept in step over connections. */
export interface Replica {
  attach: (connection: Connection) => void;
  /** Gives `false`, and keeps the value before, if this one is too large to send. */
  publish: (name: string, json: string) => boolean;
  /** The host first. */
  phones: () => readonly Member[];
  published: () => Published;
  /** Always true for a host. For a player, true while the host is in reach and has sent its list of phones. */
  isLive: () => boolean;
  /** This phone has left for good. It tells each phone that it meets so, until that one answers or it is stopped. */
  quit: () => void;
  stop: () => void;
}

/** What the host signs, to prove itself on one connection. */
export const challenge = (nonce: string, binding: string): string => `crypt-companion host ${nonce} ${binding}`;
