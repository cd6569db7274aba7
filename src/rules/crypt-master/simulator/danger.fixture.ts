import { allFoes } from '../scene/all-foes';
import { BOOK } from '../scene.fixture';
import { estimates } from './danger';

export const entrants = (...kindIds) => kindIds.map((kindId) => ({ kindId, kind: allFoes(BOOK).get(kindId) }));

/** The settled estimate, or the first that has played `fights`. */
export function dangerOf(party, against, { fights = Infinity, seed = 1, book = BOOK } = {}) {
  for (const danger of estimates({ book, party, foes: against }, seed))
    if (danger.settled || danger.fights >= fights) return danger;
}

/** Three unlike parties, on which the suggested levels and our foes are balanced. */
export const PARTIES = [
  ['knight', 'thief', 'cleric', 'wizard'],
  ['barbarian', 'paladin', 'ranger', 'bard'],
  ['mage-warrior', 'assassin', 'barbarian', 'cleric'],
];
