// The backup file: writing one, and reading whatever arrives in its place. docs/keeping-heroes-safe.md gives the format.
import * as v from 'valibot';
import { accepted, type Reading, rejected } from '../rules/typed-input';
import { grouped } from '../rules/wording';
import { type Entry, entrySchema } from './history';
import { FORMAT, isReadable, MOST_HEROES, MOST_RECORDS, type SavedRecord, type Unreadable, upgrade } from './records';

const LARGEST_FILE = 50 * 2 ** 20;
const APP = 'crypt-companion';

/** What a backup file or a hand-over code carries. */
export interface Parcel {
  records: readonly SavedRecord[];
  unreadable: readonly Unreadable[];
  /** Oldest first. */
  log: readonly Entry[];
  /** How many entries of the log could not be read. */
  damagedEntries?: number;
}

const bytesIn = (text: string): number => new TextEncoder().encode(text).length;

/** One record or entry a line. If the log would take the file past `largest`, its oldest entries are left out. */
export function writeBackup(
  parcel: Parcel,
  exportedAt: number,
  largest = LARGEST_FILE,
): Reading<{ text: string; leftOut: number }> {
  const section = (name: string, lines: readonly string[]): string => `"${name}": [\n${lines.join(',\n')}\n]`;
  const opening = [
    `{"app": "${APP}", "format": ${FORMAT}, "exportedAt": ${exportedAt}`,
    section(
      'records',
      parcel.records.map((record) => JSON.stringify(record)),
    ),
    section(
      'unreadable',
      parcel.unreadable.map(({ raw }) => JSON.stringify(raw)),
    ),
  ].join(',\n');
  const fileWith = (log: readonly string[]): string => `${opening},\n${section('log', log)}}\n`;
  let room = largest - bytesIn(fileWith([]));
  if (room < 0) return rejected('That is too large for one file. Back up the heroes one at a time.');
  const kept: string[] = [];
  for (const { id, at, report } of parcel.log.toReversed()) {
    const line = JSON.stringify({ id, at, report: { ...report, offers: undefined } });
    room -= bytesIn(line) + ',\n'.length;
    if (room < 0) break;
    kept.push(line);
  }
  return accepted({ text: fileWith(kept.reverse()), leftOut: parcel.log.length - kept.length });
}

const ours = v.looseObject({ app: v.literal(APP) });
const stamp = v.object({ format: v.pipe(v.number(), v.integer(), v.minValue(1)) });
const rows = v.custom<unknown[]>(Array.isArray);
const contents = v.object({ records: rows, unreadable: v.optional(rows, []), log: v.optional(rows, []) });
const keyed = v.looseObject({ id: v.pipe(v.string(), v.nonEmpty()) });

export const TOO_NEW = 'It was made by a newer version of Crypt Companion. Update the app, then try again.';

function parse(text: string): Reading<unknown> {
  if (!text.trim()) return rejected('It is empty.');
  try {
    const data: unknown = JSON.parse(text);
    // Whatever is kept must be fit to write out again, which absurd nesting is not.
    JSON.stringify(data);
    return accepted(data);
  } catch {
    return rejected(
      text.trimStart().startsWith('{')
        ? 'It is incomplete or damaged: it may have been cut short while it was copied.'
        : 'It is not a Crypt Companion backup, which is JSON text in UTF-8.',
    );
  }
}

export function readBackup(text: string): Reading<Parcel> {
  const parsed = parse(text);
  if (!parsed.ok) return parsed;
  if (!v.is(ours, parsed.value)) return rejected('It is not a Crypt Companion backup.');
  if (!v.is(stamp, parsed.value)) return rejected('It is damaged: its “format” is not a whole number.');
  if (parsed.value.format > FORMAT) return rejected(TOO_NEW);
  const file = v.safeParse(contents, parsed.value);
  if (!file.success) return rejected(`It is damaged: its “${v.getDotPath(file.issues[0])}” list is missing.`);
  const { records, unreadable, log } = file.output;
  const heroes = records.filter((row) => Object(row).kind === 'hero').length;
  if (heroes > MOST_HEROES) return rejected(`It holds ${grouped(heroes)} heroes, and the limit is ${MOST_HEROES}.`);
  if (Math.max(records.length, unreadable.length) > MOST_RECORDS) {
    return rejected(`It holds more than ${grouped(MOST_RECORDS)} records, which is the limit.`);
  }
  const opened = records.map((row) => upgrade(row));
  const [first] = opened;
  if (first && !isReadable(first) && !opened.some(isReadable)) {
    return rejected(first.tooNew ? TOO_NEW : `It is damaged. ${first.name} cannot be read: ${first.reason}.`);
  }
  const entries = log.flatMap((row) => {
    const entry = v.safeParse(entrySchema, row, { abortEarly: true });
    return entry.success ? [entry.output] : [];
  });
  const all = [...opened, ...unreadable.map((row) => upgrade(row))];
  return accepted({
    records: all.filter(isReadable),
    unreadable: all.flatMap((record) => (isReadable(record) ? [] : [record])),
    log: entries,
    damagedEntries: log.length - entries.length,
  });
}

/** Only a row with an id can be stored. */
export const isStorable = (raw: unknown): raw is { id: string } => v.is(keyed, raw);

export async function readBackupFile(file: Blob): Promise<Reading<Parcel>> {
  if (file.size > LARGEST_FILE) return rejected(`It is too large: a backup is ${LARGEST_FILE / 2 ** 20} MB at most.`);
  return file.text().then(readBackup, () => rejected('The browser could not read it.'));
}
