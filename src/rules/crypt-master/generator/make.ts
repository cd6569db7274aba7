import { listed, span } from '../../basics';
import type { Adventure } from '../model';
import { type Band, balance, type Difficulty, type Ladder } from '../simulator/balance';
import { draft, type Order } from './draft';
import { expedition } from './expedition';
import { dieFor } from './themes';
export interface Made {
  adventure: Adventure;
  /** What it was measured to be: the nearest, if this party cannot be given the one asked for. */
  band: Band;
}

/** Each is about a twentieth more than the last. Multiplying is exact on every phone, which powers are not. */
const STRENGTHS = span(1, 49).reduce((all) => [...all, (all.at(-1) ?? 0) * 1.055], [0.25]);
const FIRST_GUESSES: Record<Difficulty, number> = { Easy: 23, Fair: 28, Hard: 31 };

/** The same order gives the same dungeon on any phone. */
export function makeDungeon(order: Order, onProgress?: (share: number) => void): Made {
  const { book, party, difficulty, seed, onScreen } = order;
  const die = dieFor(seed, 'runs');
  const draftAt = (rung: number): Adventure => draft(order, STRENGTHS[rung] ?? 1);
  const at: Ladder['at'] = (rung) => {
    const adventure = draftAt(rung);
    return { key: JSON.stringify(adventure.rooms), stage: () => expedition(book, party, adventure, die, onScreen) };
  };
  // One hero alone cannot both die often and win often.
  const aim = difficulty === 'Hard' && party.length === 1 ? 'Fair' : difficulty;
  const care = party.length < 3 || order.length === 3 ? 2 : 1;
  const { rung, band } = balance({ rungs: STRENGTHS.length, start: FIRST_GUESSES[aim], care, at }, aim, onProgress);
  const heroes = party.length > 4 ? `${party.length} heroes` : listed(party.map(({ name }) => name));
  const nearest = band === difficulty ? '' : `, the nearest to ${difficulty} that was found`;
  const about = `Made ${band} for ${heroes}, ${onScreen ? 'on the app’s board' : 'with miniatures'}${nearest} · seed ${seed.trim()}`;
  return { adventure: { ...draftAt(rung), about }, band };
}
