// Ruling 56: the book names these in its spells, and prints no figures for them.
import type { FoeKind, SpellTableId } from '../model';
import { foe } from './foes';

export const ACID_SLIME = foe('Acid Slime', 1, 10, [2, 1, 0, 1, 9, 0, 1, 0, 1, -5], {
  text: 'What the Slime spell leaves of its victim.',
  weapon: 'Acid',
});

export const summonedFoes: Record<string, FoeKind> = {
  'lesser-pit-fiend': foe('Lesser Pit Fiend', 4, 75, [6, 5, 4, 8, 8, 6, 6, 4, 7, 1], { weapon: 'Hooked claws' }),
  ratlord: foe('Ratlord', 3, 40, [3, 4, 2, 5, 8, 5, 8, 2, 8, 3], {
    type: 'Humanoid',
    weapon: 'Yellow teeth',
    inflicts: { ailment: 'disease', modifier: 0 },
  }),
  'spirit-of-kanzu': foe('Spirit of Kanzu', 3, 45, [2, 4, 6, 3, 8, 8, 8, 7, 9, 3], { weapon: 'Ghostly blade' }),
  genie: foe('Genie', 4, 70, [5, 4, 5, 8, 8, 10, 8, 10, 9, 4], {
    text: 'Summoned, it gives its blessing and does not stay to fight.',
    weapon: 'Scimitar',
  }),
  hellhound: foe('Hellhound', 3, 35, [3, 4, 2, 7, 8, 3, 6, 2, 8, 3], { weapon: 'Burning bite' }),
  'earth-elemental': foe('Earth Elemental', 4, 75, [7, 4, 5, 11, 11, 2, 2, 2, 2, -2], { weapon: 'Fists of rock' }),
  'water-elemental': foe('Water Elemental', 4, 70, [6, 5, 3, 8, 10, 3, 6, 3, 6, 1], { weapon: 'Crashing wave' }),
  'air-elemental': foe('Air Elemental', 4, 65, [4, 4, 6, 5, 9, 3, 9, 3, 11, 6], { weapon: 'Gale', flies: true }),
  'fire-elemental': foe('Fire Elemental', 4, 70, [4, 7, 2, 6, 9, 3, 7, 3, 8, 2], { weapon: 'Flames' }),
  drake: foe('Drake', 5, 130, [9, 7, 4, 9, 9, 5, 6, 5, 7, 3], { weapon: 'Jaws and claws', armor: 'Scales' }),
  daemon: foe('Daemon', 6, 450, [20, 10, 6, 11, 11, 9, 7, 8, 8, 2], { weapon: 'Burning whip' }),
  'spirit-of-kaandu': foe('Spirit of Kaandu', 6, 230, [10, 11, 5, 11, 9, 6, 8, 7, 8, 2], { weapon: 'Ghostly spear' }),
  'spirit-of-necron': foe('Spirit of Necron', 6, 230, [10, 9, 6, 7, 10, 9, 7, 3, 7, 1], {
    type: 'Undead',
    weapon: 'Scythe',
    inflicts: { ailment: 'poison', modifier: -3 },
  }),
  'elder-mage-artai': foe('Elder Mage Artai', 6, 300, [8, 3, 4, 4, 7, 12, 6, 8, 6, 0], {
    type: 'Humanoid',
    weapon: 'Staff',
    wields: 'staff',
    magic: { school: 'Thaumaturgical', upTo: 6 },
    mana: 25,
  }),
  'spirit-of-woldon': foe('Spirit of Woldon', 6, 230, [14, 7, 7, 9, 11, 10, 5, 9, 5, 0], {
    weapon: 'Oaken club',
    magic: { school: 'Clerical', upTo: 6 },
    mana: 16,
  }),
  'elder-dragon': foe('Elder Dragon', 6, 800, [30, 13, 7, 12, 12, 10, 6, 9, 7, 4], {
    weapon: 'Jaws and flame',
    armor: 'Ancient scales',
  }),
  'acid-slime': ACID_SLIME,
};

export interface Summons {
  kindId: string;
  count?: number;
  /** It fights whoever called it. */
  hostile?: boolean;
}

/** What answers a summoning, by the highest roll of its row. */
export const summonsByRow: Partial<Record<SpellTableId, Record<number, Summons>>> = {
  'minor-summoning': {
    1: { kindId: 'lesser-pit-fiend', hostile: true },
    2: { kindId: 'ratlord' },
    3: { kindId: 'spirit-of-kanzu' },
    5: { kindId: 'hellhound', count: 2 },
    6: { kindId: 'earth-elemental' },
    8: { kindId: 'skeleton' },
    9: { kindId: 'water-elemental' },
    10: { kindId: 'air-elemental' },
    11: { kindId: 'fire-elemental' },
    12: { kindId: 'drake' },
  },
  'major-summoning': {
    1: { kindId: 'daemon', hostile: true },
    3: { kindId: 'spirit-of-kaandu' },
    5: { kindId: 'spirit-of-necron' },
    7: { kindId: 'elder-mage-artai' },
    9: { kindId: 'spirit-of-woldon' },
    10: { kindId: 'elder-dragon' },
  },
};
