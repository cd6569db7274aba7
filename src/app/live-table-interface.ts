// All that the rest of the app knows of the live table. `live` implements it, and loads only for a phone that needs it.

import type { ReadonlySignal } from '@preact/signals';
import type { Command } from '../rules/commands';
import type { Creature, Fight, HouseRules, Waiting } from '../rules/crypt-master/model';
import type { OutgoingMessage } from '../rules/results/report';
import type { Commit } from '../storage/commits';
import type { Message, Received } from '../storage/message';
import type { RecordOf } from '../storage/records';

/** What the other phones add to this one's scene. */
export interface Remote {
  creatures: ReadonlyMap<string, Creature>;
  homebrew: readonly RecordOf<'homebrew'>[];
  fightId?: string;
  inbox: readonly Waiting[];
  /** On a player's phone. */
  host?: { inReach: boolean; ended?: string; fight: Fight; house: HouseRules };
}

/** What one commit does to this phone's messages. */
export interface Exchange {
  /** What a rule has sent. */
  send?: readonly OutgoingMessage[];
  /** Messages that were recalled or withdrawn, to go out again. */
  resend?: readonly Message[];
  /** Received messages that the action settles. Undo puts them back. */
  take?: readonly Received[];
  recall?: readonly Message[];
  /** Sent messages that have been settled by hand. */
  withdraw?: readonly Message[];
  /** Received messages that are settled for good. */
  settle?: readonly Received[];
  /** Received messages that wait again. */
  putBack?: readonly Received[];
}

export interface LiveTablePlugin {
  remote: ReadonlySignal<Remote | undefined>;
  /** It changes whenever other phones' entries are added to the log. */
  othersLog: ReadonlySignal<unknown>;
  /** The table whose phones are told of this command, if any. */
  audience: (command: Command) => string | undefined;
  isUnsettled: (message: Received) => boolean;
  /** Lands the message that waits under this id. Gives nothing if there is none. */
  answer: (id: string) => Promise<boolean> | undefined;
  /** The heroes on other phones, in view or not, to whom settling these messages may send gold or items. */
  creditors: (messages: readonly Received[]) => string[];
  withMessages: (commit: Commit, exchange: Exchange) => Commit;
}
