import type { Caste } from '../hero';

/** What each level from 2 to 17 costs. Every later level costs as much as 17. */
// biome-ignore format: a row for each caste.
const LEVEL_COSTS: Record<Caste, number[]> = {
  Fighter: [3000, 4000, 6000, 10000, 17000, 35000, 55000, 125000, 225000, 350000, 450000, 550000, 650000, 750000, 850000, 950000],
  Archer: [2000, 3250, 5500, 10000, 20000, 30000, 45000, 85000, 150000, 225000, 325000, 400000, 475000, 575000, 675000, 775000],
  Crusader: [4750, 6750, 9500, 16000, 25000, 50000, 80000, 175000, 350000, 450000, 550000, 650000, 750000, 800000, 900000, 999999],
  Monk: [3250, 4500, 7250, 12500, 25000, 50000, 100000, 150000, 150000, 200000, 250000, 300000, 350000, 400000, 600000, 900000],
  Rogue: [1550, 2750, 4500, 8000, 12000, 22500, 35000, 50000, 75000, 100000, 150000, 200000, 250000, 325000, 400000, 650000],
  Sorcerer: [3500, 6500, 12500, 25500, 42000, 85000, 150000, 250000, 350000, 450000, 600000, 750000, 900000, 999999, 999999, 999999],
  Priest: [3500, 6500, 10000, 17000, 24500, 37500, 75000, 120000, 200000, 300000, 450000, 600000, 800000, 999999, 999999, 999999],
  Enchanter: [5500, 9500, 20000, 45500, 100000, 200000, 300000, 400000, 500000, 700000, 900000, 999999, 999999, 999999, 999999, 999999],
};

/** The Victory Points that it takes to reach `level` from the one before. */
export const costOfLevel = (caste: Caste, level: number): number => LEVEL_COSTS[caste][Math.min(level, 17) - 2] ?? 0;

/** The levels at which a caste gains half an attack a round. */
export const QUICKENING: Partial<Record<Caste, number[]>> = {
  Monk: [4, 7, 11, 15, 19, 23],
  Fighter: [5, 10, 15, 20],
  Archer: [5, 11, 17, 22],
  Crusader: [6, 12, 18, 24],
};

export const attacksInTwoRounds = (caste: Caste, level: number): number =>
  2 + (QUICKENING[caste] ?? []).filter((from) => from <= level).length;

/** `3/2`, `2/1` */
export function attackRate(caste: Caste, level: number): string {
  const attacks = attacksInTwoRounds(caste, level);
  return attacks % 2 ? `${attacks}/2` : `${attacks / 2}/1`;
}

export interface Casting {
  /** The first level that brings selection points. */
  from: number;
  points: number;
  attribute: 'knowledge' | 'judgement';
}

export const CASTING: Partial<Record<Caste, Casting>> = {
  Crusader: { from: 7, points: 2, attribute: 'judgement' },
  Priest: { from: 1, points: 3, attribute: 'judgement' },
  Sorcerer: { from: 1, points: 3, attribute: 'knowledge' },
  Enchanter: { from: 1, points: 3, attribute: 'knowledge' },
};

const SPELL_COSTS = [1, 3, 6, 10, 18, 28, 40];

export const costOfSpell = (level: number): number => SPELL_COSTS[level - 1] ?? 0;

/** The level from which a caste turns, as a Priest of level 1. */
export const TURNS_FROM: Partial<Record<Caste, number>> = { Priest: 1, Crusader: 4 };

/** The castes that gain from Brawn above `BRAWN_LIMIT`. */
export const BRAWNY: Caste[] = ['Fighter', 'Archer', 'Crusader'];
export const BRAWN_LIMIT = 18;
