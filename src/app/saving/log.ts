// The log as the player sees it: what is stored, and what is still waiting to be.

import { withRows } from '../../storage/history';
import type { LogEntry } from '../../storage/log-entry';
import { storedEntries, storedEntryIds, storedPages } from '../../storage/stored-log';
import type { Phone } from '../phone';

export { upgradeLog } from '../../storage/upgrades/old-log';

const idOfEntry = ({ id }: LogEntry): string => id;

/** Newest first. */
function waitingEntries({ unsaved }: Phone): LogEntry[] {
  let all: LogEntry[] = [];
  for (const { entry, otherWrites } of unsaved.value) all = [...withRows(all, otherWrites?.log, idOfEntry), entry];
  return all.sort((a, b) => (a.id < b.id ? 1 : -1));
}

/** The ids whose stored entries are out of date, because a commit that is waiting writes or removes them. */
const supersededIds = (phone: Phone): Set<string> =>
  new Set([
    ...waitingEntries(phone).map(idOfEntry),
    ...phone.unsaved.value.flatMap(({ otherWrites }) => otherWrites?.log?.remove ?? []),
  ]);

/** Those of `entries` that the log does not hold. */
export async function entriesLacking(phone: Phone, entries: readonly LogEntry[]): Promise<LogEntry[]> {
  if (entries.length === 0) return [];
  const superseded = supersededIds(phone);
  const stored = (await storedEntryIds(phone.storage).catch(() => [])).filter((id) => !superseded.has(id));
  const present = new Set([...stored, ...waitingEntries(phone).map(idOfEntry)]);
  return entries.filter(({ id }) => !present.has(id));
}

export async function entriesWithIds(phone: Phone, ids: readonly string[]): Promise<LogEntry[]> {
  const [wanted, superseded] = [new Set(ids), supersededIds(phone)];
  const current = ids.filter((id) => !superseded.has(id));
  const stored = await storedEntries(phone.storage, current).catch(() => []);
  return [...stored, ...waitingEntries(phone).filter(({ id }) => wanted.has(id))];
}

/** Newest first, a page at a time. It throws, having given what waits, if the rest cannot be read. */
export async function* logPages(phone: Phone): AsyncGenerator<LogEntry[]> {
  const superseded = supersededIds(phone);
  yield waitingEntries(phone);
  for await (const page of storedPages(phone.storage)) yield page.filter(({ id }) => !superseded.has(id));
}

/** The newest entries, in whole pages until there are enough, or as many of them as can be read. */
export async function readLogUntil(phone: Phone, isEnough: (entries: LogEntry[]) => boolean): Promise<LogEntry[]> {
  const entries: LogEntry[] = [];
  try {
    for await (const page of logPages(phone)) {
      for (const entry of page) entries.push(entry);
      if (isEnough(entries)) break;
    }
  } catch {
    // The header already says that storage is at fault, or will at the next tap.
  }
  return entries;
}

export const readLog = async (phone: Phone, most: number): Promise<LogEntry[]> =>
  (await readLogUntil(phone, ({ length }) => length >= most)).slice(0, most);
