// The backup file: writing one, and reading whatever arrives in its place. docs/keeping-heroes-safe.md gives the format.

import * as v from 'valibot';
import { findCodes, packCode, unpackCode } from '../codes/packed-code';
import { accepted, grouped, plainSigns, type Reading, rejected } from '../rules/basics';
import { type EarlierCopy, safetyIn } from './earlier-copies';
import { entrySchema, type LogEntry } from './log-entry';
import { FORMAT, isReadable, MOST_HEROES, MOST_RECORDS, type SavedRecord, type Unreadable, upgrade } from './records';
import { asExported } from './versions';

const LARGEST_FILE = 50 * 2 ** 20;
const APP = 'crypt-companion';

/** What a backup file or a hand-over code carries. */
export interface Backup {
  records: readonly SavedRecord[];
  unreadable: readonly Unreadable[];
  earlierCopies?: readonly EarlierCopy[];
  /** Oldest first. */
  log: readonly LogEntry[];
  /** How many entries of the log could not be read. */
  damagedEntries?: number;
}

const encoder = new TextEncoder();
const bytesIn = (text: string): number => encoder.encode(text).length;

/** A backup being written: one record or entry a line. */
export interface BackupWriter {
  /** Takes the log newest first, in as many parts as suit. Entries that would make the file too large are left out. */
  addEarlier: (entries: readonly LogEntry[]) => void;
  finish: () => { text: string; leftOut: number };
}

export function startBackup(held: Partial<Backup>, exportedAt: number, largest = LARGEST_FILE): Reading<BackupWriter> {
  const section = (name: string, lines: readonly string[]): string => `"${name}": [\n${lines.join(',\n')}\n]`;
  const { records = [], unreadable = [], earlierCopies = [] } = held;
  const copies = earlierCopies.map(({ record, party, ...copy }) => ({
    ...copy,
    record: asExported(record),
    party: party.map(asExported),
  }));
  const linesOf = (rows: readonly unknown[]): string[] => rows.map((row) => JSON.stringify(row));
  const opening = [
    `{"app": "${APP}", "format": ${FORMAT}, "exportedAt": ${exportedAt}`,
    section('records', linesOf(records.map(asExported))),
    section('unreadable', linesOf(unreadable.map(({ raw }) => raw))),
    section('earlierCopies', linesOf(copies)),
  ].join(',\n');
  const fileWith = (log: readonly string[]): string => `${opening},\n${section('log', log)}}\n`;
  let room = largest - bytesIn(fileWith([]));
  if (room < 0) return rejected('That is too large for one file. Back up the heroes one at a time.');
  const kept: string[] = [];
  let leftOut = 0;
  return accepted({
    addEarlier(entries): void {
      for (const entry of entries) {
        const line = JSON.stringify(v.parse(entrySchema, entry));
        room -= bytesIn(line) + ',\n'.length;
        if (room < 0) leftOut++;
        else kept.push(line);
      }
    },
    finish: () => ({ text: fileWith(kept.toReversed()), leftOut }),
  });
}

const ours = v.looseObject({ app: v.literal(APP) });
const stamp = v.object({ format: v.pipe(v.number(), v.integer(), v.minValue(1)) });
const rows = v.custom<unknown[]>(Array.isArray);
const contents = v.object({
  records: rows,
  unreadable: v.optional(rows, []),
  earlierCopies: v.optional(rows, []),
  log: v.optional(rows, []),
});
/** Format 1 could pass the limit when two tabs merged, and what it exported then must still open. */
const MOST_HEROES_READ = MOST_HEROES + 20;

const TOO_NEW = 'It was made by a newer version of Crypt Companion. Update the app, then try again.';

function parse(text: string): Reading<unknown> {
  if (!text.trim()) return rejected('It is empty.');
  try {
    const data: unknown = JSON.parse(text);
    // Whatever is kept must be fit to write out again, which absurd nesting is not.
    JSON.stringify(data);
    return accepted(data);
  } catch {
    if (!text.trimStart().startsWith('{'))
      return rejected('It is not a Crypt Companion backup, which is JSON text in UTF-8.');
    return rejected('It is incomplete or damaged: it may have been cut short while it was copied.');
  }
}

