import * as v from 'valibot';
import { flag, identifier, list, name, notes, text, whole } from '../../basics';
import { zoneSchema } from './board';
import { foeKindSchema, influence, spellInfluence, statChanges } from './content';
import { AILMENTS, ALIGNMENTS, COLOURS, MOST_COMBATANTS, MOST_EFFECTS, MOST_GEAR, RANGES } from './vocabulary';

export type CreatureId = string;
export type Ids = readonly CreatureId[];

export const count = whole([0, Number.MAX_SAFE_INTEGER]);

/** An effect carries all that it does, so it outlives the spell or homebrew entry that began it. */
export const effectSchema = v.object({
  /** The same key again renews the effect. */
  key: text(400),
  name: text(130),
  origin: v.picklist(['spell', 'item', 'ability', 'custom']),
  ...influence,
  ...spellInfluence,
  /** Where its `zone` stands, on the screen's board. */
  stands: v.optional(zoneSchema),
  /** The presses of Next turn that it will survive. Without it, the effect lasts until ended by hand. */
  turns: v.optional(whole(RANGES.turns)),
  endsWithFight: flag,
  caster: v.optional(identifier),
  topic: v.optional(text(400)),
});
export type Effect = v.InferOutput<typeof effectSchema>;

const adjustments = list(v.object({ id: identifier, label: text(80), changes: statChanges }), 200);
export const ailmentsSchema = list(v.picklist(AILMENTS), AILMENTS.length);

/** Names one casting. `order` is above that of every casting known when it was made. */
export const castingRefSchema = v.object({ id: identifier, order: count });
export type CastingRef = v.InferOutput<typeof castingRefSchema>;

/** What one action did to a creature, so that just that can be taken back. */
const changesSchema = v.object({
  turns: v.optional(count),
  damage: v.optional(whole([-9999, 9999])),
  /** Those that it began or ended. */
  ailments: v.optional(ailmentsSchema),
  effects: v.optional(list(v.object({ key: text(400), was: v.optional(effectSchema) }), 2 * MOST_EFFECTS)),
  adjustments: v.optional(adjustments),
  /** The wards that crumbled against it. */
  crumbled: v.optional(list(identifier, 100)),
});
export type CreatureChanges = v.InferOutput<typeof changesSchema>;

/** The latest spell to touch a creature, for a Dispel Scroll (ruling 43). */
const lastSpellSchema = v.object({
  ...castingRefSchema.entries,
  ...changesSchema.entries,
  name: text(130),
  /** On the caster: those on other phones whom it went to. */
  reached: v.optional(list(identifier, 2 * MOST_COMBATANTS)),
  countered: flag,
});
export type LastSpell = v.InferOutput<typeof lastSpellSchema>;

/**
 * What is left of a creature's turn (ruling 59). It is saved with the creature, and not the fight, because only the phone
 * that plays a hero may write it.
 */
const thisTurnSchema = v.object({
  /** In turns' worth. Below 0, a long action has used up later turns too. */
  actions: v.number(),
  moved: flag,
  /** What its move came to, if the app was told. */
  squares: v.optional(count),
  /** On the screen's board, the move has been made or given up. */
  walked: flag,
});
export type ThisTurn = v.InferOutput<typeof thisTurnSchema>;

const vitals = {
  name: text(80),
  level: whole(RANGES.level),
  damage: count,
  /** How much more its last wound did than was needed to kill it. It counts if an earlier wound is taken back. */
  overkill: v.optional(count),
  mana: count,
  turn: count,
  ailments: ailmentsSchema,
  /** The `turn` on which each ailment last began: 0 if that was before this fight. */
  ailingSince: v.optional(v.record(v.picklist(AILMENTS), count)),
  effects: list(effectSchema, MOST_EFFECTS),
  /** Lasting changes to the printed figures: a level's gains, Desoul's toll, an edit. */
  adjustments,
  lastSpell: v.optional(lastSpellSchema),
  /** It misses the turn in hand (ruling 46). */
  missesTurn: flag,
  thisTurn: v.optional(thisTurnSchema),
};

export const carriedSchema = v.object({
  /** An id in the book, or `loot:` and the name for a free-text item. */
  item: identifier,
  name,
  count: whole(RANGES.amount),
  equipped: flag,
  /** The number of the quest for which it last had fuel. */
  filledFor: v.optional(count),
  /** How many lie on the floor until the fight ends. */
  thrown: v.optional(whole(RANGES.pool)),
});
export type Carried = v.InferOutput<typeof carriedSchema>;

