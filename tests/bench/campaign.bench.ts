// Plays no browser and measures no time: it shows how the suggested levels and our foes are balanced.
import { test } from '@playwright/test';
import { percent, span, sum } from '../../src/rules/basics';
import { bookOf } from '../../src/rules/crypt-master/book/rulebook';
import { playedThrough } from '../../src/rules/crypt-master/commands/no-gm/no-gm.fixture';
import { adventureOf, withAdventure } from '../../src/rules/crypt-master/dungeon/dungeon.fixture';
import { draft } from '../../src/rules/crypt-master/generator/draft';
import { dangerOf, entrants, PARTIES, seasonedParty } from '../../src/rules/crypt-master/simulator/danger.fixture';

const book = bookOf({ suggestedLevels: true });

/** Each hero's EXP from a made dungeon of five rooms, played with no GM, or nothing if the party is lost. */
function expOf(level, classes, seed) {
  const party = seasonedParty(book, level, classes);
  const adventure = draft({ book, party, length: 5, difficulty: 'Fair', seed: `bench ${seed}` }, 0.8);
  const { scene, ending } = playedThrough(
    withAdventure(adventure, Object.fromEntries(party.map((hero) => [hero.name, hero]))),
    seed,
  );
  return ending.lost ? [] : [adventureOf(scene).run.exp / party.length];
}

test('the dungeons that a level takes', () => {
  test.setTimeout(600_000);
  for (const [at, total] of book.thresholds.entries()) {
    const paid = span(1, 50).flatMap((seed) => PARTIES.flatMap((classes) => expOf(at + 1, classes, seed)));
    const due = total - (book.thresholds[at - 1] ?? 0);
    const [least, usual] = [Math.min(...paid), sum(paid) / paid.length];
    const holds = at === 0 ? least >= due : due / usual >= 2 && due / usual <= 3;
    const figures = `${(due / usual).toFixed(1)} dungeons of ${Math.round(usual)} EXP each, and ${Math.round(least)} at least`;
    console.log(`Level ${at + 2}: ${figures}; ${holds ? 'holds' : 'MISSED'}`);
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
