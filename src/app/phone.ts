// This tab's view of the saved game, and the one queue through which it changes.
import { batch, computed, signal } from '@preact/signals';
import { type Report, reportOf } from '../rules/dice/report';
import { faultText } from '../storage/database';
import { applied, type Commit, clearedHead, EMPTY_HEAD, type Entry, type Head } from '../storage/history';
import type { Game, Records, Unreadable } from '../storage/records';
import { readCounter, readSaved, save } from '../storage/saves';
import { loadPreferences, savePreferences } from './preferences';
import { newId } from './random';

export type { Entry } from '../storage/history';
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
export interface Shown extends Entry {
  refused?: boolean;
  overrule?: () => void;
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

export function newEntry(report: Report, game?: Game): Entry {
  // The log keeps its order even if the phone's clock is set back.
  const at = Math.max(Date.now(), (head.value.last?.at ?? 0) + 1);
  return { id: `${at.toString(36).padStart(9, '0')}-${newId().slice(-6)}`, at, report, game };
}

let everRead = false;

/** Call it only from a queued job. */
export async function refresh(): Promise<void> {
  if (everRead) await saveAgainIfErased();
  const saved = await readSaved();
  batch(() => {
    // After launch, each tab keeps its own choice of hero and dice.
    if (!everRead) loadPreferences(saved.preferences);
    records.value = saved.records;
    head.value = saved.head;
    unreadable.value = saved.unreadable;
    refusal.value = undefined;
    storageFault.value = '';
  });
  everRead = true;
}

/** If the browser erases its storage under an open tab, that tab holds the last copy of every hero. */
async function saveAgainIfErased(): Promise<void> {
  const savedBefore = head.value.counter > unsaved.value.length && records.value.size > 0;
  if (!savedBefore || (await readCounter()) > 0) return;
  const lines = [
    'The browser erased its storage while this page was open. The heroes are saved again, but not the log.',
  ];
  const entry = newEntry(reportOf({ what: 'Save again', headline: 'Saved again', lines }));
  const changes = [...records.value].map(([id, after]) => ({ id, after }));
  if ((await save({ entry, changes, head: clearedHead(EMPTY_HEAD, entry), dropped: [] })) === 'saved')
    unsaved.value = [];
}

let otherTabs: BroadcastChannel | undefined;
export const tellOtherTabs = (): void => otherTabs?.postMessage(null);

const RETRY_AFTER = 4000;
let retry: ReturnType<typeof setTimeout> | undefined;

function noteFault(error: unknown): void {
  storageFault.value = faultText(error);
  clearTimeout(retry);
  if (unsaved.value.length > 0) retry = setTimeout(catchUp, RETRY_AFTER);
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
    else if (storageFault.value || (await readCounter()) !== head.value.counter) await refresh();
  }).catch(noteFault);

function show(made: Commit): void {
  batch(() => {
    records.value = applied(records.value, made.changes);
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
  await refresh().catch(noteFault);
}
