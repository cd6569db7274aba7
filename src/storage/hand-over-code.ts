// A backup small enough for a link: `CC<format>-<length>-<data>`. The data is base32, which no chat app takes for markup,
// and its length tells a code that was cut short from one with a message after it.
import { base32nopad } from '@scure/base';
import { accepted, plainSigns, type Reading, rejected } from '../rules/typed-input';
import { type Parcel, readBackup, startBackup, TOO_NEW } from './backup-file';
import { FORMAT, type SavedRecord } from './records';

const LARGEST_UNPACKED = 2 ** 20;
const LONGEST_CODE = 2 * LARGEST_UNPACKED;
const TOO_LARGE = `It is too large: a code unpacks to ${LARGEST_UNPACKED / 2 ** 20} MB at most.`;

export async function writeCode(records: readonly SavedRecord[], now: number): Promise<Reading<string>> {
  const backup = startBackup({ records }, now, LARGEST_UNPACKED);
  if (!backup.ok) return rejected('This is too large for a link or a code. Send it as a file.');
  const packed = new Blob([backup.value.finish().text]).stream().pipeThrough(new CompressionStream('deflate'));
  const data = base32nopad.encode(new Uint8Array(await new Response(packed).arrayBuffer()));
  return accepted(`CC${FORMAT}-${data.length}-${data}`);
}

/** Deflate can swell a thousandfold, so it is fed in slices: the limit then stops it within about a megabyte. */
const SLICE = 1024;

async function unpack(bytes: Uint8Array): Promise<Reading<string>> {
  let offset = 0;
  const slices = new ReadableStream<BufferSource>({
    pull(controller): void {
      if (offset >= bytes.length) controller.close();
      else controller.enqueue(bytes.slice(offset, offset + SLICE));
      offset += SLICE;
    },
  });
  const reader = slices.pipeThrough(new DecompressionStream('deflate')).getReader();
  const parts: BlobPart[] = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > LARGEST_UNPACKED) {
      await reader.cancel();
      return rejected(TOO_LARGE);
    }
    parts.push(next.value);
  }
  return accepted(await new Blob(parts).text());
}

/** The data opens with zlib's header, which tells a code from a date or a subject line that begins as one does. */
const OPENING = /CC(\d{1,4})-(\d{1,9})-(?=P[A-D])/g;
const MOST_CODES = 20;

async function readCodeAt(text: string, start: RegExpExecArray): Promise<Reading<Parcel>> {
  if (Number(start[1]) > FORMAT) return rejected(TOO_NEW);
  const length = Number(start[2]);
  if (length > LONGEST_CODE) return rejected(TOO_LARGE);
  const data = text.slice(start.index + start[0].length).slice(0, length);
  if (data.length < length) return rejected('It is incomplete: it was cut short. Copy the whole of it again.');
  try {
    const unpacked = await unpack(base32nopad.decode(data));
    return unpacked.ok ? readBackup(unpacked.value) : unpacked;
  } catch {
    return rejected('It is damaged: part of it has changed or gone missing. Copy it again.');
  }
}

/** Every different whole code in some text: a link, a message or a quoted mail, broken up however it may be. */
export async function readCodes(pasted: string): Promise<Reading<Parcel[]>> {
  if (pasted.length > 2 * LONGEST_CODE) return rejected(TOO_LARGE);
  if (!plainSigns(pasted)) return rejected('It is empty.');
  const text = plainSigns(pasted)
    .toUpperCase()
    .replace(/%20|%0[AD]|&GT;|[^A-Z\d-]/g, '');
  const found = new Map<string, Parcel>();
  let fault: Reading<never> | undefined;
  for (const start of [...text.matchAll(OPENING)].slice(0, MOST_CODES)) {
    const reading = await readCodeAt(text, start);
    if (reading.ok) found.set(JSON.stringify(reading.value), reading.value);
    else fault ??= reading;
  }
  if (found.size > 0) return accepted([...found.values()]);
  return fault ?? rejected(`It is not a Crypt Companion code, which begins like CC${FORMAT}-1234-.`);
}
