// The one queue through which the saved game changes, and what happens when storage fails.

import { batch } from '@preact/signals';
import { reportOf } from '../../rules/results/report';
import type { Commit } from '../../storage/commits';
import { faultText } from '../../storage/database';
import { applied, EMPTY_HEAD, type Head, isSameHead, withRows } from '../../storage/history';
import type { Messages } from '../../storage/messages';
import { FORMAT, idOf } from '../../storage/records';
import { readSaved, readStoredHead, save, saveHead } from '../../storage/saves';
import { newEntry, type Phone, showSaved } from '../phone';
import { newId } from '../random';
import { saveLocalValues } from './local-values';

/** Runs jobs one at a time, so two fast taps never start from the same state. */
export function enqueue<T>(phone: Phone, job: () => Promise<T>): Promise<T> {
  const done = phone.saving.queue.then(job);
  phone.saving.queue = done.catch(() => undefined);
  return done;
}

/** Call it only from a queued job. */
export async function refresh(phone: Phone): Promise<void> {
  await saveAgainIfErased(phone);
  const saved = await readSaved(phone.storage);
  // Storage was erased again while it was being read. An empty database must not replace this tab's heroes.
  if (isErased(phone, saved.head)) throw new Error('The browser erased its storage.');
  phone.saving.known = saved.head;
  showSaved(phone, saved);
}

const isErased = (phone: Phone, stored: Head): boolean =>
  phone.saving.known.counter > 0 &&
  phone.records.value.size > 0 &&
  stored.format <= FORMAT &&
  (stored.counter === 0 || stored.birth !== phone.saving.known.birth);

/** If the browser erases its storage under an open tab, that tab holds the last copy of every hero. */
async function saveAgainIfErased(phone: Phone): Promise<void> {
  if (phone.saving.known.counter === 0 || !isErased(phone, await readStoredHead(phone.storage))) return;
  const line = 'The browser erased its storage while this page was open. The heroes are saved again, but not the log.';
  const entry = newEntry(phone, reportOf({ what: 'Save again', headline: 'Saved again', lines: [line] }));
  const held = { head: phone.head.value, records: phone.records.value, unreadable: phone.unreadable.value };
  await (await import('../../storage/late-saves')).saveAgain(phone.storage, held, phone.unsaved.value, entry, newId);
  phone.unsaved.value = [];
  phone.saving.known = EMPTY_HEAD;
  phone.saving.unwritten = new Set(Object.keys(phone.local.value));
  await saveLocalValues(phone);
  phone.saving.otherTabs?.postMessage(null);
}

const [FIRST_RETRY, SLOWEST_RETRY] = [250, 4000];

function noteFault(phone: Phone, error: unknown): void {
  const { saving, storageFault } = phone;
  const wait = storageFault.value && saving.retry ? Math.min(2 * saving.retry.wait, SLOWEST_RETRY) : FIRST_RETRY;
  storageFault.value = faultText(error);
  clearTimeout(saving.retry?.timer);
  saving.retry = { wait, timer: setTimeout(() => catchUp(phone), wait) };
}

async function flush(phone: Phone): Promise<void> {
  await saveAgainIfErased(phone);
  await (await import('../../storage/late-saves')).saveLate(phone.storage, phone.unsaved.value, newId);
  phone.unsaved.value = [];
  await saveLocalValues(phone);
  clearTimeout(phone.saving.retry?.timer);
  phone.saving.otherTabs?.postMessage(null);
  await refresh(phone);
}

/** Saves whatever is waiting, and takes in what other tabs have done. */
export const catchUp = (phone: Phone): Promise<void> =>
  enqueue(phone, async () => {
    const { unsaved, storageFault, everRead, storage, head } = phone;
    if (unsaved.value.length > 0) await flush(phone);
    else if (storageFault.value || !everRead.value || !isSameHead(await readStoredHead(storage), head.value))
      await refresh(phone);
  }).catch((error) => noteFault(phone, error));

function show(phone: Phone, made: Commit): void {
  batch(() => {
    phone.records.value = applied(phone.records.value, made.changes);
    phone.unreadable.value = withRows(phone.unreadable.value, made.otherWrites?.unreadable, idOf);
    phone.head.value = made.head;
    phone.refusal.value = undefined;
  });
}

/**
 * Saves a commit, then shows it. If storage fails it is shown all the same, under a warning, and saved later.
 * Gives `false`, having refreshed, when another tab got there first. Call it only from a queued job.
 */
export async function commit(phone: Phone, made: Commit): Promise<boolean> {
  if (phone.storageFault.value) {
    phone.unsaved.value = [...phone.unsaved.value, made];
    show(phone, made);
    await flush(phone).catch((error) => noteFault(phone, error));
    return true;
  }
  try {
    if ((await save(phone.storage, made)) === 'stale') {
      await refresh(phone);
      return false;
    }
    phone.saving.known = made.head;
    phone.saving.otherTabs?.postMessage(null);
  } catch (error) {
    phone.unsaved.value = [made];
    noteFault(phone, error);
  }
  show(phone, made);
  return true;
}

/** Saves a change to the messages alone, with no log entry and no Undo. Gives whether it did. Call it only from a queued job. */
export async function commitMessages(phone: Phone, mail: Messages): Promise<boolean> {
  const before = phone.head.value;
  const head = { ...before, mail, format: FORMAT, revision: (before.revision ?? 0) + 1 };
  if (phone.storageFault.value) return false;
  try {
    if ((await saveHead(phone.storage, before, head)) === 'stale') return await refresh(phone).then(() => false);
  } catch (error) {
    noteFault(phone, error);
    return false;
  }
  phone.saving.known = phone.head.value = head;
  phone.saving.otherTabs?.postMessage(null);
  return true;
}

/** Hears of other tabs, and of an erasure, from now on. */
export function watchStorage(phone: Phone): Promise<void> {
  phone.saving.otherTabs = new BroadcastChannel('crypt-companion');
  phone.saving.otherTabs.onmessage = phone.storage.onLost = () => catchUp(phone);
  return catchUp(phone);
}
