// Text packed for a link or a QR code: `<letters><format>-<length>-<data>`. The data is deflated and in base32, which no
// chat app takes for markup. The length tells a code that was cut short from one with more text after it.
import { base32nopad } from '@scure/base';
import { accepted, plainSigns, type Reading, rejected } from '../rules/basics';

export async function packCode(letters: string, format: number, text: string): Promise<string> {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'));
  const data = base32nopad.encode(new Uint8Array(await new Response(packed).arrayBuffer()));
  return `${letters}${format}-${data.length}-${data}`;
}

export interface FoundCode {
  format: number;
  length: number;
  data: string;
}

const MOST_CODES = 20;

/** The codes in a link, a chat or a quoted mail, however they are broken up. */
export function findCodes(letters: string, pasted: string): FoundCode[] {
  const text = plainSigns(pasted)
    .toUpperCase()
    .replace(/%20|%0[AD]|&GT;|[^A-Z\d-]/g, '');
  // The data opens with zlib's header, which tells a code from a date that begins in the same way.
  const openings = [...text.matchAll(new RegExp(`${letters}(\\d{1,4})-(\\d{1,9})-(?=P[A-D])`, 'g'))];
  return openings.slice(0, MOST_CODES).map(({ 0: opening, 1: format, 2: length, index }) => ({
    format: Number(format),
    length: Number(length),
    data: text.slice(index + opening.length).slice(0, Number(length)),
  }));
}

/** Deflate can swell a thousandfold, so it is fed in slices: the limit then stops it within about a megabyte. */
const SLICE = 1024;

/** Gives nothing if the bytes unpack to more than `largest`, and throws if they are damaged. */
export async function inflate(bytes: Uint8Array, largest: number): Promise<string | undefined> {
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
    if (size > largest) return reader.cancel().then(() => undefined);
    parts.push(next.value);
  }
  return new Blob(parts).text();
}

type Reasons = Record<'tooLarge' | 'cutShort' | 'damaged', string>;

export async function unpackCode(code: FoundCode, largest: number, reasons: Reasons): Promise<Reading<string>> {
  if (code.length > 2 * largest) return rejected(reasons.tooLarge);
  if (code.data.length < code.length) return rejected(reasons.cutShort);
  try {
    const text = await inflate(base32nopad.decode(code.data), largest);
    return text === undefined ? rejected(reasons.tooLarge) : accepted(text);
  } catch {
    return rejected(reasons.damaged);
  }
}
