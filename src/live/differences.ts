// A section's JSON as its changes from an earlier version, so that a relay carries only what is new.
import * as v from 'valibot';

const index = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** Each part is new text, or the start and end of a run in the earlier version. */
const differenceSchema = v.pipe(v.string(), v.parseJson(), v.array(v.union([v.string(), v.tuple([index, index])])));
type Part = string | [start: number, end: number];

/** Cut after each closing bracket, so that an entry which has only moved is cut in the same places. */
const piecesOf = (json: string): string[] => json.match(/[^\]}]*[\]}]+|[^\]}]+$/g) ?? [];

export function differenceOf(before: string, after: string): string {
  const starts = new Map<string, number>();
  let offset = 0;
  for (const piece of piecesOf(before)) {
    if (!starts.has(piece)) starts.set(piece, offset);
    offset += piece.length;
  }
  const parts: Part[] = [];
  for (const piece of piecesOf(after)) {
    const [last, start] = [parts.at(-1), starts.get(piece)];
    if (Array.isArray(last) && before.startsWith(piece, last[1])) last[1] += piece.length;
    else if (start !== undefined) parts.push([start, start + piece.length]);
    else if (typeof last === 'string') parts[parts.length - 1] = last + piece;
    else parts.push(piece);
  }
  return JSON.stringify(parts);
}

/** Gives nothing if the difference is malformed, or makes more than `longest` characters. */
export function applyDifference(before: string, difference: string, longest: number): string | undefined {
  const parts = v.safeParse(differenceSchema, difference, { abortEarly: true });
  if (!parts.success) return undefined;
  let after = '';
  for (const part of parts.output) {
    after += typeof part === 'string' ? part : before.slice(...part);
    if (after.length > longest) return undefined;
  }
  return after;
}
