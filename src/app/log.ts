// The log as the player sees it: what is stored, and what is still waiting to be.

import { withRows } from '../storage/history';
import { storedEntries, storedEntryIds, storedPages } from '../storage/stored-log';
import type { LogEntry } from './phone';
import { unsaved } from './phone';

const idOfEntry = ({ id }: LogEntry): string => id;

/** Newest first. */
const waitingEntries = (): LogEntry[] =>
  unsaved.value
    .reduce<readonly LogEntry[]>((all, { entry, besides }) => [...withRows(all, besides?.log, idOfEntry), entry], [])
    .toSorted((a, b) => (a.id < b.id ? 1 : -1));

/** The ids whose stored entries are out of date, because a commit that is waiting writes or removes them. */
const supersededIds = (): Set<string> =>
  new Set([...waitingEntries().map(idOfEntry), ...unsaved.value.flatMap(({ besides }) => besides?.log?.remove ?? [])]);

/** Those of `entries` that the log does not hold. */
export async function entriesLacking(entries: readonly LogEntry[]): Promise<LogEntry[]> {
  if (entries.length === 0) return [];
  const superseded = supersededIds();
  const stored = (await storedEntryIds().catch(() => [])).filter((id) => !superseded.has(id));
  const present = new Set([...stored, ...waitingEntries().map(idOfEntry)]);
  return entries.filter(({ id }) => !present.has(id));
}

export async function entriesWithIds(ids: readonly string[]): Promise<LogEntry[]> {
  const [wanted, superseded] = [new Set(ids), supersededIds()];
  const stored = await storedEntries(ids.filter((id) => !superseded.has(id))).catch(() => []);
  return [...stored, ...waitingEntries().filter(({ id }) => wanted.has(id))];
}

/** Newest first, a page at a time. It throws, having given what waits, if the rest cannot be read. */
export async function* logPages(): AsyncGenerator<LogEntry[]> {
  const superseded = supersededIds();
  yield waitingEntries();
  for await (const page of storedPages()) yield page.filter(({ id }) => !superseded.has(id));
}

/** The newest entries, in whole pages until there are enough, or as many of them as can be read. */
export async function readLogUntil(isEnough: (entries: readonly LogEntry[]) => boolean): Promise<LogEntry[]> {
  const entries: LogEntry[] = [];
  try {
    for await (const page of logPages()) {
      for (const entry of page) entries.push(entry);
      if (isEnough(entries)) break;
    }
  } catch {
    // The header already says that storage is at fault, or will at the next tap.
  }
  return entries;
}

export const readLog = async (most: number): Promise<LogEntry[]> =>
  (await readLogUntil(({ length }) => length >= most)).slice(0, most);

export type { LogEntry };
