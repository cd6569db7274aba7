import * as v from 'valibot';
import { readDice } from '../../dice/notation';
import { flag, identifier, list, name, notes, text, whole } from '../../fields';
import { foeKindSchema, influence, statChanges } from './content';
import { AILMENTS, ALIGNMENTS, COLOURS, MOST_COMBATANTS, MOST_EFFECTS, MOST_GEAR, RANGES } from './vocabulary';

export type CreatureId = string;

const count = whole([0, Number.MAX_SAFE_INTEGER]);

/** An effect carries all that it does, so it outlives the spell or homebrew entry that began it. */
export const effectSchema = v.object({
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
export type Effect = v.InferOutput<typeof effectSchema>;

const adjustments = list(v.object({ id: identifier, label: text(80), changes: statChanges }), 200);
const ailments = list(v.picklist(AILMENTS), AILMENTS.length);

/** Names one casting. `order` is above that of every casting known when it was made. */
export const castingRefSchema = v.object({ id: identifier, order: count });
export type CastingRef = v.InferOutput<typeof castingRefSchema>;

/** What one action did to a creature, so that just that can be taken back. */
export const changesSchema = v.object({
  turns: v.optional(count),
  damage: v.optional(whole([-9999, 9999])),
  /** Those that it began or ended. */
  ailments: v.optional(ailments),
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

const vitals = {
  name: text(80),
  level: whole(RANGES.level),
  damage: count,
  /** How much more its last wound did than was needed to kill it. It counts if an earlier wound is taken back. */
  overkill: v.optional(count),
  mana: count,
  turn: count,
  ailments,
  effects: list(effectSchema, MOST_EFFECTS),
  /** Lasting changes to the printed figures: a level's gains, Desoul's toll, an edit. */
  adjustments,
  lastSpell: v.optional(lastSpellSchema),
  /** It misses the turn in hand (ruling 46). */
  missesTurn: flag,
};

export const carriedSchema = v.object({
  /** An id in the book, or `loot:` and the name for a free-text item. */
  item: identifier,
  name,
  count: whole(RANGES.amount),
  equipped: flag,
  /** How many lie on the floor until the fight ends. */
  thrown: v.optional(whole(RANGES.pool)),
});
export type Carried = v.InferOutput<typeof carriedSchema>;

const casting = v.object({
  spell: identifier,
  /** Kept so that Play can offer it again without loading the spells. */
  name,
  targets: list(identifier, MOST_COMBATANTS),
  size: v.optional(identifier),
});
export type Casting = v.InferOutput<typeof casting>;

/** All that an attack or a defence needs to know of a foe. */
const traits = v.pick(foeKindSchema, ['name', 'type', 'orc', 'attackedWith', 'inflicts']);
export type Traits = v.InferOutput<typeof traits>;

/** One round of one fight at a live table. A hero has one turn in it. */
export const turnRefSchema = v.object({ fight: identifier, round: count });
export type TurnRef = v.InferOutput<typeof turnRefSchema>;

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
  /** A hireling who has taken a turn or been in a fight, and so leaves when the quest ends (ruling 49). */
  served: flag,
  /** Sitting this quest out: left out of party spells and lists of targets. */
  benched: flag,
  /** Without it, the colour of the class. */
  colour: v.optional(v.picklist(COLOURS)),
});
export type Hero = v.InferOutput<typeof heroSchema>;

export type HeroOrigin = Pick<Hero, 'class' | 'race' | 'alignment'>;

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

export const guestSchema = v.object({
  id: identifier,
  name,
  ...v.entriesFromList(['AGI', 'Move', 'DEX'], whole(RANGES.stat)),
  /** The GM's own notes of how the player stands. Nothing updates them from the player's sheet. */
  HP: v.optional(whole(RANGES.hitPoints)),
  damage: v.optional(count),
  down: flag,
  ailments: v.optional(ailments),
});
/** A player on another phone, remembered from fight to fight. */
export type Guest = v.InferOutput<typeof guestSchema>;

export const treasureSchema = v.object({
  /** Dice notation, or a plain number. */
  gold: v.pipe(
    v.string(),
    v.check((notation) => readDice(notation).ok),
  ),
  exp: whole(RANGES.purse),
  items: list(carriedSchema, MOST_GEAR),
});
export type Treasure = v.InferOutput<typeof treasureSchema>;

const fightFields = {
  /** How many fights came before it on this phone. Its foes' ids end in this, so none is ever used twice. */
  serial: v.optional(count),
  /** The players' phones are told no foe's figures. */
  veiled: flag,
  /** 0 until the first turn. */
  round: count,
  current: v.optional(identifier),
  /** The foes who share the turn in hand (ruling 55), `current` first, each with its move if the app rolled it, and what it `did` if the app played it. */
  acting: v.optional(
    list(
      v.object({ id: identifier, squares: v.optional(count), attacked: flag, did: v.optional(v.string()) }),
      MOST_COMBATANTS,
    ),
  ),
  /** The GM has handed the foes to the app. */
  foesByApp: flag,
  /** What the app's foes have dealt this phone's heroes, until each is answered. An impact is checked as it lands. */
  blows: v.optional(v.array(v.object({ id: identifier, to: identifier, impact: v.unknown() }))),
  /** Everyone in the fight. The order matters only when `byHand` is set. */
  seats: list(identifier, MOST_COMBATANTS),
  byHand: flag,
  /** Who has had a turn this round. The next turn goes to the first who has not, so no change of order skips anyone. */
  acted: v.array(identifier),
  /** Those among `acted` who have had no turn: they came after their place had gone by. */
  late: v.optional(v.array(identifier)),
  /** The AGI, Move and DEX by which the turn in hand came up. They may have changed since. */
  reached: v.optional(v.array(v.number())),
  /** A hero or guest has been added, so only those in the fight share the loot. */
  mustered: flag,
  /** Only in a fight from format 2, which copied the treasure of its rooms. */
  treasure: v.optional(treasureSchema),
  /** The rooms whose foes are in it. The party is in the last, and stays there when the fight ends. */
  rooms: v.optional(v.array(roomRefSchema)),
  /** That room is dark. Play and the players' phones need this, and have no adventure to read it from. */
  dark: flag,
  rollOffs: v.array(v.object({ group: identifier, rolls: v.array(count) })),
  /** The last number given to each kind of foe. */
  numbered: v.array(v.object({ kindId: identifier, name: v.optional(name), last: count })),
  /** Slain foes that were cleared from the order and still owe their gold and EXP. */
  fallen: v.array(foeKindSchema),
  guests: list(guestSchema, MOST_COMBATANTS),
  /** Heroes whom the GM has taken out of the order. They stay out until they are added by hand. */
  removed: v.optional(v.array(identifier)),
  /** The GM's own. They outlast the fight, and no other phone is sent them. */
  notes: v.optional(notes),
};

export const fightSchema = v.object({
  ...fightFields,
  foes: list(v.object({ id: identifier, foe: foeSchema }), MOST_COMBATANTS),
});
export type SavedFight = v.InferOutput<typeof fightSchema>;
/** In a scene, the foes are among the creatures. */
export type Fight = Omit<SavedFight, 'foes'>;

export type Acting = NonNullable<Fight['acting']>[number];

export const NO_FIGHT: Fight = { round: 0, seats: [], acted: [], rollOffs: [], numbered: [], fallen: [], guests: [] };

/** A foe that is prepared for a fight. */
export const entrantSchema = v.object({
  kindId: identifier,
  /** Stands in when the book no longer has the kind. */
  kind: foeKindSchema,
  boss: flag,
  name: v.optional(vitals.name),
  /** Figures that replace its kind's. */
  own: v.optional(statChanges),
  /** Without it, as its kind does. */
  lurking: flag,
});
export type Entrant = v.InferOutput<typeof entrantSchema>;

export const encounterSchema = v.object({
  name,
  foes: list(entrantSchema, MOST_COMBATANTS),
});
export type Encounter = v.InferOutput<typeof encounterSchema>;
