import * as v from 'valibot';
import { flag, identifier, list, name, notes, text, whole } from '../../fields';
import { foeKindSchema, influence, statChanges } from './content';
import { AILMENTS, ALIGNMENTS, COLOURS, MOST_COMBATANTS, MOST_EFFECTS, MOST_GEAR, RANGES } from './vocabulary';

export type CreatureId = string;

const count = whole([0, Number.MAX_SAFE_INTEGER]);

/** An effect carries all that it does, so it outlives the spell or homebrew entry that began it. */
const effect = v.object({
  /** The same key again renews the effect. */
  key: text(400),
  name: text(130),
  origin: v.picklist(['spell', 'item', 'ability', 'custom']),
  ...influence,
  /** The presses of Next turn that it will survive. Without it, the effect lasts until ended by hand. */
  turns: v.optional(whole(RANGES.turns)),
  endsWithFight: flag,
  caster: v.optional(identifier),
  topic: v.optional(text(400)),
});
export type Effect = v.InferOutput<typeof effect>;

const vitals = {
  name: text(80),
  level: whole(RANGES.level),
  damage: count,
  mana: count,
  turn: count,
  ailments: list(v.picklist(AILMENTS), AILMENTS.length),
  effects: list(effect, MOST_EFFECTS),
  /** Lasting changes to the printed figures, each under its own label: `Level 2`, `Desoul`, `Edited`. */
  adjustments: list(v.object({ label: name, changes: statChanges }), 200),
};

const carried = v.object({
  /** An id in the book, or `loot:` and the name for a free-text item. */
  item: identifier,
  name,
  count: whole(RANGES.amount),
  equipped: flag,
  /** How many lie on the floor until the fight ends. */
  thrown: v.optional(whole(RANGES.pool)),
});
export type Carried = v.InferOutput<typeof carried>;

const casting = v.object({
  spell: identifier,
  /** Kept so that Play can offer it again without loading the spells. */
  name,
  targets: list(identifier, MOST_COMBATANTS),
  size: v.optional(identifier),
});
export type Casting = v.InferOutput<typeof casting>;

export const heroSchema = v.object({
  ...vitals,
  name,
  class: identifier,
  race: identifier,
  /** Without it, the first that the class lists (ruling 47). */
  alignment: v.optional(v.picklist(ALIGNMENTS)),
  /** The larger of the class's printed mana and its roll. */
  startingMana: whole(RANGES.pool),
  gold: whole(RANGES.purse),
  exp: whole(RANGES.purse),
  notes,
  gear: list(carried, MOST_GEAR),
  /** Abilities whose situation holds now. */
  toggled: list(identifier, 20),
  /** Abilities that are gone until the next fight or quest. */
  spent: list(identifier, 20),
  pinned: list(identifier, 1000),
  recent: list(casting, 10),
  /** An attack on a foe kept elsewhere, whose follow-up rolls wait for word that it wounded. */
  unconfirmedHit: v.optional(v.object({ blade: v.boolean() })),
  hiredBy: v.optional(identifier),
  /** Sitting this quest out: left out of party spells and lists of targets. */
  benched: flag,
  /** Without it, the colour of the class. */
  colour: v.optional(v.picklist(COLOURS)),
});
export type Hero = v.InferOutput<typeof heroSchema>;

const foeSchema = v.object({ ...vitals, kindId: identifier, number: count, kind: foeKindSchema, boss: flag });
export type Foe = v.InferOutput<typeof foeSchema>;

export type Creature = Hero | Foe;
export const isHero = (creature: Creature): creature is Hero => 'class' in creature;
export const isFoe = (creature: Creature): creature is Foe => 'kind' in creature;

export const FRESH: Pick<Creature, 'damage' | 'turn' | 'ailments' | 'effects' | 'adjustments'> = {
  damage: 0,
  turn: 0,
  ailments: [],
  effects: [],
  adjustments: [],
};

export const guestSchema = v.object({
  id: identifier,
  name,
  ...v.entriesFromList(['AGI', 'Move', 'DEX'], whole(RANGES.stat)),
});
/** A player on another phone, remembered from fight to fight. */
export type Guest = v.InferOutput<typeof guestSchema>;

const fightFields = {
  /** 0 until the first turn. */
  round: count,
  current: v.optional(identifier),
  /** Everyone in the fight. The order matters only when `byHand` is set. */
  seats: list(identifier, MOST_COMBATANTS),
  byHand: flag,
  /** Who has had a turn this round. The next turn goes to the first who has not, so no change of order skips anyone. */
  acted: v.array(identifier),
  rollOffs: v.array(v.object({ group: identifier, rolls: v.array(count) })),
  /** The last number given to each kind of foe. */
  numbered: v.array(v.object({ kindId: identifier, last: count })),
  /** Slain foes that were cleared from the order and still owe their gold and EXP. */
  fallen: v.array(foeKindSchema),
  guests: list(guestSchema, MOST_COMBATANTS),
};

export const fightSchema = v.object({
  ...fightFields,
  foes: list(v.object({ id: identifier, foe: foeSchema }), MOST_COMBATANTS),
});
export type SavedFight = v.InferOutput<typeof fightSchema>;
/** In a scene, the foes are among the creatures. */
export type Fight = Omit<SavedFight, 'foes'>;

export const NO_FIGHT: Fight = { round: 0, seats: [], acted: [], rollOffs: [], numbered: [], fallen: [], guests: [] };

export const encounterSchema = v.object({
  name,
  foes: list(v.object({ kindId: identifier, kind: foeKindSchema, boss: flag }), MOST_COMBATANTS),
});
export type Encounter = v.InferOutput<typeof encounterSchema>;