const casting = v.object({
  spell: identifier,
  name,
  targets: list(identifier, MOST_COMBATANTS),
  size: v.optional(identifier),
});
export type Casting = v.InferOutput<typeof casting>;

/** All that an attack or a defence needs to know of a foe. */
const traits = v.pick(foeKindSchema, ['name', 'type', 'orc', 'attackedWith', 'inflicts']);
export type Traits = v.InferOutput<typeof traits>;

/** Names a linked hero's turn: the GM's fight record, and how many rounds the hero has had there, through all its fights. */
export const turnRefSchema = v.object({ fight: identifier, round: count });
export type TurnRef = v.InferOutput<typeof turnRefSchema>;

/** The quest that a hero is on or, for a hireling, the one of the employer's that it is hired for (ruling 49). */
const questSchema = v.object({
  /** How many came before it. */
  number: count,
  /** The id of the latest adventure's quest that the hero joined, so that none begins twice. */
  joined: v.optional(identifier),
  /** A hireling who comes along outside an adventure is `setting out` until he fights. An ending makes a quest `over`. */
  stage: v.optional(v.picklist(['setting out', 'over'])),
});
export type Quest = v.InferOutput<typeof questSchema>;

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
  gear: list(carriedSchema, MOST_GEAR),
  /** Abilities whose situation holds now. */
  toggled: list(identifier, 20),
  /** Abilities that are gone until the next fight or quest. */
  spent: list(identifier, 20),
  pinned: list(identifier, 1000),
  recent: list(casting, 10),
  /** An attack on a foe kept elsewhere, whose follow-up rolls wait until it is known to have wounded. */
  unconfirmedHit: v.optional(v.object({ blade: v.boolean(), target: v.optional(identifier) })),
  /** The kind of foe that the player says is on the board, when it is on no linked phone. */
  facing: v.optional(v.object({ kindId: identifier, ...traits.entries })),
  /** The last turn that it ran for a GM's phone, so that none runs twice. */
  lastTurn: v.optional(turnRefSchema),
  /** The ids of the latest impacts from other phones, so that none lands twice if the hero changes phones. */
  received: v.optional(list(identifier, 100)),
  hiredBy: v.optional(identifier),
  quest: v.optional(questSchema),
  /** The number of the quest on which it last died (ruling 63). */
  diedOn: v.optional(count),
  /** Until its first action in a fight, choosing a weapon is free (ruling 59). */
  actedInFight: flag,
  /** Sitting this quest out: left out of party spells and lists of targets. */
  benched: flag,
  /** Without it, the colour of the class. */
  colour: v.optional(v.picklist(COLOURS)),
});
export type Hero = v.InferOutput<typeof heroSchema>;

export type HeroOrigin = Pick<Hero, 'class' | 'race' | 'alignment'>;

/** What one impact did to a creature. Beyond what a spell can do, it has what only the GM can grant. */
export const traceSchema = v.object({
  ...changesSchema.entries,
  mana: v.optional(v.number()),
  levelled: flag,
  /** The abilities that it made ready again. */
  readied: v.optional(v.array(v.string())),
  /** Its quest as it was, if that changed. */
  quest: v.optional(questSchema),
  /** The hirelings who left, as they were. */
  dismissed: v.optional(v.array(v.object({ id: v.string(), hero: heroSchema }))),
});
export type Trace = v.InferOutput<typeof traceSchema>;

/** A room, or one of its foes, in an adventure on this phone. */
export const roomRefSchema = v.object({ adventure: identifier, id: identifier });
export type RoomRef = v.InferOutput<typeof roomRefSchema>;

export const foeSchema = v.object({
  ...vitals,
  kindId: identifier,
  number: count,
  kind: foeKindSchema,
  boss: flag,
  /** Known only to the GM. Until it is revealed it has no turn, cannot be targeted and gives no loot. */
  lurking: flag,
  /** Confuse has turned it on its own side for the turn in hand. */
  attacksOwnSide: flag,
  /** Who called it. It fights on that side, and gives no loot (ruling 48). */
  summoned: v.optional(v.object({ casting: identifier, forHeroes: v.boolean() })),
  /** Which foe of an adventure it is. */
  from: v.optional(roomRefSchema),
  /** What it has stolen, and from whom (ruling 53). */
  stolen: v.optional(list(v.object({ ...carriedSchema.entries, owner: identifier }), MOST_GEAR)),
  /** It will miss its next turn. */
  delayed: flag,
});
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
