// The Table: who is in the fight, whose turn it is, and what waits to be answered.

import * as v from 'valibot';
import { flag, identifier, list, name, notes, whole } from '../../basics';
import { eventSchema } from '../../results/events';
import { boardSchema } from './board';
import { MOST_TALES, taleSchema } from './chronicle';
import { foeKindSchema } from './content';
import { ailmentsSchema, count, foeSchema, roomRefSchema } from './creature';
import { treasureSchema } from './encounter';
import { impactSchema } from './impact';
import { MOST_COMBATANTS, RANGES } from './vocabulary';

export const guestSchema = v.object({
  id: identifier,
  name,
  ...v.entriesFromList(['AGI', 'Move', 'DEX'], whole(RANGES.stat)),
  /** The GM's own notes of how the player stands. Nothing updates them from the player's sheet. */
  HP: v.optional(whole(RANGES.hitPoints)),
  damage: v.optional(count),
  down: flag,
  ailments: v.optional(ailmentsSchema),
});
/** A player on another phone, remembered from fight to fight. */
export type Guest = v.InferOutput<typeof guestSchema>;

const turnSchema = v.object({
  /** No other turn, in any fight on this phone, has the same one. */
  id: v.string(),
  /** One hero or guest, or the foes who share it (ruling 55). */
  holders: list(identifier, MOST_COMBATANTS),
  /** The AGI, Move and DEX by which it came up. They may have changed since. */
  reached: v.optional(v.array(v.number())),
  /** What the foes did, once the app has played them. */
  deeds: v.optional(v.array(eventSchema)),
});
export type Turn = v.InferOutput<typeof turnSchema>;

/** An impact that lands when its hero's player answers it. */
export const waitingSchema = v.object({ id: identifier, to: identifier, impact: impactSchema });
export type Waiting = v.InferOutput<typeof waitingSchema>;

export const fightSchema = v.object({
  /** How many fights came before it on this phone. Its foes' ids end in this, so none is ever used twice. */
  serial: v.optional(count),
  /** The players' phones are told no foe's figures. */
  veiled: flag,
  /** 0 until the first turn. */
  round: count,
  turn: v.optional(turnSchema),
  /** What the app's foes have dealt this phone's heroes, oldest first. It outlasts the turn and the fight. */
  waiting: v.optional(v.array(waitingSchema)),
  /** How many turns each linked hero has been sent, through all fights. */
  turnsSent: v.optional(v.record(identifier, count)),
  /** The id of the quest that the latest adventure began (ruling 63). */
  quest: v.optional(identifier),
  /** The GM has handed the foes to the app. */
  foesByApp: flag,
  /** The table's choice between the screen's board and miniatures, if it has made one. See `isOnScreen`. */
  onScreen: flag,
  board: v.optional(boardSchema),

  /** Everyone in the fight. The order matters only when `byHand` is set. */
  seats: list(identifier, MOST_COMBATANTS),
  byHand: flag,
  /** Who has had a turn this round. The next turn goes to the first who has not, so no change of order skips anyone. */
  acted: v.array(identifier),
  /** Those among `acted` who have had no turn: they came after their place had gone by. */
  late: v.optional(v.array(identifier)),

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
  /** Every dungeon that has ended on this Table, oldest first. */
  chronicle: v.optional(list(taleSchema, MOST_TALES)),
  /** The party has gone to town since the latest ending. */
  inTown: flag,
  foes: list(v.object({ id: identifier, foe: foeSchema }), MOST_COMBATANTS),
});
/** In a scene, the foes are among the creatures. */
export type Fight = Omit<v.InferOutput<typeof fightSchema>, 'foes'>;

export const NO_FIGHT: Fight = { round: 0, seats: [], acted: [], rollOffs: [], numbered: [], fallen: [], guests: [] };
