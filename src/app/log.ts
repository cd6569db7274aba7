// The log as the player sees it: what is stored, and what is still waiting to be.

import { withRows } from '../storage/history';
import { storedPages } from '../storage/stored-log';
import type { LogEntry } from './phone';
import { unsaved } from './phone';

const idOfEntry = ({ id }: LogEntry): string => id;

/** Newest first. */
export const waitingEntries = (): LogEntry[] =>
  unsaved.value
    .reduce<readonly LogEntry[]>((all, { entry, besides }) => [...withRows(all, besides?.log, idOfEntry), entry], [])
    .toSorted((a, b) => (a.id < b.id ? 1 : -1));

/** Newest first, a page at a time. It throws, having given what waits, if the rest cannot be read. */
export async function* logPages(): AsyncGenerator<LogEntry[]> {
  const waiting = waitingEntries();
  const given = new Set(waiting.map(idOfEntry));
  yield waiting;
  for await (const page of storedPages()) yield page.filter(({ id }) => !given.has(id));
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
