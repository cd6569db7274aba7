import { ALIGNMENTS, type Alignment, type Attribute, type Grade, type School, type StatChanges } from '../model';

export interface HeroClass {
  name: string;
  /** A new hero has the first. */
  alignments: readonly Alignment[];
  /** ATT and DEF are the hero's own, before gear. */
  stats: Record<Attribute | 'HP' | 'ATT' | 'DEF', number>;
  /** The highest grade of gear that it may use. */
  grade: Grade;
  /** The first weapon starts in hand. */
  gear: readonly string[];
  abilities: readonly string[];
  /** `only` lists the spells of one who does not know the whole school. */
  magic?: { school: School; mana: number; roll?: string; only?: readonly string[] };
  /** A mercenary's fee for one quest. Players cannot pick such a class. */
  fee?: number;
  /** It is not in the book (ruling 56). */
  ours?: boolean;
}

export const classes: Record<string, HeroClass> = {
  barbarian: {
    name: 'Barbarian',
    alignments: ALIGNMENTS,
    stats: { HP: 8, STR: 8, CON: 7, DEX: 4, INT: 4, AGI: 5, CHA: 4, ATT: 1, DEF: 1 },
    grade: 'C',
    gear: ['shortsword'],
    abilities: ['all-out-attack', 'battle-rage'],
  },
  knight: {
    name: 'Knight',
    alignments: ['good', 'neutral'],
    stats: { HP: 7, STR: 7, CON: 6, DEX: 5, INT: 5, AGI: 5, CHA: 7, ATT: 1, DEF: 1 },
    grade: 'C',
    gear: ['shortsword', 'leather-armor'],
    abilities: ['loyalty-to-country', 'champion-of-the-king'],
  },
  paladin: {
    name: 'Paladin',
    alignments: ['good'],
    stats: { HP: 6, STR: 6, CON: 6, DEX: 5, INT: 7, AGI: 5, CHA: 8, ATT: 0, DEF: 1 },
    grade: 'C',
    gear: ['mace'],
    abilities: ['paladin-magic', 'holy-cause'],
    magic: { school: 'Clerical', mana: 6, roll: '1d8' },
  },
  'mage-warrior': {
    name: 'Mage Warrior',
    alignments: ALIGNMENTS,
    stats: { HP: 6, STR: 6, CON: 6, DEX: 5, INT: 7, AGI: 6, CHA: 6, ATT: 0, DEF: 1 },
    grade: 'B',
    gear: ['shortsword', 'shinraken'],
    abilities: ['mage-warrior-magic', 'shinraken'],
    magic: { school: 'Thaumaturgical', mana: 6, roll: '1d8' },
  },
  bard: {
    name: 'Bard',
    alignments: ALIGNMENTS,
    stats: { HP: 6, STR: 5, CON: 5, DEX: 7, INT: 8, AGI: 6, CHA: 6, ATT: 0, DEF: 1 },
    grade: 'B',
    gear: ['mace'],
    abilities: ['bard-magic', 'pacify'],
    magic: { school: 'Bard', mana: 7, roll: '1d10' },
  },
  wizard: {
    name: 'Wizard',
    alignments: ALIGNMENTS,
    stats: { HP: 4, STR: 4, CON: 5, DEX: 5, INT: 8, AGI: 5, CHA: 5, ATT: 0, DEF: 1 },
    grade: 'A',
    gear: ['dagger'],
    abilities: ['wizard-magic', 'mage-sight'],
    magic: { school: 'Thaumaturgical', mana: 12, roll: '2d8' },
  },
  cleric: {
    name: 'Cleric',
    alignments: ['good'],
    stats: { HP: 4, STR: 4, CON: 5, DEX: 5, INT: 8, AGI: 6, CHA: 7, ATT: 0, DEF: 1 },
    grade: 'A',
    gear: ['staff'],
    abilities: ['cleric-magic', 'peace-aura'],
    magic: { school: 'Clerical', mana: 10, roll: '1d12' },
  },
  ranger: {
    name: 'Ranger',
    alignments: ALIGNMENTS,
    stats: { HP: 6, STR: 6, CON: 8, DEX: 7, INT: 8, AGI: 8, CHA: 6, ATT: 0, DEF: 1 },
    grade: 'B',
    gear: ['dagger', 'shortbow'],
    abilities: ['natural-instincts', 'poison-resistant'],
  },
  thief: {
    name: 'Thief',
    alignments: ['neutral', 'evil'],
    stats: { HP: 6, STR: 6, CON: 6, DEX: 8, INT: 5, AGI: 8, CHA: 4, ATT: 0, DEF: 1 },
    grade: 'B',
    gear: ['dagger', 'dagger', 'dagger'],
    abilities: ['pickpocket', 'lockpick'],
  },
  assassin: {
    name: 'Assassin',
    alignments: ['neutral', 'evil'],
    stats: { HP: 6, STR: 6, CON: 5, DEX: 7, INT: 5, AGI: 7, CHA: 4, ATT: 0, DEF: 1 },
    grade: 'B',
    gear: ['dagger', 'blowgun'],
    abilities: ['poison', 'assassinate'],
  },
  galen: {
    name: 'Galen Fyrspan',
    alignments: ALIGNMENTS,
    stats: { HP: 3, STR: 3, CON: 4, DEX: 5, INT: 7, AGI: 4, CHA: 4, ATT: 0, DEF: 1 },
    grade: 'A',
    gear: ['staff'],
    abilities: [],
    magic: {
      school: 'Thaumaturgical',
      mana: 8,
      only: ['detect-magic', 'detect-traps', 'mana-bolt', 'fear', 'dark-vision'],
    },
    fee: 500,
  },
  hedda: {
    name: 'Hedda Stonebrow',
    alignments: ALIGNMENTS,
    stats: { HP: 7, STR: 7, CON: 7, DEX: 5, INT: 4, AGI: 5, CHA: 4, ATT: 1, DEF: 1 },
    grade: 'C',
    gear: ['hand-axe', 'leather-armor'],
    abilities: [],
    fee: 200,
    ours: true,
  },
};

export interface Race {
  name: string;
  changes: StatChanges;
}

export const races: Record<string, Race> = {
  human: { name: 'Human', changes: {} },
  elf: { name: 'Elf', changes: { HP: -1, Mana: 2, STR: -1, CON: -2, DEX: 1, INT: 2 } },
  dwarf: { name: 'Dwarf', changes: { STR: 2, CON: 2, DEX: -1, INT: -2, AGI: -1 } },
  halfling: { name: 'Halfling', changes: { STR: -1, CON: -1, DEX: 2, AGI: 1 } },
};
