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

const adjustment = (amount: number): string => (amount ? signed(amount) : '0');

export function raceTable(caption: string, checks: readonly Check[], races: readonly Race[]): Table {
  const rows = checks.map((check) => [check, ...races.map((race) => adjustment(raceFigure(race, check)))]);
  return { caption, columns: ['Roll', ...races], rows };
}

export function victoryTable(castes: readonly Caste[]): Table {
  const costs = (level: number): string[] => castes.map((caste) => grouped(costOfLevel(caste, level)));
  const rows = span(1, 18).map((level) => [level < 18 ? level : '18+', ...costs(level)]);
  return { caption: 'Victory Points for each level', columns: ['Level', ...castes], rows };
}

export function spellCostTable(): Table {
  const rows = span(...SPELL_LEVEL).map((level) => [level, costOfSpell(level)]);
  return { caption: 'Points to learn a spell', columns: ['Spell level', 'Points'], rows };
}

export function castingTable(): Table {
  const rows = Object.entries(CASTING).map(([caste, each]) => [caste, each.from, each.points, LABELS[each.attribute]]);
  return { caption: 'Selection points by caste', columns: ['Caste', 'From level', 'Points', 'Attribute'], rows };
}

export function brawnTable(): Table {
  const rows = [...span(3, 7), ...span(16, 25)].map((brawn) => {
    const [toHit, damage] = brawnRow(brawn);
    return [brawn === 7 ? '7–15' : brawn, `${adjustment(toHit)}%`, adjustment(damage)];
  });
  return { caption: 'Brawn adjustments', columns: ['Brawn', 'To hit', 'Damage'], rows };
}

export const wearersText = (piece: Armor): string => `${castesText(piece)}${piece.varies ? ' (varies by type)' : ''}`;

export function armorTable(): Table {
  const rows = ARMOR.map((piece) => [piece.id, signed(piece.rating), wearersText(piece)]);
  return { caption: 'Armor', columns: ['Armor', 'Rating', 'Castes'], rows };
}

export function agilityTable(): Table {
  const scores = [...span(1, 6), ...span(15, 22)];
  const rows = scores.map((agility) => [agility === 6 ? '6–14' : agility, adjustment(agilityArmor(agility))]);
  return { caption: 'Armor rating from Agility', columns: ['Agility', 'Rating'], rows };
}

export function attacksTable(): Table {
  const castes = Object.keys(QUICKENING) as Caste[];
  const rows = span(1, 24).map((level) => [level, ...castes.map((caste) => attackRate(caste, level))]);
  return { caption: 'Attacks per round', columns: ['Level', ...castes], rows };
}

export function weaponTable(missile: boolean): Table {
  const weapons = WEAPONS.filter((weapon) => weapon.missile === missile);
  const rows = weapons.map((weapon) => [weapon.id, damageText(weapon), weapon.hands, castesText(weapon)]);
  const caption = missile ? 'Missile weapons' : 'Melee weapons';
  return { caption, columns: ['Weapon', 'Damage', 'Hands', 'Castes'], rows };
}

export function turningTable(): Table {
  const toughnesses = [1, 2, 4, 8, 12, 16];
  const chance = (level: number, toughness: number): string =>
    `${turningChance({ caste: 'Priest', level, turnMargin: 0 }, toughness).needs}%`;
  const rows = span(1, 12).map((level) => [level, ...toughnesses.map((toughness) => chance(level, toughness))]);
  const columns = ['Level', ...toughnesses.map(String)];
  return { caption: 'A Priest’s chance, by the creature’s toughness', columns, rows };
}
