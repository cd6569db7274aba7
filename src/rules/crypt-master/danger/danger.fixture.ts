import { foes } from '../data/foes';
import { BOOK } from '../scene.fixture';
import { estimates } from './danger';

export const entrants = (...kindIds) => kindIds.map((kindId) => ({ kindId, kind: foes[kindId] }));

/** The settled estimate, or the first that has played `fights`. */
export function dangerOf(party, against, { fights = Infinity, seed = 1, book = BOOK } = {}) {
  for (const danger of estimates({ book, party, foes: against }, seed))
    if (danger.settled || danger.fights >= fights) return danger;
}
