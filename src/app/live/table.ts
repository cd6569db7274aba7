// One phone's part in a live table. The other files of this folder are functions of it.

import type { ReadonlySignal, Signal } from '@preact/signals';
import type { Host } from '../../live/host';
import type { Player } from '../../live/player';
import type { LogEntry } from '../../storage/log-entry';
import type { Receipt } from '../../storage/messages';
import type { Phone } from '../phone';
import type { Link } from './link';
import type { Others } from './others';
import type { Keepers } from './remote';
import type { EndedTable, SavedTable } from './saved-table';

export interface LiveTable extends Link {
  phone: Phone;
  /** The table that this tab runs. A player's is saved only once the host has let it in. */
  running: Signal<SavedTable | undefined>;
  /** The table that this phone last ended, while some phone has yet to be told. */
  ended: Signal<(EndedTable & { replica: Host }) | undefined>;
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
  remote: ReadonlySignal<Keepers | undefined>;
  /** The latest log entries of the other phones, oldest first. */
  othersLog: Signal<ReadonlyMap<string, readonly LogEntry[]>>;
  /** Messages that called for nothing. Deciding so again does no harm, so they are saved only with the next action. */
  spent: Signal<Record<string, Receipt>>;
  /** Keys of messages that were tried, and need dice, a choice or the player's word. */
  tried: Signal<readonly string[]>;
  /** By phone, what it has settled of this one's messages. That still holds once the phone has left the table. */
  receipts: Map<string, Receipt | undefined>;
  /** Set while messages are landing by themselves. */
  landing?: Promise<void>;
}
