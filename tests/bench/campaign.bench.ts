// Plays no browser and measures no time: it shows how the suggested levels and our foes are balanced.
import { test } from '@playwright/test';
import { bookOf } from '../../src/rules/crypt-master/book/rulebook';
import { dangerOf, entrants, PARTIES, seasonedParty } from '../../src/rules/crypt-master/simulator/danger.fixture';
import { fill } from '../../src/rules/crypt-master/simulator/fill';
import { span, sum } from '../../src/rules/parts';
import { percent } from '../../src/rules/wording';

const book = bookOf({ suggestedLevels: true });

/** What each hero gets from the foes of five rooms, each filled until it is fair for the rested party. */
function expOfFiveRooms(level, classes) {
  const party = seasonedParty(book, level, classes);
  const foes = span(1, 5).flatMap((room) => fill({ book, party, foes: [] }, 'Fair', 10 * level + room).added);
  return sum(foes.map(({ kind }) => kind.exp)) / party.length;
}

test('the dungeons that a level takes', () => {
  for (const [at, total] of book.thresholds.entries()) {
    const paid = PARTIES.map((classes) => expOfFiveRooms(at + 1, classes));
    const dungeons = paid.map((exp) => (total - (book.thresholds[at - 1] ?? 0)) / exp);
    const verdict = dungeons.every((count) => count >= 2 && count <= 3) ? 'holds' : 'MISSED';
    const figures = dungeons.map((count) => count.toFixed(1)).join(', ');
    console.log(`Level ${at + 2}: ${figures} dungeons, of ${paid.map(Math.round).join(', ')} EXP each; ${verdict}`);
  }
});

test('what a party has to fear', () => {
  for (const [level, ...kinds] of [
    [2, 'goblin-king', 'goblin', 'goblin', 'goblin'],
    [4, 'orc-warlord', 'orc', 'orc'],
    [5, 'vampire'],
    [7, ...Array(6).fill('ettin')],
    [7, 'dread-knight', 'dread-knight', 'dread-knight', 'dread-knight'],
    [7, 'lich'],
    [7, 'crypt-dragon'],
  ]) {
    const dangers = PARTIES.map((classes) =>
      dangerOf(seasonedParty(book, level, classes), entrants(...kinds), { fights: 500 }),
    );
    const [wins, death] = ['wins', 'death'].map((key) => dangers.map((danger) => percent(danger[key])).join(', '));
    console.log(`Level ${level} against ${kinds.join(', ')}: wins ${wins}; someone dies ${death}`);
  }
});
