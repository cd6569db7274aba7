// A second reading of every table. The expected values are typed from the printed tables, in a different shape from the data.
import { describe, expect, test } from 'vitest';
import { span } from '../parts';
import { agilityArmor, brawnRow } from './data/attributes';
import { attackRate, costOfLevel, costOfSpell } from './data/castes';
import { ARMOR, WEAPONS } from './data/gear';
import { raceFigure } from './data/races';
import { CASTES } from './hero';
import { SAVES, SPECIAL_ACTIONS } from './vocabulary';

describe('races', () => {
  test.each([
    ['Human', [0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0]],
    ['Shadow Elf', [2, 5, 10, 5, 2, 3], [35, -10, -5, 5, -5, 5, 10]],
    ['Elf', [2, 0, 10, -3, -5, 3], [45, -5, -10, -5, -5, 10, 5]],
    ['Orc', [-2, 3, -5, 8, 5, -5], [-15, 5, 10, 10, 10, -5, -5]],
    ['Furfoot', [2, 0, 5, 3, 1, 10], [10, -5, 10, 0, 5, -10, -5]],
    ['Gnome', [-3, 4, 5, 0, 0, -3], [5, 5, 5, 0, 5, 15, 5]],
    ['Dwarf', [-4, 5, 15, 0, 0, -5], [15, 10, 5, 10, 15, -5, 10]],
    ['Half Elf', [1, 0, 2, 0, 0, 1], [25, -5, -10, -5, 0, 0, 0]],
    ['Half Orc', [-1, 2, -2, 4, 2, -2], [-10, 5, 5, 5, 5, -5, -5]],
  ])('%s', (race, actions, saves) => {
    expect(SPECIAL_ACTIONS.map((check) => raceFigure(race, check))).toEqual(actions);
    expect(SAVES.map((check) => raceFigure(race, check))).toEqual(saves);
  });
});

describe('Victory Points', () => {
  const castes = ['Fighter', 'Archer', 'Crusader', 'Monk', 'Rogue', 'Sorcerer', 'Priest', 'Enchanter'];
  const last = [950_000, 775_000, 999_999, 900_000, 650_000, 999_999, 999_999, 999_999];
  test.each([
    [1, [0, 0, 0, 0, 0, 0, 0, 0]],
    [2, [3000, 2000, 4750, 3250, 1550, 3500, 3500, 5500]],
    [3, [4000, 3250, 6750, 4500, 2750, 6500, 6500, 9500]],
    [4, [6000, 5500, 9500, 7250, 4500, 12_500, 10_000, 20_000]],
    [5, [10_000, 10_000, 16_000, 12_500, 8000, 25_500, 17_000, 45_500]],
    [6, [17_000, 20_000, 25_000, 25_000, 12_000, 42_000, 24_500, 100_000]],
    [7, [35_000, 30_000, 50_000, 50_000, 22_500, 85_000, 37_500, 200_000]],
    [8, [55_000, 45_000, 80_000, 100_000, 35_000, 150_000, 75_000, 300_000]],
    [9, [125_000, 85_000, 175_000, 150_000, 50_000, 250_000, 120_000, 400_000]],
    [10, [225_000, 150_000, 350_000, 150_000, 75_000, 350_000, 200_000, 500_000]],
    [11, [350_000, 225_000, 450_000, 200_000, 100_000, 450_000, 300_000, 700_000]],
    [12, [450_000, 325_000, 550_000, 250_000, 150_000, 600_000, 450_000, 900_000]],
    [13, [550_000, 400_000, 650_000, 300_000, 200_000, 750_000, 600_000, 999_999]],
    [14, [650_000, 475_000, 750_000, 350_000, 250_000, 900_000, 800_000, 999_999]],
    [15, [750_000, 575_000, 800_000, 400_000, 325_000, 999_999, 999_999, 999_999]],
    [16, [850_000, 675_000, 900_000, 600_000, 400_000, 999_999, 999_999, 999_999]],
    [17, last],
    [18, last],
    [40, last],
  ])('level %i', (level, costs) => {
    expect(castes.map((caste) => costOfLevel(caste, level))).toEqual(costs);
  });
});

test('spell costs', () => {
  expect(span(1, 7).map(costOfSpell)).toEqual([1, 3, 6, 10, 18, 28, 40]);
});

test('Brawn from 1 to 30', () => {
  const middle = Array(9).fill(0);
  const rows = span(1, 30).map(brawnRow);
  expect(rows.map(([toHit]) => toHit)).toEqual([
    -20,
    -20,
    -20,
    -15,
    -10,
    -5,
    ...middle,
    5,
    5,
    10,
    10,
    15,
    15,
    20,
    20,
    25,
    25,
    ...Array(5).fill(25),
  ]);
  expect(rows.map(([, damage]) => damage)).toEqual([
    -1,
    -1,
    -1,
    -1,
    0,
    0,
    ...middle,
    ...span(1, 10),
    ...Array(5).fill(10),
  ]);
});

test('Agility from 1 to 24', () => {
  expect(span(1, 24).map(agilityArmor)).toEqual([
    -10,
    -8,
    -6,
    -4,
    -2,
    ...Array(9).fill(0),
    2,
    4,
    6,
    8,
    10,
    12,
    14,
    16,
    18,
    20,
  ]);
});

