// Which copy of a record continues which, with no clock. A record's line is the stints of play that led to it: each
// time it arrives on a phone and is played there, a stint begins, with a random name and a count that only rises.
import type { SavedRecord } from './records';

/** Enough for this many hand-overs between two copies. Further apart than that, the app says that it cannot tell. */
const MOST_STINTS = 12;

type Descent = Pick<SavedRecord, 'line' | 'playedHere'>;

/** Deleting a hero, or sitting one out, is not play. */
const playIn = ({ body }: SavedRecord): string => JSON.stringify({ ...body, benched: undefined });

/** The descent of `after`. Counts follow the phone's change counter, so one that was undone is never given again. */
export function descentOf(
  before: SavedRecord | undefined,
  after: SavedRecord,
  counter: number,
  newId: () => string,
): Descent {
  const { line = [], playedHere } = before ?? {};
  if (before && playIn(before) === playIn(after)) return { line, playedHere };
  const open = playedHere ? line.at(-1) : undefined;
  const [stint, count] = open ?? [newId().slice(-6), 0];
  const earlier = open ? line.slice(0, -1) : line.slice(1 - MOST_STINTS);
  return { line: [...earlier, [stint, Math.max(count + 1, counter)]], playedHere: true };
}

/** A record as it leaves or reaches a phone. Whoever plays it next begins a stint. */
export const inTransit = ({ playedHere: _, ...record }: SavedRecord): SavedRecord => record;

function continues({ line = [] }: SavedRecord, earlier: SavedRecord): boolean {
  const [stint, count = 0] = earlier.line?.at(-1) ?? [];
  return line.some(([each, reached]) => each === stint && reached >= count);
}

/** What the other copy is to this one. `unknown` is for copies with no past in common, or one edited by hand. */
export type Kinship = 'same' | 'newer' | 'older' | 'both-played' | 'unknown';

export function kinshipOf(mine: SavedRecord, other: SavedRecord): Kinship {
  if (playIn(mine) === playIn(other)) return 'same';
  const [newer, older] = [continues(other, mine), continues(mine, other)];
  if (newer !== older) return newer ? 'newer' : 'older';
  const related = mine.line?.some(([stint]) => other.line?.some(([each]) => each === stint));
  return related && !newer ? 'both-played' : 'unknown';
}
