import { RACES, type Race } from '../hero';
import { type Check, isSave } from '../vocabulary';

// The two tables lost their headings' alignment, and order the elves and orcs differently. Special actions follow `RACES`.
const SAVE_COLUMNS: Race[] = ['Human', 'Shadow Elf', 'Half Elf', 'Half Orc', 'Furfoot', 'Gnome', 'Dwarf', 'Elf', 'Orc'];

const ROWS: Record<Check, number[]> = {
  'Sneak Attack': [0, 2, 2, -2, 2, -3, -4, 1, -1],
  'Acrobatic Act': [0, 5, 0, 3, 0, 4, 5, 0, 2],
  'Detect Secret': [0, 10, 10, -5, 5, 5, 15, 2, -2],
  'Detect Trap': [0, 5, -3, 8, 3, 0, 0, 0, 4],
  'Disarm Trap': [0, 2, -5, 5, 1, 0, 0, 0, 2],
  'Pick Lock': [0, 3, 3, -5, 10, -3, -5, 1, -2],
  Charm: [0, 35, 25, -10, 10, 5, 15, 45, -15],
  Heat: [0, -10, -5, 5, -5, 5, 10, -5, 5],
  Cold: [0, -5, -10, 5, 10, 5, 5, -10, 10],
  Electric: [0, 5, -5, 5, 0, 0, 10, -5, 10],
  Chemical: [0, -5, 0, 5, 5, 5, 15, -5, 10],
  Mental: [0, 5, 0, -5, -10, 15, -5, 10, -5],
  Magic: [0, 10, 0, -5, -5, 5, 10, 5, -5],
};

export const raceFigure = (race: Race, check: Check): number =>
  ROWS[check][(isSave(check) ? SAVE_COLUMNS : RACES).indexOf(race)] ?? 0;

/** Whether it is an inference that a column of the table is this race's. */
export const isInferred = (race: Race, check: Check): boolean =>
  race === 'Shadow Elf' ? isSave(check) : /Elf|Orc/.test(race);
