// Part of the first screen's download, so it imports no tables.
import * as v from 'valibot';
import { identifier, list, name, notes, type Range, whole } from '../basics';

export const CASTES = ['Fighter', 'Archer', 'Crusader', 'Monk', 'Rogue', 'Sorcerer', 'Priest', 'Enchanter'] as const;
export const RACES = [
  'Human',
  'Shadow Elf',
  'Elf',
  'Orc',
  'Furfoot',
  'Gnome',
  'Dwarf',
  'Half Elf',
  'Half Orc',
] as const;
export type Caste = (typeof CASTES)[number];
export type Race = (typeof RACES)[number];

const SCORE: Range = [1, 30];
export const CHANCE: Range = [0, 100];
export const ADJUSTMENT: Range = [-100, 100];
export const SPELL_LEVEL: Range = [1, 7];
export const MOST_SPELLS = 200;
export const FOE_ARMOR: Range = [-200, 200];
export const MOST_THINGS = 200;
export const THING_COUNT: Range = [1, 9_999_999];

/** Every plain number that a hero stores. */
export const RANGES = {
  level: [1, 99],
  victory: [0, 9_999_999],
  stamina: [1, 9999],
  damage: [0, 9999],
  round: [1, 999],
  brawn: SCORE,
  knowledge: SCORE,
  judgement: SCORE,
  agility: SCORE,
  vitality: SCORE,
  luck: SCORE,
  hitBase: CHANCE,
  hitFloor: CHANCE,
  hitBonus: ADJUSTMENT,
  damageBonus: ADJUSTMENT,
  armorBonus: ADJUSTMENT,
  pointsBonus: [-999, 999],
  turnMargin: CHANCE,
} as const satisfies Record<string, Range>;
export type Figure = keyof typeof RANGES;

const figures = Object.fromEntries(Object.entries(RANGES).map(([key, range]) => [key, whole(range)]));

export const realmzHeroSchema = v.object({
  name,
  notes,
  caste: v.picklist(CASTES),
  race: v.picklist(RACES),
  ...(figures as Record<Figure, v.GenericSchema<number>>),
  /** What the player entered for a special action or a save. Without `racial`, the race's own figure applies. */
  checks: list(v.object({ check: identifier, base: whole(CHANCE), racial: v.optional(whole(ADJUSTMENT)) }), 40),
  weapon: v.optional(identifier),
  worn: list(identifier, 40),
  spells: list(v.object({ name, level: whole(SPELL_LEVEL) }), MOST_SPELLS),
  /** The armor rating of whatever the hero is attacking in this battle. */
  foeArmor: v.optional(whole(FOE_ARMOR)),
  pack: v.optional(list(v.object({ name, count: whole(THING_COUNT) }), MOST_THINGS)),
});
export type RealmzHero = v.InferOutput<typeof realmzHeroSchema>;

export const summaryOfRealmz = ({ race, caste, level }: RealmzHero): string => `${race} ${caste} · level ${level}`;
