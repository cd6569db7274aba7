import type { Range } from '../basics';
import type { Figure } from './hero';

export const ATTRIBUTES = ['brawn', 'knowledge', 'judgement', 'agility', 'vitality', 'luck'] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const SPECIAL_ACTIONS = [
  'Sneak Attack',
  'Acrobatic Act',
  'Detect Secret',
  'Detect Trap',
  'Disarm Trap',
  'Pick Lock',
] as const;
export const SAVES = ['Charm', 'Heat', 'Cold', 'Electric', 'Chemical', 'Mental', 'Magic'] as const;
export type SpecialAction = (typeof SPECIAL_ACTIONS)[number];
export type Save = (typeof SAVES)[number];
export type Check = SpecialAction | Save;

export const isSave = (check: Check): check is Save => SAVES.includes(check as Save);

export const LABELS: Record<Figure, string> = {
  level: 'Level',
  victory: 'Victory Points',
  stamina: 'Stamina',
  damage: 'Damage taken',
  round: 'Round',
  brawn: 'Brawn',
  knowledge: 'Knowledge',
  judgement: 'Judgement',
  agility: 'Agility',
  vitality: 'Vitality',
  luck: 'Luck',
  hitBase: 'Base chance to hit',
  hitFloor: 'Least chance to hit',
  hitBonus: 'Bonus to hit',
  damageBonus: 'Damage bonus',
  armorBonus: 'Armor bonus',
  pointsBonus: 'Bonus points',
  turnMargin: 'Margin to turn',
};

/** Figures taken from the later version. Each hero starts with them, and can edit them. */
export const BORROWED = { hitBase: 50, hitFloor: 5, turnMargin: 30 };
export const SAVE_BASE = 50;

export const PERCENTILE = 100;

export const AMOUNT: Range = [1, 9999];
export const HARM: Range = [0, 9999];
export const AWARD: Range = [1, 9_999_999];

export const TOUGHNESS: Range = [0, 200];
export const GROUP_SIZE: Range = [1, 20];
export const GROUPS: Range = [1, 6];
