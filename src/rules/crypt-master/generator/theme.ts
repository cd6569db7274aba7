import type { Attribute } from '../model/vocabulary';

// What a theme must provide. Any of its rooms can appear with either of its stories and at any level, so a room names
// no boss and no kind of foe. `{folk}` and `{beasts}` become whoever is there, with a verb: "two goblins are".

export type Shape = 'plain' | 'long' | 'round' | 'cave' | 'pool' | 'pillars';

/** `delay` and `yield` act on the room's foes. A room that offers `light` is dark. */
export type Gain = 'gold' | 'potion' | 'remedy' | 'ash' | 'heal' | 'attack' | 'defence' | 'delay' | 'yield' | 'light';
export type Harm = 'hurt' | 'poison';

/** Something to try, once. Without an attribute to check, trying is enough. */
export type Venture = [name: string, gain: Gain, success: string, check?: Attribute, failure?: string, harm?: Harm];

type Setting = [name: string, shape: Shape, text: string];
export type Told = [name: string, text: string];
/** Something in plain sight, with the sentence that puts it in its room. */
type Shown = [name: string, seen: string, text: string];
export type Trap = [name: string, sprung: string, disarmed: string];

export interface Story {
  title: string;
  /** What the Tavern says. The opening is this, and then `offer`. */
  rumor: string;
  offer: string;
  goal: string;
  boss: string;
  /** The kinds of foe that the boss can be, the weakest first. */
  kinds: readonly string[];
  lair: Setting;
  /** A sentence for the foes who are with the boss, if any are. */
  escort: string;
  /** What is noticed from the room before the lair. */
  sign: string;
  /** Whoever finds the clue can use the trick, which costs the boss a turn. */
  clue: Shown;
  trick: Told;
  /** The party's last choice. The first ending pays more EXP, and the second more gold. */
  endings: [choice: string, name: string, text: string][];
  lost: string;
}

export interface Theme {
  /** Kinds of foe, for every level, the weakest first. */
  folk: readonly string[];
  beasts: readonly string[];
  stories: Story[];
  entrances: [...Setting, Venture][];
  halls: [...Setting, Venture][];
  /** The text gives a careful player warning of the trap. */
  passages: [...Setting, ...Trap][];
  refuges: [...Setting, rest: string][];
  vaults: Setting[];
  /** The rest in a dungeon that has no refuge. */
  shortRest: string;
  /** Sentences for the rooms with the locked door, its key and a secret door. */
  door: string;
  key: Shown;
  hint: string;
  /** What a search can turn up, and what treasure is locked in. */
  caches: Told[];
  chest: string;
}

export const RAIDERS = ['goblin', 'kobold', 'orc', 'ettin', 'troll', 'minotaur'];
export const DEAD = ['skeleton', 'zombie', 'ghoul', 'wight', 'dread-knight'];
export const VERMIN = ['wolf', 'giant-frog', 'skullbat', 'giant-scorpion', 'tomb-spider', 'cave-bear', 'wyvern'];

export const CHIEFS = ['orc', 'ettin', 'orc-warlord', 'minotaur'];
export const DEAD_LORDS = ['skeleton', 'wight', 'vampire'];
export const MAGES = ['enchanter', 'lich'];
