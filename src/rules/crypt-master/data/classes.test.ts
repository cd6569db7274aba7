import { describe, expect, test } from 'vitest';
import { foesFrom } from '../book/all-foes';
import { ownStat } from '../queries/stats';
import { BOOK, foe, hero, play, sceneOf, sheet } from '../scene.fixture';

const FIGURES = ['HP', 'STR', 'CON', 'DEX', 'INT', 'AGI', 'CHA'];

// The figures above, own and armed ATT, DEF, grade, gear, then printed mana, its dice and its school.
const CLASSES = [
  ['barbarian', [8, 8, 7, 4, 4, 5, 4], [1, 3], 1, 'C', 'shortsword'],
  ['knight', [7, 7, 6, 5, 5, 5, 7], [1, 3], 2, 'C', 'shortsword leather-armor'],
  ['paladin', [6, 6, 6, 5, 7, 5, 8], [0, 2], 1, 'C', 'mace', 6, [1, 8], 'Clerical'],
  ['mage-warrior', [6, 6, 6, 5, 7, 6, 6], [0, 2], 1, 'B', 'shortsword shinraken', 6, [1, 8], 'Thaumaturgical'],
  ['bard', [6, 5, 5, 7, 8, 6, 6], [0, 2], 1, 'B', 'mace', 7, [1, 10], 'Bard'],
  ['wizard', [4, 4, 5, 5, 8, 5, 5], [0, 1], 1, 'A', 'dagger', 12, [2, 8], 'Thaumaturgical'],
  ['cleric', [4, 4, 5, 5, 8, 6, 7], [0, 1], 1, 'A', 'staff', 10, [1, 12], 'Clerical'],
  ['ranger', [6, 6, 8, 7, 8, 8, 6], [0, 1], 1, 'B', 'dagger shortbow'],
  ['thief', [6, 6, 6, 8, 5, 8, 4], [0, 1], 1, 'B', 'dagger dagger dagger'],
  ['assassin', [6, 6, 5, 7, 5, 7, 4], [0, 1], 1, 'B', 'dagger blowgun'],
];
const RACES = [
  ['human', {}],
  ['elf', { STR: -1, CON: -2, DEX: 1, INT: 2, Mana: 2, HP: -1 }],
  ['dwarf', { STR: 2, CON: 2, INT: -2, DEX: -1, AGI: -1 }],
  ['halfling', { STR: -1, CON: -1, DEX: 2, AGI: 1 }],
];

describe.each(CLASSES)('%s', (id, figures, [own, ATT], DEF, grade, gear, printed, [count, sides] = [], school) => {
  test.each(RACES)('as a new %s', (race, by) => {
    const create = { type: 'create', plan: { name: 'Zed', class: id, race, level: 1, gold: 0 } };
    const stats = Object.fromEntries(FIGURES.map((stat, index) => [stat, figures[index] + (by[stat] ?? 0)]));
    for (const face of printed ? [1, sides] : [0]) {
      const { state, report } = play(sceneOf({}), create, printed ? [Array(count).fill(face)] : []);
      const mana = printed ? Math.max(printed, count * face) + (by.Mana ?? 0) : 0;
      expect(sheet(state)).toMatchObject({ ...stats, ATT, DEF, Move: 0, Mana: mana, mana, items: gear.split(' ') });
      expect(['ATT', 'DEF'].map((stat) => ownStat(BOOK, sheet(state), stat))).toEqual([own, 1]);
      expect(report.rolls[0]?.sides).toBe(sides);
    }
  });

  test('has its grade, school and two abilities', () => {
    const heroClass = BOOK.classes.get(id);
    expect([heroClass.grade, heroClass.magic?.school]).toEqual([grade, school]);
    expect(heroClass.abilities.filter((key) => BOOK.abilities.has(key))).toHaveLength(2);
  });
});

test('Galen is as printed', () => {
  const figures = { HP: 3, Mana: 8, ATT: 1, DEF: 1, STR: 3, CON: 4, INT: 7, DEX: 5, CHA: 4, AGI: 4, Move: 0 };
  expect(sheet(sceneOf({ me: hero('galen') }))).toMatchObject({ ...figures, level: 1, items: ['staff'] });
});

// Class, type, gold and EXP, then HP, mana, ATT, DEF, STR, CON, INT, DEX, CHA, AGI and Move.
test.each([
  ['goblin', 1, 'Humanoid', '3d6', 10, [1, 0, 2, 1, 4, 5, 4, 5, 3, 8, 3]],
  ['kobold', 1, 'Humanoid', '2d20', 13, [1, 0, 1, 1, 4, 5, 5, 7, 4, 7, 2]],
  ['wolf', 1, 'Animal', '0', 12, [1, 0, 2, 2, 6, 8, 2, 5, 4, 8, 2]],
  ['giant-frog', 1, 'Animal', '0', 14, [1, 0, 1, 2, 3, 4, 1, 5, 2, 4, -2]],
  ['skeleton', 1, 'Undead', '2d6', 13, [1, 0, 2, 2, 5, 3, 1, 5, 1, 5, 2]],
  ['orc', 2, 'Humanoid', '2d12', 22, [2, 0, 3, 2, 6, 6, 3, 4, 3, 5, -1]],
  ['enchanter', 2, 'Humanoid', '3d10', 30, [2, 12, 1, 2, 3, 5, 7, 5, 6, 7, 1]],
  ['dune-lizard', 2, 'Animal', '0', 20, [2, 0, 2, 3, 5, 6, 1, 6, 4, 6, 0]],
  ['giant-scorpion', 2, 'Animal', '0', 25, [2, 0, 3, 2, 6, 8, 1, 5, 3, 6, 0]],
  ['skullbat', 2, 'Animal', '0', 20, [1, 0, 2, 6, 3, 2, 1, 8, 2, 9, 5]],
  ['zombie', 2, 'Undead', '1d20', 25, [2, 0, 3, 2, 6, 6, 0, 4, 1, 5, -2]],
  ['mimic', 2, undefined, '1d6', 15, [2, 0, 3, 2, 1, 2, 5, 1, 1, 0, 0]],
  ['ettin', 3, 'Humanoid', '3d8', 40, [3, 0, 4, 3, 8, 6, 4, 6, 3, 6, 0]],
])('the %s is as printed', (id, level, type, gold, exp, figures) => {
  const { kind, ...shown } = sheet(sceneOf({ me: foe(id) }));
  const stats = ['HP', 'Mana', 'ATT', 'DEF', 'STR', 'CON', 'INT', 'DEX', 'CHA', 'AGI', 'Move'];
  expect([kind.level, kind.type, kind.gold, kind.exp]).toEqual([level, type, gold, exp]);
  expect(stats.map((stat) => shown[stat])).toEqual(figures);
});

test('the book holds 10 classes and a mercenary, 4 races, 20 abilities and 13 foes', () => {
  const printed = [...BOOK.classes.values()].filter(({ ours }) => !ours);
  expect([printed.length, BOOK.races.size, BOOK.abilities.size, foesFrom(BOOK, 'book').length]).toEqual([
    11, 4, 20, 13,
  ]);
});
