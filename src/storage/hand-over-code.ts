// A backup small enough for a link.
import { findCodes, packCode, unpackCode } from '../codes/packed-code';
import { accepted, plainSigns, type Reading, rejected } from '../rules/basics';
import { type Backup, readBackup, startBackup, TOO_NEW } from './backup-file';
import { FORMAT, type SavedRecord } from './records';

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
