import { batch } from '@preact/signals';
import { reportOf } from '../rules/dice/report';
import { connections, faultText } from '../storage/database';
import type { Commit, Head } from '../storage/history';
import { applied, EMPTY_HEAD, withRows } from '../storage/history';
import { FORMAT, idOf } from '../storage/records';
import { readSaved, readStoredHead, save } from '../storage/saves';
import { showTheRest } from './first-screen';
import { everRead, head, newEntry, records, refusal, showSaved, storageFault, unreadable, unsaved } from './phone';
import { savePreferences } from './preferences';
import { newId } from './random';

// The one queue through which the saved game changes, and what happens when storage fails.

let tail: Promise<unknown> = Promise.resolve();

/** Runs jobs one at a time, so two fast taps never start from the same state. */
export function enqueue<T>(job: () => Promise<T>): Promise<T> {
  showTheRest();
  const done = tail.then(job);
  tail = done.catch(() => undefined);
  return done;
}

/** The database as this tab last read or wrote it. */
let known: Head = head.peek();

/** Call it only from a queued job. */
export async function refresh(): Promise<void> {
  await saveAgainIfErased();
  const saved = await readSaved();
  // Erased again in that instant: what this tab holds must not give way to it.
  if (isErased(saved.head)) throw new Error('The browser erased its storage.');
  known = saved.head;
  showSaved(saved);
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
    else if (storageFault.value || !everRead.value || (await readStoredHead()).last?.id !== head.value.last?.id)
      await refresh();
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

/** Hears of other tabs, and of an erasure, from now on. It also takes in whatever came after the first read. */
export function watchStorage(): Promise<void> {
  otherTabs = new BroadcastChannel('crypt-companion');
  otherTabs.onmessage = catchUp;
  connections.addEventListener('close', catchUp);
  return catchUp();
}
