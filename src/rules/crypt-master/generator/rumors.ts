import { RECENT_TALES, type Tale } from '../model';
import type { Order } from './draft';
import { dieFor, freshSeeds, storyOf, THEMES } from './themes';

// What the Tavern says, from the chronicle alone, so that every phone at a table hears the same.

export type Rumor = Pick<Order, 'seed' | 'length' | 'difficulty'>;

/** The stories are dealt to these in turn, so each keeps its own. */
const KINDS = [
  { length: 5, difficulty: 'Fair' },
  { length: 5, difficulty: 'Hard' },
  { length: 3, difficulty: 'Easy' },
] as const;

/** `party` tells one table's rumors from another's, and `inPlay` is the title of the adventure on the Table. */
export function rumorsAfter(chronicle: readonly Tale[], party: string, inPlay = ''): Rumor[] {
  const met = [...chronicle.slice(-RECENT_TALES).map(({ title }) => title), inPlay];
  const [stories, first] = [THEMES.flatMap((theme) => theme.stories), 999 + dieFor(party, 'rumors')(8900)];
  return KINDS.map((kind, at) => {
    const [seed = ''] = freshSeeds(met, first, (story) => stories.indexOf(story) % KINDS.length === at);
    met.push(storyOf(seed).story.title);
    return { ...kind, seed };
  });
}
