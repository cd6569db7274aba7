// Derived numbers, each as the labelled parts that add up to it.
import { type Part, sum, totalOf } from '../basics';
import { agilityArmor, brawnRow } from './data/attributes';
import { attacksInTwoRounds, BRAWN_LIMIT, BRAWNY, CASTING, costOfLevel, costOfSpell } from './data/castes';
import { ARMOR, type Armor, WEAPONS, type Weapon } from './data/gear';
import { RANGES, type RealmzHero } from './hero';
import { LABELS } from './vocabulary';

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
