// How an action, a correction, Undo and Redo each move the head on.

import type { Report } from '../rules/results/report';
import { type Change, type Direction, type Head, type OtherWrites, type SavedAction, UNDO_DEPTH } from './history';
import type { LogEntry } from './log-entry';
import { FORMAT } from './records';

/** One transaction's worth of change. */
export interface Commit {
  entry: LogEntry;
  changes: Change[];
  head: Head;
  action?: SavedAction;
  /** Saved actions that can no longer be reached. */
  dropped: string[];
  otherWrites?: OtherWrites;
}

/** Whether a commit was made from the state that this head describes. */
export const follows = ({ head: made }: Commit, head: Head): boolean =>
  made.counter === head.counter + 1 &&
  made.revision === head.revision &&
  (head.counter === 0 || made.birth === head.birth);

const advanced = (head: Head, last: LogEntry, lists: Pick<Head, 'undo' | 'redo'>): Head => ({
  format: FORMAT,
  birth: head.counter === 0 ? last.id : head.birth,
  counter: head.counter + 1,
  mail: head.mail,
  revision: head.revision,
  last,
  ...lists,
});

const labelOf = ({ who, what }: Report): string => (who ? `${what} (${who})` : what);

/** A new action, which clears Redo. */
export function actionCommit(head: Head, entry: LogEntry, changes: Change[], more: Partial<SavedAction> = {}): Commit {
  const undo = [...head.undo, { id: entry.id, label: labelOf(entry.report) }];
  return {
    entry,
    changes,
    head: advanced(head, entry, { undo: undo.slice(-UNDO_DEPTH), redo: [] }),
    action: { id: entry.id, entry, changes, ...more },
    dropped: [...undo.slice(0, -UNDO_DEPTH), ...head.redo].map(({ id }) => id),
  };
}

/** An action that takes the place of the latest one, so that one Undo takes back both. */
export function correctionCommit(head: Head, entry: LogEntry, changes: Change[], more: Partial<SavedAction>): Commit {
  const made = actionCommit({ ...head, undo: head.undo.slice(0, -1) }, entry, changes, more);
  return { ...made, dropped: [...made.dropped, ...head.undo.slice(-1).map(({ id }) => id)] };
}

/** Something that changes no record, and leaves Undo and Redo as they are. */
export const noteCommit = (head: Head, entry: LogEntry): Commit => ({
  entry,
  changes: [],
  head: advanced(head, entry, { undo: head.undo, redo: head.redo }),
  dropped: [],
});

/** Undo or Redo: the newest action moves from one list to the other. */
export function undoCommit(head: Head, direction: Direction, entry: LogEntry, changes: Change[]): Commit {
  const [moved, rest] = [head[direction].slice(-1), head[direction].slice(0, -1)];
  const undo = direction === 'undo' ? rest : [...head.undo, ...moved];
  const redo = direction === 'redo' ? rest : [...head.redo, ...moved];
  return { entry, changes, head: advanced(head, entry, { undo, redo }), dropped: [] };
}

/** The head after a change that Undo cannot cross, such as a merge with another tab. */
export const clearedHead = (head: Head, last: LogEntry): Head => advanced(head, last, { undo: [], redo: [] });
