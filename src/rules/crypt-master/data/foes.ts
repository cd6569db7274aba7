import type { FoeKind } from '../model';

type Figures = [
  HP: number,
  ATT: number,
  DEF: number,
  STR: number,
  CON: number,
  INT: number,
  DEX: number,
  CHA: number,
  AGI: number,
  Move: number,
];

type Extras = Partial<FoeKind> & { mana?: number };

export function foe(name: string, level: number, exp: number, figures: Figures, extras: Extras): FoeKind {
  const { mana: Mana = 0, ...rest } = extras;
  const [HP, ATT, DEF, STR, CON, INT, DEX, CHA, AGI, Move] = figures;
  const stats = { HP, Mana, ATT, DEF, STR, CON, INT, DEX, CHA, AGI, Move };
  return { name, text: '', level, gold: '0', exp, stats, ...rest };
}

/** What it attacks and defends with, and the id of any item that its weapon counts as. */
export function armed(weapon: string, armor: string, wields?: string): Extras {
  return { weapon, ...(wields && { wields }), armor };
}

const LEATHER = 'Leather Armor';

export const foes: Record<string, FoeKind> = {
  goblin: foe('Goblin', 1, 10, [1, 2, 1, 4, 5, 4, 5, 3, 8, 3], {
    type: 'Humanoid',
    gold: '3d6',
    ...armed('Shortsword', LEATHER, 'shortsword'),
  }),
  kobold: foe('Kobold', 1, 13, [1, 1, 1, 4, 5, 5, 7, 4, 7, 2], {
    type: 'Humanoid',
    gold: '2d20',
    ...armed('Knife', LEATHER),
    steals: true,
  }),
  wolf: foe('Wolf', 1, 12, [1, 2, 2, 6, 8, 2, 5, 4, 8, 2], {
    type: 'Animal',
    ...armed('Fangs and claws', 'Thick coat'),
  }),
  'giant-frog': foe('Giant Frog', 1, 14, [1, 1, 2, 3, 4, 1, 5, 2, 4, -2], {
    type: 'Animal',
    ...armed('Bash', 'Thick skin'),
    inflicts: { ailment: 'poison', modifier: 0 },
  }),
  skeleton: foe('Skeleton', 1, 13, [1, 2, 2, 5, 3, 1, 5, 1, 5, 2], {
    type: 'Undead',
    gold: '2d6',
    weapon: 'Mace',
    wields: 'mace',
    attackedWith: { ranged: -1, blunt: 1 },
  }),
  orc: foe('Orc', 2, 22, [2, 3, 2, 6, 6, 3, 4, 3, 5, -1], {
    type: 'Humanoid',
    gold: '2d12',
    ...armed('Shortsword', LEATHER, 'shortsword'),
    orc: true,
  }),
  enchanter: foe('Enchanter', 2, 30, [2, 1, 2, 3, 5, 7, 5, 6, 7, 1], {
    type: 'Humanoid',
    gold: '3d10',
    ...armed('Staff', LEATHER, 'staff'),
    magic: { school: 'Thaumaturgical', upTo: 3 },
    mana: 12,
  }),
  'dune-lizard': foe('Dune Lizard', 2, 20, [2, 2, 3, 5, 6, 1, 6, 4, 6, 0], {
    type: 'Animal',
    ...armed('Claws', 'Tough hide'),
  }),
  'giant-scorpion': foe('Giant Scorpion', 2, 25, [2, 3, 2, 6, 8, 1, 5, 3, 6, 0], {
    type: 'Animal',
    ...armed('Stinger and pincers', 'Tough shell'),
    inflicts: { ailment: 'poison', modifier: -1 },
  }),
  skullbat: foe('Skullbat', 2, 20, [1, 2, 6, 3, 2, 1, 8, 2, 9, 5], {
    type: 'Animal',
    ...armed('Wings', 'Evasion'),
    flies: true,
  }),
  zombie: foe('Zombie', 2, 25, [2, 3, 2, 6, 6, 0, 4, 1, 5, -2], {
    type: 'Undead',
    gold: '1d20',
    ...armed('Hand Axe', LEATHER, 'hand-axe'),
    inflicts: { ailment: 'disease', modifier: 0 },
  }),
  mimic: foe('Mimic', 2, 15, [2, 3, 2, 1, 2, 5, 1, 1, 0, 0], {
    text: 'It passes for a chest until it bites.',
    gold: '1d6',
    ...armed('Teeth', 'Wood'),
    immobile: true,
    lurks: true,
  }),
  ettin: foe('Ettin', 3, 40, [3, 4, 3, 8, 6, 4, 6, 3, 6, 0], {
    text: 'An orc with two heads.',
    type: 'Humanoid',
    gold: '3d8',
    ...armed('Broadsword', 'Leather Armor and Shield', 'broadsword'),
    orc: true,
  }),
};
