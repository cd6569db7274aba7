import type { Range } from '../../basics';

export const ATTRIBUTES = ['STR', 'CON', 'DEX', 'INT', 'AGI', 'CHA'] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

/** What gear and effects can change: never HP or mana. */
export const MODIFIABLE = [...ATTRIBUTES, 'ATT', 'DEF', 'Move'] as const;
export type Modifiable = (typeof MODIFIABLE)[number];

export const STATS = ['HP', 'Mana', ...MODIFIABLE] as const;
export type Stat = (typeof STATS)[number];

export type Modifiers = Partial<Record<Modifiable, number>>;
export type StatChanges = Partial<Record<Stat, number>>;

export const AILMENTS = ['poison', 'disease'] as const;
export type Ailment = (typeof AILMENTS)[number];
export const AFFLICTED: Record<Ailment, string> = { poison: 'poisoned', disease: 'diseased' };

/** Charm, Confuse and Tremor are listed in the order that Next turn rolls them. */
export const CONDITIONS = [
  'charmed',
  'confused',
  'prone',
  'asleep',
  'paralyzed',
  'webbed',
  'silenced',
  'stilled',
  'hurried',
] as const;
export type ConditionId = (typeof CONDITIONS)[number];

export const SCHOOLS = ['Clerical', 'Thaumaturgical', 'Bard'] as const;
export type School = (typeof SCHOOLS)[number];

export const ALIGNMENTS = ['good', 'neutral', 'evil'] as const;
export type Alignment = (typeof ALIGNMENTS)[number];

export const GRADES = ['A', 'B', 'C'] as const;
export type Grade = (typeof GRADES)[number];

export const SLOTS = ['weapon', 'body', 'helm', 'shield', 'amulet'] as const;
export type Slot = (typeof SLOTS)[number];

export const REACHES = ['adjacent', 'diagonal', 'ranged'] as const;

/** The squares that a power covers (ruling 60). A `burst` is placed, and `around` is a burst on its user. */
export const AREAS = ['burst', 'around', 'line', 'rectangle', 'joined', 'ground'] as const;
export type Area = (typeof AREAS)[number];

/** What an effect makes of the squares that it stands on (ruling 61). A `wall` acts on whoever enters it. */
export const ZONES = ['wall', 'ice', 'bridge', 'sanctuary', 'no-magic'] as const;
export type ZoneKind = (typeof ZONES)[number];

export const FOE_TYPES = ['Humanoid', 'Animal', 'Undead'] as const;
export const SPELL_TABLES = ['minor-summoning', 'major-summoning', 'confuse'] as const;
export type SpellTableId = (typeof SPELL_TABLES)[number];

/** A hero's own colour, which no rule reads. */
export const COLOURS = ['crimson', 'ember', 'gold', 'moss', 'jade', 'teal', 'sky', 'steel', 'violet', 'rose'] as const;
export type Colour = (typeof COLOURS)[number];

export const TASKS = ['search', 'lock', 'trap'] as const;
export type TaskId = (typeof TASKS)[number];

/** How a check went. `fumbled` is a critical failure. */
export const VERDICTS = ['passed', 'failed', 'fumbled'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** The spells and items that act on a dungeon. */
export const SENSES = [
  'detect-traps',
  'untrap',
  'holy-vision',
  'mage-sight',
  'scry',
  'wizard-eye',
  'detect-magic',
  're-appear',
  'apportation',
  'foretell-future',
  'elixir-of-beastspeak',
] as const;
export type Sense = (typeof SENSES)[number];

export type Activity = 'attack' | 'move' | 'cast';

export const RANGES = {
  level: [1, 99],
  spellLevel: [1, 8],
  purse: [0, 9_999_999],
  amount: [1, 999],
  pool: [0, 999],
  hitPoints: [1, 999],
  stat: [-99, 99],
  turns: [0, 99],
} as const satisfies Record<string, Range>;

export const rangeOfStat = (stat: Stat): Range =>
  stat === 'HP' ? RANGES.hitPoints : stat === 'Mana' ? RANGES.pool : RANGES.stat;

export const MOST_EFFECTS = 50;
export const MOST_GEAR = 200;
export const MOST_COMBATANTS = 100;

/** The die that checks and casting roll, and the one that movement does. */
export const CHECK_DIE = 12;
export const CASTING_DIE = 20;
export const MOVE_DIE = 8;

/** The entries of a partial table of stats, in the sheet's order, without the zeroes. */
export const changesIn = (changes: StatChanges = {}): [Stat, number][] =>
  STATS.flatMap((stat): [Stat, number][] => (changes[stat] ? [[stat, changes[stat]]] : []));

/** Stands for any creature that this phone knows nothing of. */
export const ELSEWHERE = 'elsewhere';

/** How the id of a roll for a move begins. */
export const MOVE_ROLL = 'move';
