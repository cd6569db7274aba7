// A batch of texts, compressed and cut into numbered frames that each fit in an event.
import { concatBytes } from '@noble/hashes/utils.js';
import { deflateSync, inflateSync } from 'fflate';
import { orUndefined } from '../or-undefined';
import { LIMITS } from '../packets';

/** A frame begins with its number, the batch's unpacked size if it is the first, and whether it is the last. */
const HEADING = 9;
/** JSON and SDP never hold this. */
const SEPARATOR = '\0';
/** In bytes, of which a character takes three at most. */
const LARGEST_BATCH = 3 * (LIMITS.packet + 1);

interface FrameWriter {
  push: (text: string) => void;
  isEmpty: () => boolean;
  /** Whether a batch has been begun, and needs more frames. */
  isPartWay: () => boolean;
  next: (bytes: number) => Uint8Array;
}

export function newFrameWriter(): FrameWriter {
  const queue: string[] = [];
  let rest: Uint8Array = new Uint8Array();
  let number = 0;

  function pack(): number {
    let length = 0;
    const over = queue.findIndex((text) => {
      length += text.length + 1;
      return length > LIMITS.packet;
    });
    const plain = new TextEncoder().encode(queue.splice(0, over < 0 ? queue.length : over || 1).join(SEPARATOR));
    rest = deflateSync(plain);
    return plain.length;
  }

  return {
    push: (text) => queue.push(text),
    isEmpty: () => queue.length + rest.length === 0,
    isPartWay: () => rest.length > 0,
    next(bytes) {
      const size = rest.length === 0 ? pack() : 0;
      const frame = concatBytes(new Uint8Array(HEADING), rest.subarray(0, bytes - HEADING));
      rest = rest.subarray(bytes - HEADING);
      const heading = new DataView(frame.buffer);
      heading.setUint32(0, ++number);
      heading.setUint32(4, size);
      heading.setUint8(8, Number(rest.length === 0));
      return frame;
    },
  };
}

function unpack(parts: Uint8Array[], size: number): string[] {
  const plain = orUndefined(() => inflateSync(concatBytes(...parts), { out: new Uint8Array(size) }));
  return plain ? new TextDecoder().decode(plain).split(SEPARATOR) : [];
}

/** strfry sorts the events that it writes together by their ids. A frame waits this many milliseconds for those before it. */
const [OVERTAKEN, MOST_EARLY] = [1000, 32];

/**
 * Gives the function that takes each frame, and says whether it is new. `onTexts` gets what each completes, in the order of
 * sending. A batch that lacks a frame is dropped whole.
 */
export function newFrameReader(onTexts: (texts: string[]) => void): (frame: Uint8Array) => boolean {
  const early = new Map<number, Uint8Array>();
  let last = 0;
  let batch: { size: number; packed: number; parts: Uint8Array[] } | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const headingOf = (frame: Uint8Array): DataView => new DataView(frame.buffer, frame.byteOffset);

  function read(frame: Uint8Array): string[] {
    const size = headingOf(frame).getUint32(4);
    if (size > 0) batch = { size, packed: 0, parts: [] };
    if (!batch) return [];
    batch.parts.push(frame.subarray(HEADING));
    batch.packed += frame.length;
    const [whole, isTooLarge] = [batch, Math.max(batch.size, batch.packed) > LARGEST_BATCH];
    if (isTooLarge || headingOf(frame).getUint8(8)) batch = undefined;
    return batch || isTooLarge ? [] : unpack(whole.parts, whole.size);
  }

  function readInOrder(): void {
    for (let frame = early.get(last + 1); frame; frame = early.get(last + 1)) {
      early.delete(++last);
      onTexts(read(frame));
    }
    clearTimeout(timer);
    if (early.size > 0) timer = setTimeout(skipLost, early.size < MOST_EARLY ? OVERTAKEN : 0);
  }

  function skipLost(): void {
    [last, batch] = [Math.min(...early.keys()) - 1, undefined];
    readInOrder();
  }

  return (frame) => {
    const number = frame.length < HEADING ? 0 : headingOf(frame).getUint32(0);
    if (number <= last || early.has(number)) return false;
    early.set(number, frame);
    readInOrder();
    return true;
  };
}
