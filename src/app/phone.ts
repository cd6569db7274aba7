// This tab's view of the saved game, and the one queue through which it changes.
import { batch, computed, signal } from '@preact/signals';
import { type Report, reportOf } from '../rules/dice/report';
import { connections, faultText } from '../storage/database';
import { applied, type Commit, EMPTY_HEAD, type Head, type LogEntry, withRows } from '../storage/history';
import type { Records, Unreadable } from '../storage/records';
import { FORMAT, idOf } from '../storage/records';
import { readSaved, readStoredHead, save } from '../storage/saves';
import { loadPreferences, savePreferences } from './preferences';
import { newId } from './random';

export type { LogEntry } from '../storage/history';
export type { RecordOf, SavedRecord, Unreadable } from '../storage/records';
export { recordsOf, titleOf } from '../storage/records';

export const records = signal<Records>(new Map());
export const head = signal<Head>(EMPTY_HEAD);
export const unreadable = signal<readonly Unreadable[]>([]);

/** Commits that are on screen but not on disk, oldest first. */
export const unsaved = signal<readonly Commit[]>([]);
/** Why storage is not working; empty while it is. */
export const storageFault = signal('');

/** A refusal is shown like a result, but is never saved. */
export interface Shown extends LogEntry {
  refused?: boolean;
  overrule?: () => void;
  /** The field of the form that a refusal concerns. */
  field?: string;
}
export const refusal = signal<Shown | undefined>(undefined);
export const result = computed<Shown | undefined>(() => refusal.value ?? head.value.last);

let tail: Promise<unknown> = Promise.resolve();

/** Runs jobs one at a time, so two fast taps never start from the same state. */
export function enqueue<T>(job: () => Promise<T>): Promise<T> {
  const done = tail.then(job);
  tail = done.catch(() => undefined);
  return done;
}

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

const everRead = signal(false);
/** There may be heroes on disk that this tab has not been able to read, so it must not pass for an empty app. */
export const unread = computed(() => !everRead.value && globalThis.indexedDB !== undefined);

/** The database as this tab last read or wrote it. */
let known: Head = EMPTY_HEAD;

/** Call it only from a queued job. */
export async function refresh(): Promise<void> {
  await saveAgainIfErased();
  const saved = await readSaved();
  // Erased again in that instant: what this tab holds must not give way to it.
  if (isErased(saved.head)) throw new Error('The browser erased its storage.');
  known = saved.head;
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

const isErased = (stored: Head): boolean =>
  known.counter > 0 &&
  records.value.size > 0 &&
  stored.format <= FORMAT &&
  (stored.counter === 0 || stored.birth !== known.birth);

/** If the browser erases its storage under an open tab, that tab holds the last copy of every hero. */
async function saveAgainIfErased(): Promise<void> {
  if (known.counter === 0 || !isErased(await readStoredHead())) return;
  const lines = [
    'The browser erased its storage while this page was open. The heroes are saved again, but not the log.',
  ];
  const entry = newEntry(reportOf({ what: 'Save again', headline: 'Saved again', lines }));
  const held = { head: head.value, records: records.value, unreadable: unreadable.value };
  await (await import('../storage/late-saves')).saveAgain(held, unsaved.value, entry, newId);
  unsaved.value = [];
  known = EMPTY_HEAD;
  await savePreferences(true);
  tellOtherTabs();
}

let otherTabs: BroadcastChannel | undefined;
const tellOtherTabs = (): void => otherTabs?.postMessage(null);

const [FIRST_RETRY, SLOWEST_RETRY] = [250, 4000];
let retry: ReturnType<typeof setTimeout> | undefined;
let wait = FIRST_RETRY;

function noteFault(error: unknown): void {
  wait = storageFault.value ? Math.min(2 * wait, SLOWEST_RETRY) : FIRST_RETRY;
  storageFault.value = faultText(error);
  clearTimeout(retry);
  retry = setTimeout(catchUp, wait);
}

async function flush(): Promise<void> {
  await saveAgainIfErased();
  await (await import('../storage/late-saves')).saveLate(unsaved.value, newId);
  unsaved.value = [];
  await savePreferences();
  clearTimeout(retry);
  tellOtherTabs();
  await refresh();
}

/** Saves whatever is waiting, and takes in what other tabs have done. */
export const catchUp = (): Promise<void> =>
  enqueue(async () => {
    if (unsaved.value.length > 0) await flush();
    else if (storageFault.value || (await readStoredHead()).last?.id !== head.value.last?.id) await refresh();
  }).catch(noteFault);

function show(made: Commit): void {
  batch(() => {
    records.value = applied(records.value, made.changes);
    unreadable.value = withRows(unreadable.value, made.besides?.unreadable, idOf);
    head.value = made.head;
    refusal.value = undefined;
  });
}

/**
 * Saves a commit, then shows it. If storage fails it is shown all the same, under a warning, and saved later.
 * Gives `false`, having refreshed, when another tab got there first. Call it only from a queued job.
 */
export async function commit(made: Commit): Promise<boolean> {
  if (storageFault.value) {
    unsaved.value = [...unsaved.value, made];
    show(made);
    await flush().catch(noteFault);
    return true;
  }
  try {
    if ((await save(made)) === 'stale') {
      await refresh();
      return false;
    }
    known = made.head;
    tellOtherTabs();
  } catch (error) {
    unsaved.value = [made];
    noteFault(error);
  }
  show(made);
  return true;
}

export async function openPhone(): Promise<void> {
  otherTabs = new BroadcastChannel('crypt-companion');
  otherTabs.onmessage = catchUp;
  connections.addEventListener('close', catchUp);
  await refresh().catch(noteFault);
}
