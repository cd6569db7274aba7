// Derived numbers, each as the labelled parts that add up to it.

import { clamp, explain, type Part, sum, totalOf } from '../basics';
import { agilityArmor, brawnRow } from './data/attributes';
import { attacksInTwoRounds, BRAWN_LIMIT, BRAWNY, CASTING, costOfLevel, costOfSpell, TURNS_FROM } from './data/castes';
import { ARMOR, type Armor, WEAPONS, type Weapon } from './data/gear';
import { raceFigure } from './data/races';
import { RANGES, type RealmzHero } from './hero';
import { type Check, isSave, LABELS, PERCENTILE, SAVE_BASE } from './vocabulary';

/** A part that is left out of the working while it is 0. */
export const extra = (label: string, amount: number): Part[] => (amount ? [{ label, amount }] : []);

/** Worded so that it cannot be read as the score itself: Brawn 21 gives `Brawn bonus 6`. */
const effectOf = (label: string, amount: number): Part => ({
  label: `${label} ${amount < 0 ? 'penalty' : 'bonus'}`,
  amount,
});

export const staminaLeft = (hero: RealmzHero): number => Math.max(0, hero.stamina - hero.damage);

export const weaponOf = (hero: RealmzHero): Weapon | undefined => WEAPONS.find(({ id }) => id === hero.weapon);

export const armorOn = (hero: RealmzHero): Armor[] => ARMOR.filter(({ id }) => hero.worn.includes(id));

function brawnPart({ brawn, caste }: RealmzHero, column: 0 | 1): Part {
  const limited = brawn > BRAWN_LIMIT && !BRAWNY.includes(caste);
  return effectOf(limited ? 'Caste-limited Brawn' : 'Brawn', brawnRow(limited ? BRAWN_LIMIT : brawn)[column]);
}

export const toHitParts = (hero: RealmzHero): Part[] => [brawnPart(hero, 0), ...extra('By hand', hero.hitBonus)];

export const damageParts = (hero: RealmzHero): Part[] => [
  weaponOf(hero)?.missile ? { label: 'Brawn bonus (melee only)', amount: 0 } : brawnPart(hero, 1),
  ...extra('By hand', hero.damageBonus),
];

export const armorParts = (hero: RealmzHero): Part[] => [
  ...armorOn(hero).map(({ name, rating }) => ({ label: name, amount: rating })),
  effectOf('Agility', agilityArmor(hero.agility)),
  ...extra('By hand', hero.armorBonus),
];

/** An uneven rate gives its smaller number in odd rounds. */
export const attacksThisRound = ({ caste, level, round }: RealmzHero): number =>
  (round % 2 ? Math.floor : Math.ceil)(attacksInTwoRounds(caste, level) / 2);

export const nextLevelCost = ({ caste, level }: RealmzHero): number | undefined =>
  level < RANGES.level[1] ? costOfLevel(caste, level + 1) : undefined;

export function selectionParts(hero: RealmzHero): Part[] {
  const casting = CASTING[hero.caste];
  const bonus = extra('By hand', hero.pointsBonus);
  if (!casting) return [{ label: hero.caste, amount: 0 }, ...bonus];
  const levels = Math.max(0, hero.level - casting.from + 1);
  return [
    { label: hero.caste, amount: levels * casting.points },
    ...extra(`${LABELS[casting.attribute]} bonus`, levels * Math.max(0, hero[casting.attribute] - 15)),
    ...extra('Level bonus', (levels * (levels - 1)) / 2),
    ...bonus,
  ];
}

/** Below 0 when an edit has taken away points that were already spent. */
export const pointsLeft = (hero: RealmzHero): number =>
  totalOf(selectionParts(hero)) - sum(hero.spells.map(({ level }) => costOfSpell(level)));

// What each d100 needs. The buttons show these, and the rules roll against them.

export interface Chance {
  /** The highest roll that succeeds, which is also the chance in percent. */
  needs: number;
  working: string;
}

function chanceOf(parts: Part[], modifier: number, least = 0): Chance {
  const all = [...parts, ...extra('Modifier', modifier)];
  const needs = clamp(totalOf(all), least, PERCENTILE);
  return { needs, working: explain(all) + (needs === totalOf(all) ? '' : `, held to ${needs}`) };
}

export const chanceText = ({ needs }: Chance): string => `${needs} or less · ${needs}%`;

/** A special action has no base until the player enters one. */
export function termsOf(hero: RealmzHero, check: Check): { base?: number; racial: number } {
  const entered = hero.checks.find((each) => each.check === check);
  return {
    base: entered?.base ?? (isSave(check) ? SAVE_BASE : undefined),
    racial: entered?.racial ?? raceFigure(hero.race, check),
  };
}

export function checkChance(hero: RealmzHero, check: Check, modifier = 0): Chance {
  const { base = 0, racial } = termsOf(hero, check);
  const label = racial === raceFigure(hero.race, check) ? hero.race : `${hero.race} (edited)`;
  const own = { label: 'Base', amount: base };
  return chanceOf([own, { label, amount: racial }], modifier);
}

export function hitChance(hero: RealmzHero, foeArmor: number, modifier = 0): Chance {
  const parts = [{ label: 'Base', amount: hero.hitBase }, ...toHitParts(hero), ...extra('Armor', -foeArmor)];
  return chanceOf(parts, modifier, hero.hitFloor);
}

type Turner = Pick<RealmzHero, 'caste' | 'level' | 'turnMargin'>;

/** The level of Priest that this hero turns as; 0 for one who cannot turn. */
export const turningLevel = ({ caste, level }: Turner): number =>
  Math.max(0, level + 1 - (TURNS_FROM[caste] ?? Number.POSITIVE_INFINITY));

/** A roll of `turns` or less wins the creature over; any other success destroys it. */
export function turningChance(hero: Turner, toughness: number, modifier = 0): Chance & { turns: number } {
  const parts = [
    { label: 'Base', amount: 10 },
    { label: 'Level bonus', amount: 10 * turningLevel(hero) },
    ...extra('Toughness penalty', -5 * toughness),
  ];
  const chance = chanceOf(parts, modifier);
  return { ...chance, turns: Math.max(0, chance.needs - hero.turnMargin) };
}
