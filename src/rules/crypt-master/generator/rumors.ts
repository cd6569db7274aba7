import { RECENT_TALES, type Tale } from '../model';
import type { Order } from './draft';
import { dieFor, freshSeeds } from './themes';

// What the Tavern says, from the chronicle alone, so that every phone at a table hears the same.

export interface Rumor extends Pick<Order, 'seed' | 'length' | 'difficulty'> {
  /** The earlier dungeon that it remembers. */
  recalls?: Tale;
}

const KINDS = [
  { length: 5, difficulty: 'Fair' },
  { length: 5, difficulty: 'Hard' },
  { length: 3, difficulty: 'Easy' },
] as const;

/** `party` tells one table's rumors from another's, and `inPlay` is the title of the adventure on the Table. */
export function rumorsAfter(chronicle: readonly Tale[], party: string, inPlay = ''): Rumor[] {
  const recent = chronicle.slice(-RECENT_TALES);
  const played = [...recent.map(({ title }) => title), inPlay];
  const seeds = freshSeeds(played, 999 + dieFor(party, 'rumors')(8900));
  return KINDS.map((kind, at) => ({ ...kind, seed: seeds[at] ?? '', recalls: recent.at(-1 - at) }));
}
