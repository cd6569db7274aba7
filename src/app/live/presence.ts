import type { ReadonlySignal, Signal } from '@preact/signals';
import type { Member } from '../../live/phones';
import type { Published } from '../../live/sections';
import type { Membership } from './membership';

export interface Listed extends Member {
  /** Nobody waits for it: it is a screen, or its heroes have moved to other phones. */
  isIdle: boolean;
}

/** What the connection to the other phones knows. Nothing in it outlives a reload. */
export interface Presence {
  membership: ReadonlySignal<Membership | undefined>;
  /** The host first, and this phone among them. While the host is out of reach, so is everyone else. */
  members: Signal<readonly Member[]>;
  /** On a player's phone, whether it hears the host. On the host's, whether this tab runs the table. */
  isLive: Signal<boolean>;
  /** Keyed by phone, this one included, then by name. Others' values are unchecked JSON. */
  sections: Signal<Published>;
}
