import * as v from 'valibot';
import { expect, test } from 'vitest';
import { foesFrom } from '../book/all-foes';
import { bookOf } from '../book/rulebook';
import { foeKindSchema } from '../model/content';
import { heroSchema } from '../model/creature';
import { fairDungeonExp } from '../scene/class-and-gear';
import { BOOK } from '../scene.fixture';
import { dangerOf, entrants, PARTIES, seasonedParty } from './danger.fixture';

test('level 2 takes one fair dungeon, and every later level two or three', () => {
  const { thresholds } = bookOf({ suggestedLevels: true });
  const dungeons = thresholds.map((total, at) => (4 * (total - (thresholds[at - 1] ?? 0))) / fairDungeonExp(at + 1));
  expect(dungeons[0]).toBe(1);
  expect(dungeons.slice(1).map((count) => count >= 2 && count <= 3)).toEqual(Array(6).fill(true));
  expect(fairDungeonExp(1, 2, 10)).toBe(fairDungeonExp(1));
  expect(fairDungeonExp(40)).toBe(fairDungeonExp(8));
});

test('our foes can be saved, and each missing class has some, with a boss', () => {
  for (const [, kind] of foesFrom(BOOK, 'added', 'boss', 'summoned'))
    expect(v.parse(foeKindSchema, kind)).toEqual(kind);
  for (const source of ['added', 'boss'])
    expect(new Set(foesFrom(BOOK, source).map(([, { level }]) => level))).toEqual(new Set([3, 4, 5, 6]));
});

test.each(PARTIES)('at level 7, %s and friends shrug off the book’s worst foes, and fear ours', (...classes) => {
  const party = seasonedParty(BOOK, 7, classes);
  for (const hero of party) expect(v.parse(heroSchema, hero)).toEqual(hero);
  const against = (...kinds) => dangerOf(party, entrants(...kinds), { fights: 80 });
  expect(against('ettin', 'ettin', 'ettin', 'ettin').death).toBeLessThan(0.03);
  for (const boss of ['lich', 'crypt-dragon']) {
    const { death, wins } = against(boss);
    expect(death, boss).toBeGreaterThan(0.2);
    expect(wins, boss).toBeGreaterThan(0.5);
  }
});
