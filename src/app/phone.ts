// This tab's view of the saved game.

import { batch, computed, signal } from '@preact/signals';
import type { Report } from '../rules/dice/report';
import { type Commit, EMPTY_HEAD, type Head } from '../storage/history';
import type { LogEntry } from '../storage/log-entry';
import type { Opened } from '../storage/opening';
import type { Records, Unreadable } from '../storage/records';
import { loadPreferences } from './preferences';
import { newId } from './random';

export type { LogEntry } from '../storage/log-entry';
export type { RecordOf, SavedRecord, Unreadable } from '../storage/records';
export { recordsOf, titleOf } from '../storage/records';

export const records = signal<Records>(new Map());
export const head = signal<Head>(EMPTY_HEAD);
export const unreadable = signal<readonly Unreadable[]>([]);

/** Commits that are on screen but not on disk, oldest first. */
export const unsaved = signal<readonly Commit[]>([]);
/** Why storage is not working; empty while it is. */
export const storageFault = signal('');

/** A refusal is shown over the last result, and is never saved. */
export interface Shown extends LogEntry {
  overrule?: () => void;
  /** The field of the form that a refusal concerns. */
  field?: string;
}
export const refusal = signal<Shown | undefined>(undefined);
export const result = computed<Shown | undefined>(() => refusal.value ?? head.value.last);

/** Its id follows that of the last entry, and of `after`, even if the clock has been set back. Its date is the clock's. */
export function newEntry(report: Report, after = ''): LogEntry {
  const at = Date.now();
  const places = [head.value.last?.id, after].map((id = '') => Number.parseInt(/^\w{9}-/.exec(id)?.[0] ?? '0', 36) + 1);
  return {
    id: `${Math.max(at, ...places)
      .toString(36)
      .padStart(9, '0')}-${newId().slice(-6)}`,
    at,
    report,
  };
}

export const everRead = signal(false);
/** There may be heroes on disk that this tab has not been able to read, so it must not pass for an empty app. */
export const unread = computed(() => !everRead.value && globalThis.indexedDB !== undefined);

export function showSaved(saved: Opened): void {
  batch(() => {
    // After launch, each tab keeps its own choice of hero and dice.
    if (!everRead.value) loadPreferences(saved.preferences);
    everRead.value = true;
    records.value = saved.records;
    head.value = saved.head;
    unreadable.value = saved.unreadable;
    refusal.value = undefined;
    storageFault.value = '';
  });
}

/** Whether an entry tells of the action that Undo would take back. */
export const isLatest = ({ id, redoes }: LogEntry): boolean => (redoes ?? id) === head.value.undo.at(-1)?.id;