export function readBackup(text: string): Reading<Backup> {
  const parsed = parse(text);
  if (!parsed.ok) return parsed;
  if (!v.is(ours, parsed.value)) return rejected('It is not a Crypt Companion backup.');
  if (!v.is(stamp, parsed.value)) return rejected('It is damaged: its “format” is not a whole number.');
  if (parsed.value.format > FORMAT) return rejected(TOO_NEW);
  const file = v.safeParse(contents, parsed.value);
  if (!file.success) return rejected(`It is damaged: its “${v.getDotPath(file.issues[0])}” list is missing.`);
  const { records, unreadable, earlierCopies, log } = file.output;
  const heroes = records.filter((row) => Object(row).kind === 'hero').length;
  if (heroes > MOST_HEROES_READ)
    return rejected(`It holds ${grouped(heroes)} heroes, and the limit is ${MOST_HEROES}.`);
  if (Math.max(records.length, unreadable.length) > MOST_RECORDS)
    return rejected(`It holds more than ${grouped(MOST_RECORDS)} records, which is the limit.`);
  const opened = records.map((row) => upgrade(row));
  const [first] = opened;
  if (first && !isReadable(first) && !opened.some(isReadable)) {
    const fault = first.pastLimit ? 'It is past a limit' : 'It is damaged';
    return rejected(first.tooNew ? TOO_NEW : `${fault}. ${first.name} cannot be read: ${first.reason}.`);
  }
  const entries = log.flatMap((row) => {
    const entry = v.safeParse(entrySchema, row, { abortEarly: true });
    return entry.success ? [entry.output] : [];
  });
  const all = [...opened, ...unreadable.map((row) => upgrade(row))];
  return accepted({
    records: all.filter(isReadable).map(asExported),
    unreadable: all.flatMap((record) => (isReadable(record) ? [] : [record])),
    earlierCopies: safetyIn(earlierCopies).copies,
    log: entries,
    damagedEntries: log.length - entries.length,
  });
}

function readBytes(bytes: ArrayBuffer): Reading<Backup> {
  let text: string;
  try {
    // With `stream`, a file that ends inside a character is reported as cut short.
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true });
  } catch {
    return rejected(
      'It is not UTF-8 text. If an editor saved it as ANSI or UTF-16, use the original file, or save it again as UTF-8.',
    );
  }
  return readBackup(text);
}

export async function readBackupFile(file: Blob): Promise<Reading<Backup>> {
  if (file.size > LARGEST_FILE) return rejected(`It is too large: a backup is ${LARGEST_FILE / 2 ** 20} MB at most.`);
  return file.arrayBuffer().then(readBytes, () => rejected('The browser could not read it.'));
}

// A backup small enough for a link.

const LARGEST_UNPACKED = 2 ** 20;
const REASONS = {
  tooLarge: `It is too large: a code unpacks to ${LARGEST_UNPACKED / 2 ** 20} MB at most.`,
  cutShort: 'It is incomplete: it was cut short. Copy the whole of it again.',
  damaged: 'It is damaged: part of it has changed or gone missing. Copy it again.',
};

export async function writeCode(records: readonly SavedRecord[], now: number): Promise<Reading<string>> {
  const backup = startBackup({ records }, now, LARGEST_UNPACKED);
  if (!backup.ok) return rejected('This is too large for a link or a code. Send it as a file.');
  return accepted(await packCode('CC', FORMAT, backup.value.finish().text));
}

/** Every different whole code in some text. */
export async function readCodes(pasted: string): Promise<Reading<Backup[]>> {
  if (pasted.length > 4 * LARGEST_UNPACKED) return rejected(REASONS.tooLarge);
  if (!plainSigns(pasted)) return rejected('It is empty.');
  const found = new Map<string, Backup>();
  let fault: Reading<never> | undefined;
  for (const code of findCodes('CC', pasted)) {
    const text = code.format > FORMAT ? rejected(TOO_NEW) : await unpackCode(code, LARGEST_UNPACKED, REASONS);
    const reading = text.ok ? readBackup(text.value) : text;
    if (reading.ok) found.set(JSON.stringify(reading.value), reading.value);
    else fault ??= reading;
  }
  if (found.size > 0) return accepted([...found.values()]);
  return fault ?? rejected(`It is not a Crypt Companion code, which begins like CC${FORMAT}-1234-.`);
}
