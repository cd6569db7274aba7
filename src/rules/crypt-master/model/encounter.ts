// What a GM prepares for a fight: its foes and its treasure.

import * as v from 'valibot';
import { flag, identifier, list, name, whole } from '../../basics';
import { readDice } from '../../dice/notation';
import { bossFields, foeKindSchema, statChanges } from './content';
import { carriedSchema, foeSchema } from './creature';
import { MOST_COMBATANTS, MOST_GEAR, RANGES } from './vocabulary';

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

/** A foe that is prepared for a fight. */
export const entrantSchema = v.object({
  kindId: identifier,
  /** Stands in when the book no longer has the kind. */
  kind: foeKindSchema,
  boss: flag,
  name: v.optional(foeSchema.entries.name),
  /** Figures that replace its kind's. */
  own: v.optional(statChanges),
  /** Without it, as its kind does. */
  lurking: flag,
  ...bossFields,
});
export type Entrant = v.InferOutput<typeof entrantSchema>;

export const encounterSchema = v.object({ name, foes: list(entrantSchema, MOST_COMBATANTS) });
export type Encounter = v.InferOutput<typeof encounterSchema>;
