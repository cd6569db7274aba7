/** Each emblem's id, and its picture in the game-icons package. Classes and foes have the ids of their Lookup entries. */
export const EMBLEMS = {
  'class/barbarian': 'viking-helmet',
  'class/knight': 'visored-helm',
  'class/paladin': 'templar-shield',
  'class/mage-warrior': 'winged-sword',
  'class/bard': 'lyre',
  'class/wizard': 'pointy-hat',
  'class/cleric': 'sun-priest',
  'class/ranger': 'bowman',
  'class/thief': 'hood',
  'class/assassin': 'cloak-dagger',
  'class/galen': 'wizard-face',

  'foe/goblin': 'goblin-head',
  'foe/kobold': 'horned-reptile',
  'foe/wolf': 'wolf-head',
  'foe/giant-frog': 'frog',
  'foe/skeleton': 'skull-crossed-bones',
  'foe/orc': 'orc-head',
  'foe/enchanter': 'warlock-hood',
  'foe/dune-lizard': 'gecko',
  'foe/giant-scorpion': 'scorpion',
  'foe/skullbat': 'evil-bat',
  'foe/zombie': 'shambling-zombie',
  'foe/mimic': 'mimic-chest',
  'foe/ettin': 'ogre',

  'type/Humanoid': 'barbute',
  'type/Animal': 'flat-paw-print',
  'type/Undead': 'dread-skull',
  'type/other': 'imp-laugh',

  'condition/poison': 'poison-bottle',
  'condition/disease': 'fly',
  'condition/charmed': 'charm',
  'condition/confused': 'knocked-out-stars',
  'condition/prone': 'falling',
  'condition/asleep': 'night-sleep',
  'condition/paralyzed': 'frozen-body',
  'condition/webbed': 'cobweb',
  'condition/silenced': 'silence',
  'condition/stilled': 'hourglass',
  'condition/hurried': 'sprint',

  'school/Clerical': 'heraldic-sun',
  'school/Thaumaturgical': 'pentacle',
  'school/Bard': 'musical-notes',

  'power/harm': 'candlebright',
  'power/heal': 'heart-plus',
  'power/boon': 'spiked-halo',
  'power/bane': 'magic-swirl',
  'power/utility': 'eye-target',

  'mark/boss': 'crown',
  'mark/death': 'death-skull',
  'mark/grave': 'hasty-grave',
  'mark/level': 'laurels',
  'mark/gold': 'two-coins',
  'mark/candle': 'candle-light',
  'mark/stranger': 'cowled',
} as const;

export type EmblemId = keyof typeof EMBLEMS;

export const isEmblem = (id: string): id is EmblemId => Object.hasOwn(EMBLEMS, id);
