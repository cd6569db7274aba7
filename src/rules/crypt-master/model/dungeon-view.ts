import * as v from 'valibot';
import { flag, identifier, notes, text } from '../../basics';
import { COUNTS, EXIT_KINDS, endingSchema, FEATURE_KINDS, LOOKS, trialSchema } from './adventure';
import { layoutSchema, squareSchema } from './board';
import { taleSchema } from './chronicle';
import { FOE_TYPES } from './vocabulary';

// An adventure as someone sees it now: all that a map draws, and all that a player's phone is sent.

const maybe = v.optional;
const label = text(200);

const featureView = v.object({
  id: identifier,
  name: label,
  kind: v.picklist(FEATURE_KINDS),
  at: maybe(squareSchema),
  state: v.picklist(['untouched', 'missed', 'done', 'failed', 'closed']),
  ...trialSchema.entries,
  /** Why it cannot be tried yet, such as `once no foe stands`. */
  waits: maybe(label),
  stakes: maybe(notes),
  /** With no GM to say so: its success rests the party, or ends the adventure. */
  brings: maybe(v.picklist(['rest', 'ending'])),
  /** Here and below, set only in the GM's view. */
  hidden: flag,
});
export type FeatureView = v.InferOutput<typeof featureView>;
export type FeatureState = FeatureView['state'];

const foeView = v.object({
  name: label,
  /** The number or letter that its row in the order has too. */
  tag: label,
  kindId: identifier,
  type: maybe(v.picklist(FOE_TYPES)),
  picture: maybe(identifier),
  boss: flag,
  at: maybe(squareSchema),
  hidden: flag,
});
export type FoeView = v.InferOutput<typeof foeView>;

const exitView = v.object({
  id: identifier,
  kind: v.picklist(EXIT_KINDS),
  at: maybe(squareSchema),
  /** The wall that it is in. Without one, it is on the floor, like stairs. */
  side: maybe(v.picklist(['north', 'east', 'south', 'west'])),
  /** The number of the room beyond, where that is known. */
  to: maybe(v.number()),
  hint: maybe(notes),
  locked: flag,
  secret: flag,
  hidden: flag,
});
export type ExitView = v.InferOutput<typeof exitView>;
export type Side = NonNullable<ExitView['side']>;

const roomView = v.object({
  number: v.number(),
  /** Empty for a room that is only seen by magic. */
  name: label,
  layout: maybe(layoutSchema),
  opened: flag,
  searched: flag,
  /** A search of it has failed. */
  missed: flag,
  dark: flag,
  foes: v.array(foeView),
  features: v.array(featureView),
  exits: v.array(exitView),
});
export type RoomView = v.InferOutput<typeof roomView>;

/** `text` is there once the players have chosen to look. */
const notesView = v.object({ text: maybe(notes) });

/** What a GM would otherwise know, or say. */
const withoutGmView = v.object({
  /** The open room's. With `needed`, something in it is left to a GM. */
  notes: maybe(v.object({ ...notesView.entries, needed: flag })),
  adventureNotes: maybe(notesView),
  /** Once the room's notes are read: its foes and features that nothing else reveals. */
  unrevealed: v.array(v.object({ id: identifier, name: label })),
  hasFight: flag,
  /** No feature ends the adventure, and its last room is cleared. */
  isWon: flag,
});
export type WithoutGmView = v.InferOutput<typeof withoutGmView>;

export const dungeonViewSchema = v.object({
  name: label,
  opening: maybe(notes),
  goal: maybe(notes),
  rooms: v.array(roomView),
  look: maybe(v.picklist(LOOKS)),
  /** The room that the party is in. `story` is its text and what has come of things there, in order. */
  here: maybe(v.object({ id: identifier, number: v.number(), story: v.array(notes), search: v.number() })),
  /** Those that are running. */
  countdowns: maybe(v.array(v.object({ name: label, counts: v.picklist(COUNTS), left: v.number(), from: v.number() }))),
  /** Wizard Eye: every wall and door, for one hero. */
  eye: maybe(v.object({ hero: identifier, rooms: v.array(roomView) })),
  withoutGm: maybe(withoutGmView),
  ending: maybe(v.object({ ...endingSchema.entries, tale: taleSchema })),
});
export type DungeonView = v.InferOutput<typeof dungeonViewSchema>;
