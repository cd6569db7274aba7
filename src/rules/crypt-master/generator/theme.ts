import type { Attribute, DungeonLook, FoeKind, GreatBlow } from '../model';

// What a theme must provide. Any of its rooms can appear with either of its stories and at any level, so a room names
// no boss and no kind of foe. `{folk}` and `{beasts}` become whoever is there, with a verb: "two ushers are". That
// sentence goes when they do, and so does any in square brackets.

export type Shape = 'plain' | 'long' | 'round' | 'cave' | 'pool' | 'pillars';

/** `delay` and `yield` act on the room's foes. A room that offers `light` is dark. */
export type Gain = 'gold' | 'potion' | 'remedy' | 'ash' | 'heal' | 'attack' | 'defence' | 'delay' | 'yield' | 'light';
export type Harm = 'hurt' | 'poison';

/** Something to try, once. Without an attribute to check, trying is enough. */
export interface Venture {
  venture: [name: string, check?: Attribute];
  success: [gain: Gain, text: string];
  failure?: [text: string, harm?: Harm];
}

export type Setting<More = unknown> = { name: string; shape: Shape; text: string } & More;
/** With what is noticed at its door. */
export type Hinted<More = unknown> = Setting<More> & { hint: string };

export const setting = <More>(name: string, shape: Shape, more: More): Omit<Setting, 'text'> & More => ({
  name,
  shape,
  ...more,
});

export type Trait = 'quick' | 'armored' | 'brittle' | 'flying' | 'thieving' | 'rooted' | 'venomous';
export type Camp = 'folk' | 'beasts';
/** `picture` is the id of a kind of foe or a class. */
export type Kind = [name: string, picture: string, weapon: string, trait?: Trait];
/** An ending, with what the Tavern says of it afterwards. */
type End = Record<'name' | 'text' | 'remembered', string>;
export type Told = [name: string, text: string];
/** Something in plain sight, with the sentence that puts it in its room. */
type Shown = [name: string, seen: string, text: string];
export type Trap = [name: string, sprung: string, disarmed: string];

type Choice = { name: string; stakes: string; end: End };
export const choice = (name: string, stakes: string, end: End): Choice => ({ name, stakes, end });

export interface Story {
  title: string;
  /** What the Tavern says. The opening is this, and then `offer`. */
  rumor: string;
  offer: string;
  goal: string;
  boss: Kind;
  type: FoeKind['type'];
  shoots?: boolean;
  blow: [name: string, area: GreatBlow['area']];
  /** What is told as its second and third stages begin. */
  stages: string[];
  lair: Setting;
  /** The lair's text once the boss has fallen. */
  after: string;
  /** A sentence for its guards. */
  escort: string;
  /** What is noticed at the lair's door. */
  sign: string;
  /** Whoever finds the clue can use the trick, which costs the boss a turn. */
  clue: Shown;
  trick: Told;
  /** The party's last choice. The first ending pays more EXP and a gift, and the second more gold. */
  endings: Choice[];
  /** It is a race: what is counted, what is told when time is up, and how it ends then. */
  race?: [name: string, timeUp: string, ending: string, text: string, remembered: string];
  /** The race is to get out, after the boss. `start` sets it off, and `greed` leads to the second ending. */
  escape?: { start: Told; greed: Told; wayOut: Hinted };
  lost: string;
}

export interface Theme {
  look: DungeonLook;
  /** Of each camp, a light kind, one that shoots and a heavy one. */
  folk: Kind[];
  beasts: Kind[];
  /** That of its folk. */
  type: FoeKind['type'];
  /** What is told when noise brings some of its folk. */
  alarm: string;
  stories: Story[];
  entrances: Setting<Venture>[];
  halls: Hinted<Venture>[];
  /** The text gives a careful player warning of the trap. */
  passages: Hinted<{ trap: Trap }>[];
  refuges: Hinted<{ rest: string }>[];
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
