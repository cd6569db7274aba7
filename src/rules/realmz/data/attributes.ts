import { clamp } from '../../basics';

type BrawnRow = readonly [toHit: number, damage: number];

const BRAWN: Record<number, BrawnRow> = {
  3: [-20, -1],
  4: [-15, -1],
  5: [-10, 0],
  6: [-5, 0],
  16: [5, 1],
  17: [5, 2],
  18: [10, 3],
  19: [10, 4],
  20: [15, 5],
  21: [15, 6],
  22: [20, 7],
  23: [20, 8],
  24: [25, 9],
  25: [25, 10],
};

export const brawnRow = (brawn: number): BrawnRow => BRAWN[clamp(brawn, 3, 25)] ?? [0, 0];

/** Two points of armor rating for each point of Agility outside 6 to 14. */
export const agilityArmor = (agility: number): number => 2 * (agility - clamp(agility, 6, 14));
