// Which copy of a record is the newer, with no clock. A record's `line` lists its branches, oldest first. A branch starts
// at the first edit after the record reaches a phone, and has a random name and a count that rises with each edit.

import type { SavedRecord } from './records';

/** Enough for this many hand-overs between two copies. Further apart than that, the app says that it cannot tell. */
const MOST_BRANCHES = 12;

type Version = Pick<SavedRecord, 'line' | 'playedHere'>;

/** Deleting a hero, or sitting one out, is not play. */
export const playIn = ({ body }: SavedRecord): string => JSON.stringify({ ...body, benched: undefined });

/** The version of `after`. Counts follow the phone's change counter, so one that was undone is never given again. */
export function versionOf(
  before: SavedRecord | undefined,
  after: SavedRecord,
  counter: number,
  newId: () => string,
): Version {
  const { line = [], playedHere } = before ?? {};
  if (before && playIn(before) === playIn(after)) return { line, playedHere };
  const open = playedHere ? line.at(-1) : undefined;
  const [branch, count] = open ?? [newId().slice(-6), 0];
  const earlier = open ? line.slice(0, -1) : line.slice(1 - MOST_BRANCHES);
  return { line: [...earlier, [branch, Math.max(count + 1, counter)]], playedHere: true };
}

/** A record as it leaves or reaches a phone. Its next edit starts a new branch. */
export const asExported = ({ playedHere: _, ...record }: SavedRecord): SavedRecord => record;

function continues({ line = [] }: SavedRecord, earlier: SavedRecord): boolean {
  const [branch, count = 0] = earlier.line?.at(-1) ?? [];
  return line.some(([each, reached]) => each === branch && reached >= count);
}

/** What the other copy is to this one. `unknown` is for copies with no past in common, or one edited by hand. */
export type Relation = 'same' | 'newer' | 'older' | 'both-played' | 'unknown';

export function relationOf(mine: SavedRecord, other: SavedRecord): Relation {
  if (playIn(mine) === playIn(other)) return 'same';
  const [newer, older] = [continues(other, mine), continues(mine, other)];
  if (newer !== older) return newer ? 'newer' : 'older';
  const related = mine.line?.some(([branch]) => other.line?.some(([each]) => each === branch));
  return related && !newer ? 'both-played' : 'unknown';
}
