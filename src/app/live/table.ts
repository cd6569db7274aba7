// One phone's part in a live table. The other files of this folder are functions of it.

import type { ReadonlySignal, Signal } from '@preact/signals';
import type { Host } from '../../live/host';
import type { Replica } from '../../live/peer';
import type { Player } from '../../live/player';
import type { LogEntry } from '../../storage/log-entry';
import type { Messages } from '../../storage/messages';
import type { Phone } from '../phone';
import type { Listed, Others, Presence } from './others';
import type { EndedTable, SavedTable } from './session/saved-table';

export interface LiveTable extends Presence {
  phone: Phone;
  /** The table that this tab runs. A player's is saved only once the host has let it in. */
  running: Signal<SavedTable | undefined>;
  ended: Signal<{ saved: EndedTable; replica: Replica } | undefined>;
  /** The names of the sections that could not be sent for their size. */
  tooLarge: Signal<readonly string[]>;
  replica?: Host | Player;
  stopLabel?: () => void;
  stopGame?: () => void;
  /** Why the host's answer kept this phone out; empty if it has not. */
  joinProblem: Signal<string>;
  /** Why the host sent this phone away; empty once that has been read. */
  dismissal: Signal<string>;

  others: Others;
  /** Keyed by hero, the id of the phone that plays it. */
  keepers: ReadonlySignal<ReadonlyMap<string, string>>;
  /** `members`, as they are shown. */
  phones: ReadonlySignal<readonly Listed[]>;
  /** The latest log entries of the other phones, oldest first. */
  othersLog: Signal<ReadonlyMap<string, readonly LogEntry[]>>;
  /** Those that have come since this phone's own last entry, in the order of their coming. */
  sinceOwnEntry: Signal<readonly LogEntry[]>;
  /** The saved messages, with `updates`. */
  messages: ReadonlySignal<Messages>;
  /** Arrivals and receipts that are not saved yet. */
  updates: Signal<readonly Update[]>;
  /** What is running in the background. */
  jobs: Set<Promise<void>>;
}

export type Update = (messages: Messages) => Messages;
