// The tables as Lookup shows them, drawn from the data that the rules read.
import { grouped, signed, span } from '../basics';
import type { Table } from '../reference/entry';
import { agilityArmor, brawnRow } from './data/attributes';
import { attackRate, CASTING, costOfLevel, costOfSpell, QUICKENING } from './data/castes';
import { ARMOR, type Armor, WEAPONS } from './data/gear';
import { raceFigure } from './data/races';
import { turningChance } from './figures';
import { castesText, damageText } from './gear';
import { type Caste, type Race, SPELL_LEVEL } from './hero';
import { type Check, LABELS } from './vocabulary';

const table = (caption: string, columns: Table['columns'], rows: Table['rows']): Table => ({ caption, columns, rows });

const adjustment = (amount: number): string => (amount ? signed(amount) : '0');

export const raceTable = (caption: string, checks: readonly Check[], races: readonly Race[]): Table =>
  table(
    caption,
    ['Roll', ...races],
    checks.map((check) => [check, ...races.map((race) => adjustment(raceFigure(race, check)))]),
  );

export const victoryTable = (castes: readonly Caste[]): Table =>
  table(
    'Victory Points for each level',
    ['Level', ...castes],
    span(1, 18).map((level) => [
      level < 18 ? level : '18+',
      ...castes.map((caste) => grouped(costOfLevel(caste, level))),
    ]),
  );

export const spellCostTable = (): Table =>
  table(
    'Points to learn a spell',
    ['Spell level', 'Points'],
    span(...SPELL_LEVEL).map((level) => [level, costOfSpell(level)]),
  );

export const castingTable = (): Table =>
  table(
    'Selection points by caste',
    ['Caste', 'From level', 'Points', 'Attribute'],
    Object.entries(CASTING).map(([caste, { from, points, attribute }]) => [caste, from, points, LABELS[attribute]]),
  );

export const brawnTable = (): Table =>
  table(
    'Brawn adjustments',
    ['Brawn', 'To hit', 'Damage'],
    [...span(3, 7), ...span(16, 25)].map((brawn) => {
      const [toHit, damage] = brawnRow(brawn);
      return [brawn === 7 ? '7–15' : brawn, `${adjustment(toHit)}%`, adjustment(damage)];
    }),
  );

export const wearersText = (piece: Armor): string => `${castesText(piece)}${piece.varies ? ' (varies by type)' : ''}`;

export const armorTable = (): Table =>
  table(
    'Armor',
    ['Armor', 'Rating', 'Castes'],
    ARMOR.map((piece) => [piece.id, signed(piece.rating), wearersText(piece)]),
  );

export const agilityTable = (): Table =>
  table(
    'Armor rating from Agility',
    ['Agility', 'Rating'],
    [...span(1, 6), ...span(15, 22)].map((agility) => [
      agility === 6 ? '6–14' : agility,
      adjustment(agilityArmor(agility)),
    ]),
  );

export function attacksTable(): Table {
  const castes = Object.keys(QUICKENING) as Caste[];
  const rows = span(1, 24).map((level) => [level, ...castes.map((caste) => attackRate(caste, level))]);
  return table('Attacks per round', ['Level', ...castes], rows);
}

export const weaponTable = (missile: boolean): Table =>
  table(
    missile ? 'Missile weapons' : 'Melee weapons',
    ['Weapon', 'Damage', 'Hands', 'Castes'],
    WEAPONS.filter((weapon) => weapon.missile === missile).map((weapon) => [
      weapon.id,
      damageText(weapon),
      weapon.hands,
      castesText(weapon),
    ]),
  );

export function turningTable(): Table {
  const toughnesses = [1, 2, 4, 8, 12, 16];
  const rows = span(1, 12).map((level) => [
    level,
    ...toughnesses.map((toughness) => `${turningChance({ caste: 'Priest', level, turnMargin: 0 }, toughness).needs}%`),
  ]);
  return table('A Priest’s chance, by the creature’s toughness', ['Level', ...toughnesses.map(String)], rows);
}
