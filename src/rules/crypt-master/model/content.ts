// The shapes that printed content and homebrew share. They are schemas because homebrew arrives in files and links.

import * as v from 'valibot';
import { flag, identifier, list, name, sum, text, whole } from '../../basics';
import { type Dice, rangeOf, readDice } from '../../dice/notation';
import {
  AILMENTS,
  AREAS,
  ATTRIBUTES,
  CONDITIONS,
  FOE_TYPES,
  GRADES,
  MODIFIABLE,
  RANGES,
  REACHES,
  SCHOOLS,
  SLOTS,
  SPELL_TABLES,
  STATS,
  ZONES,
} from './vocabulary';

export const PROSE_LENGTH = 1000;

export const MOST_STEPS = 6;
export const MOST_SHAPES = 9;

/** Keeps an amount small enough for its exact odds to be worked out at once. */
export const MOST_FACES = 400;
export const facesIn = ({ terms }: Dice): number => sum(terms.map(({ count, sides }) => count * sides));

function isModest(notation: string, most: number): boolean {
  const dice = readDice(notation);
  return dice.ok && facesIn(dice.value) <= MOST_FACES && rangeOf(dice.value)[1] <= most;
}

const amount = (most: number): v.GenericSchema<string> =>
  v.pipe(
    v.string(),
    v.check((notation) => isModest(notation, most)),
    v.metadata({ most }),
  );

export const prose = text(PROSE_LENGTH);
const small = whole(RANGES.turns);
const points = whole(RANGES.pool);
const ailment = v.picklist(AILMENTS);
const modifiers = v.object(v.entriesFromList(MODIFIABLE, v.optional(whole(RANGES.stat))));
export const statChanges = v.object(v.entriesFromList(STATS, v.optional(whole([-99_999, 99_999]))));

export const checkSchema = v.object({
  attribute: v.picklist(ATTRIBUTES),
  modifier: v.optional(whole(RANGES.stat)),
  against: v.optional(ailment),
});
export type Check = v.InferOutput<typeof checkSchema>;

const figures = v.object({
  ...v.entriesFromList(MODIFIABLE, whole(RANGES.stat)),
  HP: whole(RANGES.hitPoints),
  Mana: points,
});

/** What only a spell's effect can do, and no custom one. */
export const spellInfluence = {
  zone: v.optional(v.picklist(ZONES)),
  /** Its bearer has these in place of its own, and no gear or magic. */
  figures: v.optional(figures),
  /** Its bearer moves through rock and foes. */
  passesThrough: flag,
};

/** What an effect does for as long as it lasts. */
export const influence = {
  modifiers: v.optional(modifiers),
  condition: v.optional(v.picklist(CONDITIONS)),
  /** A condition that it lays on everyone else in the fight. */
  aura: v.optional(v.picklist(CONDITIONS)),
  /** Counted in movement rolls, not turns. */
  moves: v.optional(small),
  note: v.optional(prose),
};

const effectStep = v.object({
  do: v.literal('effect'),
  ...influence,
  ...spellInfluence,
  /** Without it, the effect lasts until ended by hand. */
  turns: v.optional(amount(RANGES.turns[1])),
  /** Names one part of a spell whose parts last for different times. */
  part: v.optional(name),
  /** It is the same effect as this spell's, so the two renew each other and never add up. */
  sameAs: v.optional(identifier),
  /** On the one who starts it, the turn in hand is the first of its turns. */
  countsTurnInHand: flag,
  endsWithFight: flag,
  /** A wall or the like: each casting is a separate thing, with its own duration (ruling 44). */
  apart: flag,
});
export type EffectStep = v.InferOutput<typeof effectStep>;

const harm = { undefendable: flag, elemental: flag };

