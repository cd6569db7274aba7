// A data channel takes about 16 kB at a time everywhere, and keeps its order.
import { concatBytes } from '@noble/hashes/utils.js';
import { LIMITS } from './packets';

const PIECE = 16_000;
const [LAST, MORE] = [0, 1];

export function cutUp(text: string): Uint8Array<ArrayBuffer>[] {
  const bytes = new TextEncoder().encode(text);
  const count = Math.ceil(bytes.length / PIECE);
  return Array.from({ length: count }, (_, index) => {
    const part = bytes.subarray(index * PIECE, (index + 1) * PIECE);
    const piece = new Uint8Array(part.length + 1).fill(index < count - 1 ? MORE : LAST, 0, 1);
    piece.set(part, 1);
    return piece;
  });
}

/** A character takes three bytes at most. */
const MOST_PIECES = Math.ceil((3 * LIMITS.packet) / PIECE);

/** Gives the function that takes each piece. A packet that is too long is dropped whole. */
export function joinUp(onText: (text: string) => void): (piece: Uint8Array) => void {
  let parts: Uint8Array[] | undefined = [];
  return (piece) => {
    if (piece.length > PIECE + 1 || parts?.length === MOST_PIECES) parts = undefined;
    parts?.push(piece.subarray(1));
    if (piece[0] === MORE) return;
    const whole = parts;
    parts = [];
    if (whole) onText(new TextDecoder().decode(concatBytes(...whole)));
  };
}
