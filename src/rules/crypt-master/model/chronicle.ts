// What the town remembers of each dungeon that has ended.

import * as v from 'valibot';
import { flag, identifier, list, name } from '../../basics';
import { prose } from './content';
import { count } from './creature';
import { MOST_COMBATANTS } from './vocabulary';

export const MOST_TALES = 500;
/** Linked phones are sent this many of the latest, and rumors draw on no more. */
export const RECENT_TALES = 20;

/** It copies all that it needs, so it outlives its adventure and its heroes. */
export const taleSchema = v.object({
  adventure: identifier,
  title: name,
  ending: name,
  lost: flag,
  /** The ending's own gossip. */
  remembered: v.optional(prose),
  survivors: list(name, MOST_COMBATANTS),
  dead: list(name, MOST_COMBATANTS),
  /** The rooms opened and the foes defeated, and what the party won. */
  ...v.entriesFromList(['rooms', 'foes', 'gold', 'exp'], count),
});
export type Tale = v.InferOutput<typeof taleSchema>;
