// Getting heroes off the phone: as a file, or as a code for a link.
import { accepted, type Reading, rejected } from '../rules/typed-input';
import { counted } from '../rules/wording';
import { type Parcel, writeBackup } from '../storage/backup-file';
import { writeCode } from '../storage/hand-over-code';
import type { SavedRecord } from '../storage/records';
import { finishNotes } from './notes';
import { catchUp, head, records, storageFault, unreadable } from './phone';
import { prefer } from './preferences';
import { readLog } from './undo';

export { tableRules, withItsHomebrew } from '../storage/travelling';

/** Android's share sheet refuses `.json`, and takes the same text as `.txt`. */
const shareable = (text: string, name: string): File => new File([text], `${name}.txt`, { type: 'text/plain' });

export const canShareFiles = (): boolean => navigator.canShare?.({ files: [shareable('', 'backup')] }) ?? false;

function download(text: string, name: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.download = `${name}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 30_000);
}

/** Gives what to tell the player. Nothing counts as exported unless the share sheet finishes. */
export async function exportFile(
  title: string,
  parcel: Partial<Parcel>,
  share = canShareFiles(),
): Promise<Reading<string>> {
  const backup = writeBackup({ records: [], unreadable: [], log: [], ...parcel }, Date.now());
  if (!backup.ok) return backup;
  const { text, leftOut } = backup.value;
  const name = `${title.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-')}-${new Date().toLocaleDateString('sv')}`;
  const note = leftOut > 0 ? ` To fit, it leaves out the oldest ${counted(leftOut, 'log entry', 'log entries')}.` : '';
  if (!share) {
    download(text, name);
    return accepted(`Downloaded ${name}.json.${note}`);
  }
  try {
    await navigator.share({ files: [shareable(text, name)] });
    return accepted(`Shared ${name}.txt.${note}`);
  } catch (error) {
    const cancelled = Object(error).name === 'AbortError';
    return rejected(
      `${cancelled ? 'Sharing was cancelled' : 'The share sheet did not open'}, so nothing was exported.`,
    );
  }
}

/** A browser opens the share sheet only just after a tap. If a long log was too slow to read, the next tap reuses it. */
let lastLog: { counter: number; entries: Parcel['log'] } | undefined;

/** Includes whatever is not saved yet, and records that cannot be read. */
export async function backUpEverything(share?: boolean): Promise<Reading<string>> {
  await finishNotes();
  await catchUp();
  const { counter } = head.value;
  if (lastLog?.counter !== counter) lastLog = { counter, entries: (await readLog(Number.POSITIVE_INFINITY)).reverse() };
  const parcel = { records: [...records.value.values()], unreadable: unreadable.value, log: lastLog.entries };
  const outcome = await exportFile('crypt-companion', parcel, share);
  if (outcome.ok && storageFault.value) {
    return accepted(
      `${outcome.value} It holds all that this page can see, but storage is at fault, so back up again later.`,
    );
  }
  if (outcome.ok) {
    lastLog = undefined;
    await Promise.all([prefer('exportedAt', Date.now()), prefer('exportedCounter', counter)]);
  }
  return outcome;
}

export const codeFor = (travelling: readonly SavedRecord[]): Promise<Reading<string>> =>
  writeCode(travelling, Date.now());

/** The code goes in the fragment, which a browser never sends to a server. */
export const linkFor = (code: string): string => `${location.origin}${location.pathname}#/receive/${code}`;
