import { CASTES, type Caste } from '../hero';

const CODES: Record<Caste, string[]> = {
  Fighter: ['F'],
  Archer: ['A', 'RA'],
  Crusader: ['C'],
  Monk: ['MO'],
  Rogue: ['RO', 'R'],
  Sorcerer: ['S', 'M'],
  Priest: ['P'],
  Enchanter: ['E'],
};

export const SLOTS = ['Body', 'Head', 'Hands', 'Feet', 'Shield', 'Cloak'] as const;
export type Slot = (typeof SLOTS)[number];

export interface Item {
  /** As the table lists it (`Axe, Battle`), and as saves know it. */
  id: string;
  /** As it is said (`Battle Axe`). */
  name: string;
  castes: readonly Caste[];
}

export interface Armor extends Item {
  slot: Slot;
  rating: number;
  /** The table leaves the castes to the particular piece. */
  varies: boolean;
}

export interface Weapon extends Item {
  sides: number;
  hands: number;
  missile: boolean;
  /** To-hit rolls for each attack. */
  throws: number;
  /** The table's die, where its footnote gives another. */
  listedSides?: number;
}

const item = (id: string, codes?: string): Item => ({
  id,
  name: id.split(', ').reverse().join(' '),
  castes: CASTES.filter((caste) => !codes || codes.split(',').some((code) => CODES[caste].includes(code))),
});

function armor(id: string, slot: Slot, rating: number, codes?: string): Armor {
  return { ...item(id, codes), slot, rating, varies: !codes };
}

function melee(id: string, sides: number, hands: number, codes?: string): Weapon {
  return { ...item(id, codes), sides, hands, missile: false, throws: 1 };
}

const missile = (...row: Parameters<typeof melee>): Weapon => ({ ...melee(...row), missile: true });

export const ARMOR: readonly Armor[] = [
  armor('Robe', 'Body', 3),
  armor('Padded', 'Body', 6, 'F,RA,P,RO,C,E'),
  armor('Leather', 'Body', 9, 'F,RA,P,RO,C'),
  armor('Chain', 'Body', 15, 'F,RA,P,C'),
  armor('Banded', 'Body', 21, 'F,P,C'),
  armor('Plate', 'Body', 27, 'F,P,C'),
  armor('Gloves, Soft', 'Hands', 1),
  armor('Gloves, Hard', 'Hands', 2),
  armor('Helm, Steel', 'Head', 3, 'F,P,RA,C'),
  armor('Helm, Leather', 'Head', 2, 'F,P,RA,C'),
  armor('Cap', 'Head', 1, 'M,E'),
  armor('Shield', 'Shield', 6, 'F,RA,P,C'),
  armor('Cloak', 'Cloak', 2),
  armor('Gauntlets', 'Hands', 2, 'MO,M,E'),
  armor('Boots, Soft', 'Feet', 1),
  armor('Boots, Hard', 'Feet', 2),
];

export const WEAPONS: readonly Weapon[] = [
  melee('Axe, Battle', 12, 2, 'F,C'),
  melee('Axe, Pike', 12, 2, 'F,C'),
  melee('Axe, Stone', 7, 1, 'F,C'),
  melee('Axe, War', 8, 1, 'F,C,A,MO'),
  melee('Club', 6, 1, 'F,C,A,P'),
  melee('Dagger', 4, 1, 'F,C,A,RO,MO,S,E'),
  melee('Dart', 2, 1, 'F,A,MO,RO,S,E'),
  melee('Flail', 8, 1, 'F,C,A,P'),
  melee('Halberd', 14, 2, 'F,C'),
  melee('Hammer, Battle', 8, 1, 'F,C,P'),
  melee('Hammer, Stone', 7, 1, 'F,C,P'),
  melee('Hammer, War', 8, 1, 'F,P'),
  melee('Jo Stick', 6, 2, 'F,MO'),
  melee('Mace', 6, 1, 'F,C,A,P'),
  melee('Morning Star', 8, 1, 'F,C,A'),
  melee('Nunchucka', 6, 1, 'F,MO,A'),
  melee('Spear', 8, 2, 'F,C,A,MO'),
  melee('Staff', 6, 2),
  melee('Staff, Quarter', 5, 2),
  melee('Sword, Broad', 8, 1, 'F,C,A'),
  melee('Sword, Long', 10, 1, 'F,C,A'),
  { ...melee('Sword, Scimitar', 8, 1, 'F,C,A,MO,RO,E'), name: 'Scimitar' },
  melee('Sword, Tip', 12, 1, 'F,C,A,MO'),
  melee('Sword, Two-Handed', 12, 2, 'F,C'),
  melee('Sword, Short', 6, 1, 'F,C,R,MO,A,E'),
  missile('Bow', 6, 2, 'F,A'),
  missile('Cross Bow', 6, 2, 'F,A,RO'),
  missile('Throwing Axe', 6, 1, 'F,A,MO,RO'),
  missile('Throwing Dagger', 4, 1, 'F,A,MO,RO'),
  missile('Throwing Hammer', 6, 1, 'F,P'),
  { ...missile('Throwing Star', 4, 1, 'F,MO'), throws: 2, listedSides: 6 },
];