const step = v.variant('do', [
  effectStep,
  v.object({ do: v.literal('damage'), ...harm, amount: amount(999), weakUpTo: v.optional(small) }),
  v.object({ do: v.literal('blast'), ...harm, dice: small, splash: v.optional(small) }),
  v.object({ do: v.literal('volley'), ...harm, shots: amount(10), dice: amount(20) }),
  v.object({ do: v.literal('heal'), amount: v.optional(amount(999)) }),
  v.object({ do: v.literal('cure'), ailment }),
  v.object({ do: v.literal('afflict'), ailment }),
  v.object({ do: v.literal('slay') }),
  v.object({ do: v.literal('theft') }),
  v.object({ do: v.literal('tell'), text: prose }),
  v.object({ do: v.literal('summon'), table: v.picklist(SPELL_TABLES) }),
  v.object({ do: v.literal('dispel'), save: checkSchema }),
  v.object({ do: v.literal('counter') }),
]);
export type Step = v.InferOutput<typeof step>;
export type StepOf<Kind extends Step['do']> = Extract<Step, { do: Kind }>;

/** What a spell, item or ability does: whom it aims at, what can stop it, and its steps. */
export const powerSchema = v.object({
  target: v.picklist(['self', 'ally', 'party', 'foe', 'foes']),
  mostTargets: v.optional(whole(RANGES.amount)),
  only: v.optional(list(v.picklist(FOE_TYPES), FOE_TYPES.length)),
  /** The most squares to its target. Without it, as far as its user can see. */
  range: v.optional(whole(RANGES.level)),
  area: v.optional(v.picklist(AREAS)),
  /** It harms a wall of ice twice as much. Other magic does not harm one. */
  fiery: flag,
  /** The user must pass this. */
  check: v.optional(checkSchema),
  /** It misses when a die of this many sides shows its highest face. */
  missDie: v.optional(whole([2, 100])),
  /** A die against the target's level, as in Turn Undead. */
  contest: v.optional(v.object({ sides: whole([2, 100]), needs: small, perLevelOver: small, perLevelUnder: small })),
  /** It works only on a target that the GM judges to be this. */
  verdict: v.optional(v.object({ is: name, always: v.optional(v.picklist(FOE_TYPES)) })),
  /** The target escapes by passing this. */
  resist: v.optional(checkSchema),
  steps: list(step, MOST_STEPS),
});
export type Power = v.InferOutput<typeof powerSchema>;

/** Whether its user chooses its squares, on the screen's board. */
export const isPlaced = ({ area }: Pick<Power, 'area'>): boolean =>
  area !== undefined && area !== 'around' && area !== 'ground';

const cost = v.union([
  points,
  v.object({
    per: v.picklist(['square', 'weight', 'foe', 'level', 'mana']),
    base: points,
    each: whole(RANGES.amount),
    least: small,
    most: v.optional(small),
  }),
  v.object({
    shapes: v.pipe(
      list(v.object({ label: name, mana: points, sides: v.optional(v.tuple([small, small])) }), MOST_SHAPES),
      v.nonEmpty(),
    ),
  }),
]);
export type Cost = v.InferOutput<typeof cost>;

export const spellSchema = v.object({
  name,
  school: v.picklist(SCHOOLS),
  level: whole(RANGES.spellLevel),
  cost,
  text: prose,
  ...powerSchema.entries,
  /** What happens to whoever walks into it later. */
  contact: v.optional(powerSchema),
  /** A lower price that the GM's answer can bring. */
  rebate: v.optional(v.object({ when: name, cost: points })),
  /** The caster's own check after every casting; failing it costs a point of that attribute for good. */
  backlash: v.optional(checkSchema),
});
export type Spell = v.InferOutput<typeof spellSchema>;

export const itemSchema = v.object({
  name,
  text: prose,
  price: whole(RANGES.purse),
  /** Without a shop it can be neither bought nor sold. */
  shop: v.optional(v.picklist(['Armory', 'Mage Guild'])),
  slot: v.optional(v.picklist(SLOTS)),
  grade: v.optional(v.picklist(GRADES)),
  modifiers: v.optional(modifiers),
  twoHanded: flag,
  reach: v.optional(list(v.picklist(REACHES), REACHES.length)),
  edge: v.optional(v.picklist(['blade', 'blunt'])),
  /** A boomerang: it flies back unless a die of this many sides shows its highest face. */
  returnDie: v.optional(whole([2, 100])),
  hitsOnWhite: flag,
  /** Its dice are rolled in place of the wielder's own. */
  ownDiceOnly: flag,
  use: v.optional(powerSchema),
  /** Using it does not use it up. */
  kept: flag,
  /** The item that it burns: it is sold full, and takes one for each later quest (ruling 62). */
  fuel: v.optional(identifier),
  /** It can stop one elemental attack. */
  wards: flag,
  /** Its check stands in for the usual one to disarm a trap. */
  disarms: flag,
  /** The least of an attribute that it takes to wear, wield or use it (ruling 47). */
  needs: v.optional(v.object({ attribute: v.picklist(ATTRIBUTES), least: whole(RANGES.level) })),
});
export type Item = v.InferOutput<typeof itemSchema>;

