import { bookOf } from '../book/rulebook';
import { bandOf, tally } from '../simulator/balance';
import { seasonedParty } from '../simulator/danger.fixture';
import { sampleParty } from '../simulator/party';
import { expedition } from './expedition';
import { makeDungeon } from './make';
import { dieFor } from './themes';

export const book = bookOf();

/** Unlike in size, level and magic. */
export const PARTIES = {
  'four new heroes': sampleParty(book),
  'two fighters of level 3': seasonedParty(book, 3, ['barbarian', 'ranger']),
  'three casters of level 6': seasonedParty(book, 6, ['paladin', 'bard', 'wizard']),
};

/** Plays an adventure with dice that had no part in making it, and keeps its fights. */
export function replayed(party, adventure, runs, { seed = '', onScreen, style } = {}) {
  const play = expedition(book, party, adventure, dieFor(seed, 'replay'), onScreen, style);
  const bouts = [];
  const keeping = () => {
    const homecoming = play();
    bouts.push(...homecoming.bouts);
    return homecoming;
  };
  return { ...tally(keeping, (sofar) => sofar.runs >= runs), bouts };
}

export const share = (things, holds) => things.filter(holds).length / things.length;

/** Makes a dungeon of five rooms, and says how long that took and how it plays with fresh dice. */
export function trial(party, difficulty, seed, onScreen, runs) {
  const start = performance.now();
  const { adventure, band } = makeDungeon({ book, party: PARTIES[party], length: 5, difficulty, seed, onScreen });
  const seconds = (performance.now() - start) / 1000;
  const played = replayed(PARTIES[party], adventure, runs, { seed, onScreen });
  const [bosses, others] = [true, false].map((boss) => played.bouts.filter((each) => 'bossTurns' in each === boss));
  return {
    seconds,
    claimed: band,
    found: bandOf(played),
    death: played.death,
    charging: onScreen && replayed(PARTIES[party], adventure, runs / 3, { seed, onScreen, style: 'charging' }).death,
    lasting: share(bosses, ({ bossTurns }) => bossTurns >= 2),
    brisk: share(others, ({ rounds }) => rounds >= 2 && rounds <= 5),
  };
}
