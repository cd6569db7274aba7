import { bookOf } from '../book/rulebook';
import { bandOf } from '../simulator/bands';
import { seasonedParty } from '../simulator/danger.fixture';
import { sampleParty } from '../simulator/party';
import { expedition, tally } from './expedition';
import { makeDungeon } from './make';
import { dieFor } from './themes';

export const book = bookOf();

/** Unlike in size, level and magic. */
export const PARTIES = {
  'four new heroes': sampleParty(book),
  'two fighters of level 3': seasonedParty(book, 3, ['barbarian', 'ranger']),
  'three casters of level 6': seasonedParty(book, 6, ['paladin', 'bard', 'wizard']),
};

/** Plays an adventure with dice that had no part in making it. */
export const replayed = (party, adventure, runs, seed = '') =>
  tally(expedition(book, party, adventure, dieFor(seed, 'replay')), (sofar) => sofar.runs >= runs);

/** Makes a dungeon of five rooms, and says how long that took and how it plays with fresh dice. */
export function trial(party, difficulty, seed, runs) {
  const start = performance.now();
  const { adventure, band } = makeDungeon({ book, party: PARTIES[party], length: 5, difficulty, seed });
  const seconds = (performance.now() - start) / 1000;
  return { seconds, claimed: band, found: bandOf(replayed(PARTIES[party], adventure, runs, seed)) };
}
