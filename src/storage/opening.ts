// From the database's rows to a saved game that has been checked.

import { type Head, readHead } from './history';
import { HEAD } from './names';
import { isReadable, type Records, type SavedRecord, type Unreadable, upgrade } from './records';

export type Rows = [meta: { key: string; value: unknown }[], records: unknown[]];

/** What the database holds, apart from the log. */
export interface Saved {
  head: Head;
  records: Records;
  unreadable: readonly Unreadable[];
}

export type Opened = Saved & { local: Record<string, unknown> };

export function sortOut(rows: readonly unknown[]): Omit<Saved, 'head'> {
  const records = new Map<string, SavedRecord>();
  const unreadable: Unreadable[] = [];
  for (const record of rows.map((row) => upgrade(row))) {
    if (isReadable(record)) records.set(record.id, record);
    else unreadable.push(record);
  }
  return { records, unreadable };
}

export function opened([meta, rows]: Rows): Opened {
  const { [HEAD]: head, ...local } = Object.fromEntries(meta.map(({ key, value }) => [key, value]));
  return { head: readHead(head), local, ...sortOut(rows) };
}
