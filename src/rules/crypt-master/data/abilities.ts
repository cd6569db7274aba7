import type { Modifiers, Power, TaskId } from '../model';

/** An ability with none of the optional fields is a reminder: the GM applies it, or the class's magic does. */
export interface Ability {
  name: string;
  /** What its fields do not already say. */
  text: string;
  /** A button that attacks with extra dice and a penalty until the next turn, or with a particular weapon. */
  strike?: { dice?: number; debt?: Modifiers; weapon?: string };
  use?: Power;
  oncePerQuest?: boolean;
  /** Extra attack dice while a situation holds. Against a known foe, `orc` and `undead` need no toggle. */
  bonus?: { dice: number; when: string; foe?: 'orc' | 'undead'; once?: boolean };
  onWound?: { sides: number; upTo: number; causes: 'poison' | 'death'; bladeOnly?: boolean };
  /** Lost for the fight at the hero's first attack or spell. */
  peaceful?: boolean;
  /** With a foe in view, its check takes something from that foe (ruling 53). */
  steals?: boolean;
  /** One part in this many comes off prices. */
  discount?: number;
  againstPoison?: number;
  /** Modifiers that replace the usual ones. */
  tasks?: Partial<Record<TaskId, number>>;
  /** A button that tries this task. */
  attempts?: TaskId;
}

const magic: Ability = { name: 'Magic', text: '' };

export const abilities: Record<string, Ability> = {
  'all-out-attack': {
    name: 'All Out Attack',
    text: 'Throw caution away, as often as you like.',
    strike: { dice: 2, debt: { DEF: -2 } },
  },
  'battle-rage': {
    name: 'Battle Rage',
    text: 'A fury, which you end early once no monster is in sight.',
    oncePerQuest: true,
    use: {
      target: 'self',
      steps: [{ do: 'effect', modifiers: { ATT: 2 }, turns: '2', countsTurnInHand: true, endsWithFight: true }],
    },
  },
  'loyalty-to-country': {
    name: 'Loyalty to Country',
    text: 'Orcs are the Empire’s sworn foes.',
    bonus: { dice: 1, when: 'against orcs', foe: 'orc' },
  },
  'champion-of-the-king': { name: 'Champion of the King', text: 'You carry a royal bill.', discount: 3 },
  'paladin-magic': magic,
  'holy-cause': {
    name: 'Holy Cause',
    text: 'You must go for the room’s undead before any other foe.',
    bonus: { dice: 1, when: 'against undead', foe: 'undead' },
  },
  'mage-warrior-magic': magic,
  shinraken: { name: 'Shinraken', text: 'Throw it without changing weapons.', strike: { weapon: 'shinraken' } },
  'bard-magic': magic,
  pacify: {
    name: 'Pacify',
    text: 'A tune that quiets one creature.',
    oncePerQuest: true,
    use: {
      target: 'foe',
      only: ['Animal', 'Humanoid'],
      steps: [{ do: 'effect', note: 'calm, and will not strike first' }],
    },
  },
  'wizard-magic': magic,
  'mage-sight': { name: 'Mage Sight', text: 'The GM must show you any secret or magical door within 1 square.' },
  'cleric-magic': magic,
  'peace-aura': {
    name: 'Peace Aura',
    text: 'Most monsters leave you alone until you attack or cast any spell.',
    peaceful: true,
  },
  'natural-instincts': {
    name: 'Natural Instincts',
    text: 'It pays to lead the way.',
    bonus: { dice: 1, when: 'first into the room', once: true },
  },
  'poison-resistant': { name: 'Poison Resistant', text: 'Life outdoors has hardened you.', againstPoison: 4 },
  pickpocket: {
    name: 'Pickpocket',
    text: 'Lift something from a monster beside you.',
    steals: true,
    use: {
      target: 'self',
      check: { attribute: 'DEX' },
      steps: [{ do: 'tell', text: 'The GM says what you took, if anything.' }],
    },
  },
  lockpick: {
    name: 'Lockpick',
    text: 'Some locks are harder, and some are trapped.',
    tasks: { lock: 0, trap: -1 },
    attempts: 'lock',
  },
  poison: {
    name: 'Poison',
    text: 'Your blades are envenomed.',
    onWound: { sides: 6, upTo: 2, causes: 'poison', bladeOnly: true },
  },
  assassinate: { name: 'Assassinate', text: 'Bosses are immune.', onWound: { sides: 10, upTo: 1, causes: 'death' } },
};