const presetEffectSchema = v.object({ name, ...influence, turns: v.optional(small) });
/** An effect that comes from no spell: a custom or homebrew one. */
export type PresetEffect = v.InferOutput<typeof presetEffectSchema>;

export const MOST_STAGES = 5;

/** It is shown as its foe's turn ends, and falls as the next begins. Each stage that is over adds a die. */
const greatBlowSchema = v.object({ name, area: v.picklist(['line', 'burst', 'around']), dice: whole([1, 99]) });
export type GreatBlow = v.InferOutput<typeof greatBlowSchema>;

export const JOBS = ['lookout', 'looter', 'sleeper', 'leader'] as const;
export type Job = (typeof JOBS)[number];

/** What makes a boss's fight, or a lesser one. It is not in the book. A room's foe can have these in place of its kind's. */
export const bossFields = {
  /** What is told as each stage after the first begins. The stages share its hit points evenly. */
  stages: v.optional(list(prose, MOST_STAGES - 1)),
  greatBlow: v.optional(greatBlowSchema),
  /** It keeps between the heroes and its boss. */
  guard: flag,
  job: v.optional(v.picklist(JOBS)),
};

export const foeKindSchema = v.object({
  name,
  text: prose,
  type: v.optional(v.picklist(FOE_TYPES)),
  /** Its bestiary class, which also serves as its level. */
  level: whole(RANGES.level),
  gold: amount(9999),
  exp: whole(RANGES.purse),
  /** Gear is already counted in. */
  stats: figures,
  weapon: v.optional(identifier),
  /** The item that its `weapon` is, where it is one. */
  wields: v.optional(identifier),
  armor: v.optional(identifier),
  inflicts: v.optional(v.object({ ailment, modifier: whole(RANGES.stat) })),
  magic: v.optional(v.object({ school: v.picklist(SCHOOLS), upTo: whole(RANGES.spellLevel) })),
  /** Dice added to attacks made against it. */
  attackedWith: v.optional(v.object({ ranged: whole(RANGES.stat), blunt: whole(RANGES.stat) })),
  orc: flag,
  steals: flag,
  immobile: flag,
  flies: flag,
  /** It starts a fight hidden. */
  lurks: flag,
  ...bossFields,
  /** The id of a kind of foe or a class whose picture it borrows. */
  picture: v.optional(identifier),
});
export type FoeKind = v.InferOutput<typeof foeKindSchema>;

export const homebrewSchema = v.variant('shelf', [
  v.object({ shelf: v.literal('spell'), entry: spellSchema }),
  v.object({ shelf: v.literal('item'), entry: itemSchema }),
  v.object({ shelf: v.literal('effect'), entry: presetEffectSchema }),
  v.object({ shelf: v.literal('foe'), entry: foeKindSchema }),
]);
export type Homebrew = v.InferOutput<typeof homebrewSchema>;

export const HOUSE_SWITCHES = [
  'foesBlockOnBlack',
  'remedyAlwaysCures',
  'guildDiscount',
  'suggestedLevels',
  'ownLevelTable',
  'twoLevelsAddFive',
  'blessingLowers',
] as const;
export type HouseSwitch = (typeof HOUSE_SWITCHES)[number];

export const houseRulesSchema = v.object({
  ...v.entriesFromList(HOUSE_SWITCHES, flag),
  /** The total EXP that reaches level 2, then level 3, and so on. */
  thresholds: v.optional(list(whole(RANGES.purse), RANGES.level[1] - 1)),
});
export type HouseRules = v.InferOutput<typeof houseRulesSchema>;
