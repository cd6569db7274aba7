import { expect, test } from 'vitest';
import { foes } from '../data/foes';
import { BOOK } from '../scene.fixture';
import { bandOf } from './balance';
import { estimates } from './danger';
import { fill } from './fill';
import { sampleParty } from './party';

const party = sampleParty(BOOK, ['knight', 'thief']);

test.each(['Easy', 'Fair', 'Hard'])('a room that is filled as %s is so with other dice too', (band) => {
  const filled = fill({ book: BOOK, party, foes: [] }, band, 23);
  let danger = { wins: 0, death: 1, fights: 0 };
  for (danger of estimates({ book: BOOK, party, foes: filled.added }, 99)) if (danger.fights >= 300) break;
  expect([filled.band, bandOf(danger), filled.added.length > 0]).toEqual([band, band, true]);
});

test('a room that is already too hard gains nothing, and says how hard it is', () => {
  const ettins = Array(4).fill({ kindId: 'ettin', kind: foes.ettin });
  expect(fill({ book: BOOK, party, foes: ettins }, 'Fair', 1)).toEqual({ added: [], band: 'Deadly' });
});
