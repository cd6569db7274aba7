// Ruling 56: these are not in the book, whose bestiary stops after one foe of class three.
import type { FoeKind } from '../model';
import { armed, foe } from './foes';

/** One of these leads a dungeon, and starts a fight marked as a boss. */
export const bosses: Record<string, FoeKind> = {
  'goblin-king': foe('King of Goblins', 3, 120, [11, 5, 3, 6, 6, 6, 7, 6, 8, 2], {
    text: 'He has outlived eleven heirs, and wears a ring from each.',
    type: 'Humanoid',
    gold: '6d20',
    ...armed('Longsword', 'Chain Mail', 'longsword'),
  }),
  'orc-warlord': foe('Warlord of Orcs', 4, 280, [22, 9, 4, 10, 9, 5, 5, 7, 6, 0], {
    text: 'Three tribes follow her, because she killed their chiefs on one afternoon.',
    type: 'Humanoid',
    gold: '10d20',
    ...armed('Battleaxe', 'Plate Mail', 'battleaxe'),
    orc: true,
  }),
  vampire: foe('Vampire', 5, 480, [28, 11, 5, 9, 9, 9, 9, 10, 10, 3], {
    text: 'A gracious host, who is sorry that you cannot stay longer.',
    type: 'Undead',
    gold: '10d20+200',
    ...armed('Fangs', 'Unnatural speed'),
    inflicts: { ailment: 'disease', modifier: -1 },
  }),
  lich: foe('Lich', 6, 650, [22, 7, 5, 5, 10, 11, 6, 7, 7, 0], {
    text: 'A wizard who found that dying interrupted his reading.',
    type: 'Undead',
    gold: '10d20+400',
    ...armed('Freezing touch', 'Old enchantments'),
    magic: { school: 'Thaumaturgical', upTo: 3 },
    mana: 15,
  }),
  'crypt-dragon': foe('Crypt Dragon', 6, 1000, [50, 15, 6, 12, 11, 8, 6, 8, 7, 2], {
    text: 'It crawled in small, and has eaten too many kings to crawl out.',
    gold: '20d20+600',
    ...armed('Jaws and claws', 'Scales crusted with coins'),
  }),
};

export const addedFoes: Record<string, FoeKind> = {
  ghoul: foe('Ghoul', 3, 40, [3, 4, 2, 6, 7, 3, 6, 1, 7, 1], {
    text: 'It prefers the dead, and is willing to arrange it.',
    type: 'Undead',
    gold: '2d10',
    ...armed('Filthy nails', 'Leathery skin'),
    inflicts: { ailment: 'disease', modifier: 1 },
  }),
  'tomb-spider': foe('Tomb Spider', 3, 40, [3, 4, 2, 5, 6, 1, 8, 1, 8, 3], {
    text: 'What looks like a shroud is its web.',
    type: 'Animal',
    ...armed('Fangs', 'Bristled shell'),
    inflicts: { ailment: 'poison', modifier: 0 },
  }),
  troll: foe('Troll', 4, 85, [7, 6, 2, 10, 10, 2, 3, 2, 4, -1], {
    text: 'Easy to hit, and slow to notice.',
    type: 'Humanoid',
    gold: '4d12',
    ...armed('Half a door', 'Warty hide'),
  }),
  'cave-bear': foe('Cave Bear', 4, 75, [6, 6, 3, 10, 9, 2, 4, 3, 5, 1], {
    text: 'It was here before the crypt was.',
    type: 'Animal',
    ...armed('Claws', 'Matted fur'),
  }),
  wight: foe('Wight', 4, 70, [4, 5, 5, 7, 7, 6, 6, 2, 6, 0], {
    text: 'A buried captain, still at its post.',
    type: 'Undead',
    gold: '5d12',
    ...armed('Longsword', 'Rusted mail', 'longsword'),
    attackedWith: { ranged: -1, blunt: 1 },
  }),
  minotaur: foe('Minotaur', 5, 140, [9, 8, 4, 11, 9, 4, 5, 3, 6, 3], {
    text: 'It knows every turning, and takes them at a run.',
    type: 'Humanoid',
    gold: '6d20',
    ...armed('Battleaxe', 'Thick hide', 'battleaxe'),
  }),
  wyvern: foe('Wyvern', 5, 130, [8, 7, 4, 9, 8, 2, 7, 3, 9, 4], {
    text: 'Everyone watches the teeth, and forgets the tail.',
    type: 'Animal',
    ...armed('Barbed tail', 'Scales'),
    flies: true,
    inflicts: { ailment: 'poison', modifier: -2 },
  }),
  'stone-golem': foe('Stone Golem', 6, 220, [12, 9, 7, 12, 12, 1, 2, 1, 2, -3], {
    text: 'It was told to let nobody pass, and never told to stop.',
    ...armed('Fists', 'Granite'),
    attackedWith: { ranged: -1, blunt: 1 },
  }),
  'dread-knight': foe('Dread Knight', 6, 230, [11, 10, 6, 10, 9, 7, 6, 5, 6, -1], {
    text: 'It broke one oath in life, and has kept every one since.',
    type: 'Undead',
    gold: '8d20',
    ...armed('Longsword', 'Plate Mail and Shield', 'longsword'),
  }),
};
