// Getting heroes off the phone: as a file, or as a code for a link.

import { accepted, counted, type Reading, rejected } from '../../rules/basics';
import { type BackupWriter, startBackup, writeCode } from '../../storage/backup-file';
import type { Head } from '../../storage/history';
import type { SavedRecord } from '../../storage/records';
import { isIphoneApp } from '../browser/install';
import { addressForOthers } from '../browser/own-server';
import type { Phone } from '../phone';
import { saveDrafts } from '../saving/drafts';
import { prefer } from '../saving/local-values';
import { logPages } from '../saving/log';
import { catchUp } from '../saving/saving';
import { readSafety } from './earlier-copies';
import type { Backup } from './restores';

export { tableRules, withItsMercenaries } from '../../storage/related-records';

export type Way = 'share' | 'download';

/** Android's share sheet refuses `.json`, and takes the same text as `.txt`. */
const shareable = (text: string, name: string): File => new File([text], `${name}.txt`, { type: 'text/plain' });

/** The ways to export a file, best first. In an installed iPhone app a download may save nothing, so there it is only a last resort. */
export function waysOut(): [Way, ...Way[]] {
  if (!navigator.canShare?.({ files: [shareable('', 'backup')] })) return ['download'];
  return isIphoneApp() ? ['share'] : ['share', 'download'];
}

/** On Windows, `share()` resolves as its sheet opens. */
const mayHaveFailed = (way: Way): boolean => (way === 'share' ? /Windows/.test(navigator.userAgent) : isIphoneApp());

function download(text: string, name: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.download = `${name}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 30_000);
}

export interface Exported {
  /** What to tell the player. */
  text: string;
  /** Set where only the player can know that a backup reached a safe place. Calling it records that it did. */
  confirm?: () => Promise<unknown>;
}

type Exporting = Promise<Reading<Exported>>;

async function send(title: string, writer: BackupWriter, way: Way): Exporting {
  const { text, leftOut } = writer.finish();
  const name = `${title.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-')}-${new Date().toLocaleDateString('sv')}`;
  try {
    if (way === 'share') await navigator.share({ files: [shareable(text, name)] });
    else download(text, name);
  } catch (error) {
    const why = Object(error).name === 'AbortError' ? 'Sharing was cancelled' : 'The share sheet did not open';
    return rejected(`${why}, so nothing was exported.`);
  }
  const file = `${name}.${way === 'share' ? 'txt' : 'json'}`;
  const said = mayHaveFailed(way)
    ? `This browser does not say whether ${file} was saved. Check that you have it.`
    : `${way === 'share' ? 'Shared' : 'Downloaded'} ${file}.`;
  const note = leftOut > 0 ? ` To fit, it leaves out the oldest ${counted(leftOut, 'log entry', 'log entries')}.` : '';
  return accepted({ text: said + note });
}

export async function exportFile(phone: Phone, title: string, held: Partial<Backup>, way: Way): Exporting {
  const writer = startBackup(held, phone.clock());
  return writer.ok ? send(title, writer.value, way) : writer;
}

interface Everything {
  writer: BackupWriter;
  counter: number;
  /** Why it falls short of a whole backup; empty if it does not. */
  lacks: string;
}

/** Includes whatever is not saved yet, and records that cannot be read. */
export async function gatherEverything(phone: Phone): Promise<Reading<Everything>> {
  const { counter } = phone.head.value;
  const held = { records: [...phone.records.value.values()], unreadable: phone.unreadable.value };
  const whole = startBackup({ ...held, earlierCopies: (await readSafety(phone)).copies }, phone.clock());
  const writer = whole.ok ? whole : startBackup(held, phone.clock());
  if (!writer.ok) return writer;
  let lacks = whole.ok ? '' : 'To fit, it leaves out Earlier copies. Discard some, and back up again.';
  try {
    for await (const page of logPages(phone)) writer.value.addEarlier(page);
  } catch {
    lacks = 'It holds the heroes, but the log could not be read, so back up again later.';
  }
  if (phone.storageFault.value)
    lacks = 'It holds all that this page can see, but storage is at fault, so back up again later.';
  return accepted({ writer: writer.value, counter, lacks });
}

/** A browser opens the share sheet only just after a tap. If a long log was too slow to read, the next tap reuses it. */
const unsent = new WeakMap<Head, Everything>();

export async function backUpEverything(phone: Phone, way: Way): Exporting {
  await saveDrafts(phone);
  await catchUp(phone);
  const head = phone.head.value;
  const kept = unsent.get(head);
  const gathered = kept ? accepted(kept) : await gatherEverything(phone);
  if (!gathered.ok) return gathered;
  const { writer, counter, lacks } = gathered.value;
  const sent = await send('crypt-companion', writer, way);
  if (sent.ok || lacks) unsent.delete(head);
  else unsent.set(head, gathered.value);
  if (!sent.ok) return sent;
  if (lacks) return accepted({ text: `${sent.value.text} ${lacks}` });
  const confirm = (): Promise<unknown> =>
    Promise.all([prefer(phone, 'exportedAt', phone.clock()), prefer(phone, 'exportedCounter', counter)]);
  if (mayHaveFailed(way)) return accepted({ ...sent.value, confirm });
  await confirm();
  return sent;
}

export const codeFor = (phone: Phone, records: readonly SavedRecord[]): Promise<Reading<string>> =>
  writeCode(records, phone.clock());

/** The code goes in the fragment, which a browser never sends to a server. */
export const linkFor = async (code: string): Promise<string> => `${await addressForOthers()}#/receive/${code}`;