describe('attacks per round, levels 1 to 25', () => {
  test.each([
    ['Monk', '1/1 1/1 1/1 3/2 3/2 3/2 2/1 2/1 2/1 2/1 5/2 5/2 5/2 5/2 3/1 3/1 3/1 3/1 7/2 7/2 7/2 7/2 4/1 4/1 4/1'],
    ['Fighter', '1/1 1/1 1/1 1/1 3/2 3/2 3/2 3/2 3/2 2/1 2/1 2/1 2/1 2/1 5/2 5/2 5/2 5/2 5/2 3/1 3/1 3/1 3/1 3/1 3/1'],
    ['Archer', '1/1 1/1 1/1 1/1 3/2 3/2 3/2 3/2 3/2 3/2 2/1 2/1 2/1 2/1 2/1 2/1 5/2 5/2 5/2 5/2 5/2 3/1 3/1 3/1 3/1'],
    ['Crusader', '1/1 1/1 1/1 1/1 1/1 3/2 3/2 3/2 3/2 3/2 3/2 2/1 2/1 2/1 2/1 2/1 2/1 5/2 5/2 5/2 5/2 5/2 5/2 3/1 3/1'],
    ...['Rogue', 'Sorcerer', 'Priest', 'Enchanter'].map((caste) => [caste, Array(25).fill('1/1').join(' ')]),
  ])('%s', (caste, rates) => {
    expect(span(1, 25).map((level) => attackRate(caste, level))).toEqual(rates.split(' '));
  });
});

/** A caste's initial where it is permitted, in the order Fighter, Archer, Crusader, Monk, Rogue, Sorcerer, Priest, Enchanter. */
const mask = ({ castes }) => CASTES.map((caste) => (castes.includes(caste) ? caste[0] : '.')).join('');

test('armor', () => {
  expect(
    ARMOR.map((piece) => [piece.name, piece.rating, piece.slot, piece.varies ? `${mask(piece)} varies` : mask(piece)]),
  ).toEqual([
    ['Robe', 3, 'Body', 'FACMRSPE varies'],
    ['Padded', 6, 'Body', 'FAC.R.PE'],
    ['Leather', 9, 'Body', 'FAC.R.P.'],
    ['Chain', 15, 'Body', 'FAC...P.'],
    ['Banded', 21, 'Body', 'F.C...P.'],
    ['Plate', 27, 'Body', 'F.C...P.'],
    ['Soft Gloves', 1, 'Hands', 'FACMRSPE varies'],
    ['Hard Gloves', 2, 'Hands', 'FACMRSPE varies'],
    ['Steel Helm', 3, 'Head', 'FAC...P.'],
    ['Leather Helm', 2, 'Head', 'FAC...P.'],
    ['Cap', 1, 'Head', '.....S.E'],
    ['Shield', 6, 'Shield', 'FAC...P.'],
    ['Cloak', 2, 'Cloak', 'FACMRSPE varies'],
    ['Gauntlets', 2, 'Hands', '...M.S.E'],
    ['Soft Boots', 1, 'Feet', 'FACMRSPE varies'],
    ['Hard Boots', 2, 'Feet', 'FACMRSPE varies'],
  ]);
});

const weaponRows = (missile) =>
  WEAPONS.filter((weapon) => weapon.missile === missile).map((weapon) => [
    weapon.name,
    weapon.listedSides ?? weapon.sides,
    weapon.hands,
    mask(weapon),
  ]);

test('melee weapons', () => {
  expect(weaponRows(false)).toEqual([
    ['Battle Axe', 12, 2, 'F.C.....'],
    ['Pike Axe', 12, 2, 'F.C.....'],
    ['Stone Axe', 7, 1, 'F.C.....'],
    ['War Axe', 8, 1, 'FACM....'],
    ['Club', 6, 1, 'FAC...P.'],
    ['Dagger', 4, 1, 'FACMRS.E'],
    ['Dart', 2, 1, 'FA.MRS.E'],
    ['Flail', 8, 1, 'FAC...P.'],
    ['Halberd', 14, 2, 'F.C.....'],
    ['Battle Hammer', 8, 1, 'F.C...P.'],
    ['Stone Hammer', 7, 1, 'F.C...P.'],
    ['War Hammer', 8, 1, 'F.....P.'],
    ['Jo Stick', 6, 2, 'F..M....'],
    ['Mace', 6, 1, 'FAC...P.'],
    ['Morning Star', 8, 1, 'FAC.....'],
    ['Nunchucka', 6, 1, 'FA.M....'],
    ['Spear', 8, 2, 'FACM....'],
    ['Staff', 6, 2, 'FACMRSPE'],
    ['Quarter Staff', 5, 2, 'FACMRSPE'],
    ['Broad Sword', 8, 1, 'FAC.....'],
    ['Long Sword', 10, 1, 'FAC.....'],
    ['Scimitar', 8, 1, 'FACMR..E'],
    ['Tip Sword', 12, 1, 'FACM....'],
    ['Two-Handed Sword', 12, 2, 'F.C.....'],
    ['Short Sword', 6, 1, 'FACMR..E'],
  ]);
});

test('missile weapons', () => {
  expect(weaponRows(true)).toEqual([
    ['Bow', 6, 2, 'FA......'],
    ['Cross Bow', 6, 2, 'FA..R...'],
    ['Throwing Axe', 6, 1, 'FA.MR...'],
    ['Throwing Dagger', 4, 1, 'FA.MR...'],
    ['Throwing Hammer', 6, 1, 'F.....P.'],
    ['Throwing Star', 6, 1, 'F..M....'],
  ]);
});
