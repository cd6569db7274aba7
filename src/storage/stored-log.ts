// Reading the log, which may be tens of thousands of entries long.

import * as v from 'valibot';
import { LONG_WORK, type PhoneStorage, withDatabase } from './database';
import { entrySchema, type LogEntry } from './log-entry';

/** Each page is a transaction of its own, so a tap never waits for more than one. */
const PAGE = 250;

/** Newest first, a page at a time. */
export async function* storedPages(storage: PhoneStorage): AsyncGenerator<LogEntry[]> {
  let below: string | undefined;
  for (;;) {
    const rows = await withDatabase(storage, ({ entries }) => {
      const earlier = below === undefined ? entries.toCollection() : entries.where(':id').below(below);
      return earlier.reverse().limit(PAGE).toArray();
    });
    yield rows.filter((row) => v.is(entrySchema, row));
    if (rows.length < PAGE) return;
    below = rows.at(-1)?.id;
  }
}

export const storedEntryIds = (storage: PhoneStorage): Promise<string[]> =>
  withDatabase(storage, ({ entries }) => entries.toCollection().primaryKeys(), LONG_WORK);

export const storedEntries = async (storage: PhoneStorage, ids: readonly string[]): Promise<LogEntry[]> =>
  (await withDatabase(storage, ({ entries }) => entries.bulkGet([...ids]), LONG_WORK)).filter(
    (each) => each !== undefined,
  );

/** For entries that are no part of this phone's own history, such as those of other phones. */
export const putEntries = (storage: PhoneStorage, entries: readonly LogEntry[]): Promise<unknown> =>
  withDatabase(storage, (database) => database.entries.bulkPut(entries));
