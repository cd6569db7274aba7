// The shapes of the phone's one history, and how a commit moves it. Nothing here touches the database.

import * as v from 'valibot';
import type { Command } from '../rules/commands';
import type { Creature, Fight } from '../rules/crypt-master/model';
import type { Answer } from '../rules/dice/requests';
import type { Terms } from '../rules/dice/resolve';
import type { Offer } from '../rules/results/report';
import { type LogEntry, wholeEntrySchema, withTaggedOffers } from './log-entry';
import type { Message, Received } from './message';
import type { Messages } from './messages';
import { FORMAT, type Records, type SavedRecord, type Unreadable } from './records';

export const UNDO_DEPTH = 200;

/** One answer to a rule's request. */
export interface Given {
  key: string;
  answer: Answer;
  /** The app rolled it, so walking away does not unroll it. */
  rolled?: boolean;
}

/** All that went into an action. The same records and the same input always give the same result. */
export interface ActionInput {
  command: Command;
  terms: Terms;
  answers: Given[];
  /** Its targets on other phones, as they were before its messages reached them. */
  aimedAt?: [id: string, was: Creature][];
  /** The host's turn and board as they were, since its messages move a piece and may end the turn. */
  onBoard?: Pick<Fight, 'turn' | 'turnsSent' | 'board'>;
}

export interface Change {
  id: string;
  before?: SavedRecord;
  after?: SavedRecord;
}

export interface LogChange {
  added: readonly LogEntry[];
  removed: readonly LogEntry[];
}

/** What a restore, or taking one back, changes apart from the records. */
export interface RestoreChange {
  log?: LogChange;
  wayBack?: { before?: { id: string }; after: { id: string } };
}

/** All that Undo and Redo need for one action. It has its entry's id. */
export interface SavedAction extends RestoreChange {
  id: string;
  entry: LogEntry;
  changes: Change[];
  /** It imported or purged records, so whatever Undo or Redo displaces is kept as an earlier copy. */
  arrival?: boolean;
  /** Kept so that a die can be corrected. */
  play?: ActionInput;
  sent?: Message[];
  took?: Received[];
  /** Its messages that were settled by hand. Undo sends them again. */
  withdrew?: Message[];
  /** What was on screen before it, and comes back with Undo. */
  screen?: {
    offers?: Offer[];
    /** The hero in hand, if it turned to another. */
    hero?: string;
    /** The modifier that its check used up. */
    modifier?: { hero?: string; by: number };
  };
}

/** An action, as the Undo and Redo lists know it. */
export interface ActionSummary {
  id: string;
  label: string;
  /** The numbers that its messages last went out under. */
  sent?: number[];
  /** The keys of the messages that it settled. */
  took?: string[];
}

/** An action's messages, under the numbers that they last went out with. */
export const sentBy = (action: SavedAction, summary: ActionSummary | undefined): Message[] =>
  (action.sent ?? []).map((message, index) => ({ ...message, seq: summary?.sent?.[index] ?? message.seq }));

const summaries: v.GenericSchema<ActionSummary[]> = v.array(v.looseObject({ id: v.string(), label: v.string() }));
const headSchema = v.object({
  format: v.fallback(v.number(), FORMAT),
  /** Given by the first commit, so that a database which was erased and begun again is never taken for the old one. */
  birth: v.fallback(v.string(), ''),
  /** Raised by every commit. One for the whole phone: a revision on each record would break under Undo. */
  counter: v.fallback(v.number(), 0),
  undo: v.fallback(summaries, []),
  redo: v.fallback(summaries, []),
  /** Raised when the messages are saved with no action, as an arrival or a receipt is. */
  revision: v.fallback(v.optional(v.number()), undefined),
  mail: v.fallback(v.optional(v.custom<Messages>((mail) => Array.isArray(Object(mail).out))), undefined),
  last: v.fallback(v.optional(v.pipe(wholeEntrySchema, v.transform(withTaggedOffers))), undefined),
});
export type Head = v.InferOutput<typeof headSchema>;

export const EMPTY_HEAD: Head = { format: FORMAT, birth: '', counter: 0, undo: [], redo: [] };

/** A damaged head costs the Undo list and nothing else. */
export const readHead = (raw: unknown): Head => v.parse(headSchema, { ...EMPTY_HEAD, ...(raw as object) });

export interface Rows<Row> {
  put: readonly Row[];
  /** By their ids. */
  remove: readonly string[];
}

/** What a commit writes apart from the records and its own entry. */
export interface OtherWrites {
  log?: Rows<LogEntry>;
  unreadable?: Rows<Unreadable>;
  safety?: Rows<{ id: string }>;
}

export function withRows<Row>(
  rows: readonly Row[],
  change: Rows<Row> | undefined,
  key: (row: Row) => string,
): readonly Row[] {
  if (!change) return rows;
  const gone = new Set([...change.remove, ...change.put.map(key)]);
  return [...rows.filter((row) => !gone.has(key(row))), ...change.put];
}

export type Direction = 'undo' | 'redo';

/** Adds to `otherWrites` the writes that make a restore's change, or that undo it. */
export function withRestoreChange(otherWrites: OtherWrites, change: RestoreChange, direction: Direction): OtherWrites {
  const { log, wayBack } = change;
  const { put = [], remove = [] } = otherWrites.safety ?? {};
  const [coming = [], going = []] = direction === 'undo' ? [log?.removed, log?.added] : [log?.added, log?.removed];
  const row = direction === 'undo' ? wayBack?.before : wayBack?.after;
  return {
    ...otherWrites,
    log: coming.length + going.length > 0 ? { put: coming, remove: going.map(({ id }) => id) } : undefined,
    safety: { put: row ? [...put, row] : put, remove: wayBack && !row ? [...remove, wayBack.after.id] : remove },
  };
}

export const isSameHead = (a: Head, b: Head): boolean =>
  a.counter === b.counter && a.revision === b.revision && a.last?.id === b.last?.id;

export function applied(records: Records, changes: readonly Change[]): Records {
  if (changes.length === 0) return records;
  const next = new Map(records);
  for (const { id, after } of changes) {
    if (after) next.set(id, after);
    else next.delete(id);
  }
  return next;
}

/** A record that is the very same object has not changed. */
export const changesFrom = (before: Records, after: Records): Change[] =>
  [...new Set([...before.keys(), ...after.keys()])]
    .filter((id) => before.get(id) !== after.get(id))
    .map((id) => ({ id, before: before.get(id), after: after.get(id) }));
