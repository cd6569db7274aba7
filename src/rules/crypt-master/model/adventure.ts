// Rooms, foes, features, exits and endings share one set of ids in an adventure, so any can name any other.

import * as v from 'valibot';
import { flag, identifier, list, memoized, NAME_LENGTH, name, notes, text, whole } from '../../basics';
import { layoutSchema, squareSchema } from './board';
import { checkSchema, powerSchema, prose } from './content';
import { foeSchema } from './creature';
import { type Entrant, entrantSchema, treasureSchema } from './encounter';
import { MOST_COMBATANTS, RANGES, TASKS } from './vocabulary';

export const MOST_ROOMS = 100;
export const MOST_FEATURES = 20;
export const MOST_EXITS = 300;
export const MOST_ENDINGS = 10;
export const MOST_COUNTDOWNS = 4;
export const MOST_WANDERERS = 10;
export const MOST_COUNT = 30;

const maybe = v.optional;
const ids = v.array(identifier);

/** What must be rolled: a task or a check. With neither, trying is enough. */
export const trialSchema = v.object({
  check: maybe(checkSchema),
  task: maybe(v.object({ id: v.picklist(TASKS), modifier: whole(RANGES.stat) })),
});
export type Trial = v.InferOutput<typeof trialSchema>;

export const COUNTS = ['noise', 'time'] as const;
export type Counts = (typeof COUNTS)[number];

const outcomeSchema = v.object({
  /** Read to the players. */
  text: maybe(prose),
  /** They befall whoever tried or, with `everyone`, the party. */
  steps: maybe(powerSchema.entries.steps),
  everyone: flag,
  treasure: maybe(treasureSchema),
  /** Everyone regains all mana, and this many hit points or else all. */
  rest: maybe(v.object({ heal: maybe(whole(RANGES.pool)) })),
  /** The room is no longer dark. */
  lights: flag,
  /** Hidden features, exits and foes. */
  reveals: maybe(ids),
  /** Locked exits. */
  opens: maybe(ids),
  /** Features that can no longer be tried, such as the other side of a choice. */
  closes: maybe(ids),
  /** Foes that give up. */
  yields: maybe(ids),
  /** Foes that miss their next turn. */
  delays: maybe(ids),
  /** Whose turn begins at once: whoever tried, or the first foe that it reveals. */
  first: maybe(v.picklist(['hero', 'foe'])),
  /** Foes that come into the room where the party is. */
  wanderers: maybe(list(entrantSchema, MOST_WANDERERS)),
  /** What it takes off the countdowns. */
  ...v.entriesFromList(COUNTS, maybe(whole([0, MOST_COUNT]))),
  ending: maybe(identifier),
});
export type Outcome = v.InferOutput<typeof outcomeSchema>;

export const FEATURE_KINDS = ['trap', 'lock', 'chest', 'lever', 'captive', 'choice'] as const;
export type FeatureKind = (typeof FEATURE_KINDS)[number];

/** Something in a room that a hero can try. A trap's trial disarms it, and its `failure` is what it does when sprung. */
const featureSchema = v.object({
  id: identifier,
  name,
  kind: v.picklist(FEATURE_KINDS),
  at: maybe(squareSchema),
  /** What it waits for: a search, or only the GM or an outcome. */
  hidden: maybe(v.picklist(['search', 'reveal'])),
  when: maybe(v.picklist(['fight', 'last-foe', 'calm'])),
  /** It is offered once these features have succeeded, and these foes are defeated. */
  needs: maybe(ids),
  ...trialSchema.entries,
  /** What the players are told can be won or lost by it. */
  stakes: maybe(prose),
  /** A failure is final. */
  once: flag,
  /** A trap springs at whoever uses this exit or tries this feature. */
  guards: maybe(identifier),
  /** Whoever springs a trap escapes it by passing this. */
  save: maybe(checkSchema),
  success: maybe(outcomeSchema),
  failure: maybe(outcomeSchema),
});
export type Feature = v.InferOutput<typeof featureSchema>;

const roomFoeSchema = v.object({ id: identifier, ...entrantSchema.entries, at: maybe(squareSchema) });
export type RoomFoe = v.InferOutput<typeof roomFoeSchema>;

export const roomSchema = v.object({
  id: identifier,
  /** Without one, it goes by its number. */
  name: text(NAME_LENGTH),
  readAloud: notes,
  /** Read in its place once the room's foes are gone. */
  afterFight: maybe(notes),
  notes,
  foes: list(roomFoeSchema, MOST_COMBATANTS),
  features: list(featureSchema, MOST_FEATURES),
  /** It is won with the room's fight, or found by a search. */
  treasure: maybe(treasureSchema),
  layout: maybe(layoutSchema),
  dark: flag,
  /** The modifier to searching it. */
  search: maybe(whole(RANGES.stat)),
});
export type Room = v.InferOutput<typeof roomSchema>;

export const EXIT_KINDS = ['door', 'gap', 'stairs'] as const;

/** It leads both ways. `at` is its square in the room `from`, and `arrives` in the room `to`. */
export const exitSchema = v.object({
  id: identifier,
  from: identifier,
  to: identifier,
  kind: v.picklist(EXIT_KINDS),
  locked: flag,
  secret: flag,
  /** Of the rooms that such exits lead to from one room, the party can open only one. */
  fork: flag,
  at: maybe(squareSchema),
  arrives: maybe(squareSchema),
  /** What is noticed of `to` from the room `from`, and of `from` on the way back, until it is opened. */
  hint: maybe(prose),
  hintBack: maybe(prose),
});
export type Exit = v.InferOutput<typeof exitSchema>;

export const endingSchema = v.object({
  id: identifier,
  name,
  text: prose,
  lost: flag,
  /** A sentence of gossip about it, for a later rumor. */
  remembered: maybe(prose),
});
export type Ending = v.InferOutput<typeof endingSchema>;

/**
 * A search takes 1 off every countdown, and going through an exit takes 1 off those that count time. One that counts
 * noise starts again when it has run out.
 */
const countdownSchema = v.object({
  id: identifier,
  name,
  counts: v.picklist(COUNTS),
  from: whole([1, MOST_COUNT]),
  /** It starts once any of these features has succeeded or foes is defeated, and stops likewise with `until`. */
  after: maybe(ids),
  until: maybe(ids),
  outcome: outcomeSchema,
});
export type Countdown = v.InferOutput<typeof countdownSchema>;

/** The ground, colours and props of its board. */
export const LOOKS = ['mine', 'tomb', 'shore', 'hall', 'sand', 'stage'] as const;
export type DungeonLook = (typeof LOOKS)[number];

/**
 * What a party has done to the things with these ids. `seen` rooms and foes were shown by magic, `missed` features
 * and searches failed and can be tried again, and `gone` foes died, fled or yielded. With no GM, the
 * players have `read` the notes of these rooms. `told` has features and cleared rooms, in the order of their telling.
 */
export const RUN_LISTS = [
  'opened',
  'searched',
  'lit',
  'seen',
  'found',
  'unlocked',
  'done',
  'missed',
  'failed',
  'closed',
  'gone',
  'read',
  'told',
] as const;
export type RunList = (typeof RUN_LISTS)[number];

const runSchema = v.object({
  /** The room where the party stands. */
  at: maybe(identifier),
  /** Foes that the GM added to a room's fight, and that the party left standing there. */
  wandering: maybe(v.array(v.object({ room: identifier, foe: roomFoeSchema }))),
  ...v.entriesFromList(RUN_LISTS, maybe(ids)),
  /** How the foes that were left standing are. */
  left: maybe(v.array(v.object({ id: identifier, ...v.pick(foeSchema, ['damage', 'mana', 'stolen']).entries }))),
  /** How much is gone of each countdown. */
  counted: maybe(v.record(identifier, v.number())),
  gold: maybe(v.number()),
  exp: maybe(v.number()),
  /** The hero whom Wizard Eye owes a look at the map. */
  eye: maybe(identifier),
  ending: maybe(endingSchema),
  /** With no GM, it is played on the screen's board and not with miniatures. */
  onScreen: flag,
  /** The app stands in for the GM, and keeps the secrets from this phone too. */
  withoutGm: flag,
});
export type Run = v.InferOutput<typeof runSchema>;

export const adventureSchema = v.object({
  name,
  /** The opening. */
  readAloud: maybe(notes),
  goal: maybe(notes),
  /** Whom it was made for, and how. It gives nothing away. */
  about: maybe(prose),
  notes: maybe(notes),
  rooms: list(roomSchema, MOST_ROOMS),
  /** Each new room brings a door, beyond those that a GM can add. */
  exits: maybe(list(exitSchema, MOST_EXITS + MOST_ROOMS)),
  endings: maybe(list(endingSchema, MOST_ENDINGS)),
  countdowns: maybe(list(countdownSchema, MOST_COUNTDOWNS)),
  look: maybe(v.picklist(LOOKS)),
  /** It began as foes saved from the Table. */
  encounter: flag,
  /** Play writes only this, and sharing leaves it behind. */
  run: maybe(runSchema),
});
export type Adventure = v.InferOutput<typeof adventureSchema>;

/** The parts of an adventure or a room that are typed. Only an adventure has a goal, and only a room a fight. */
export const WRITTEN = ['name', 'readAloud', 'notes', 'goal', 'afterFight'] as const;
export type Written = (typeof WRITTEN)[number];

const numbersOf = memoized((rooms: readonly Room[]) => new Map(rooms.map(({ id }, index) => [id, index + 1])));

/** From 1, or 0 for a room that it does not have. */
export const roomNumber = ({ rooms }: Adventure, id = ''): number => numbersOf(rooms).get(id) ?? 0;

export const newRoom = (id: string, name = '', foes: readonly Entrant[] = []): Room => ({
  id,
  name,
  readAloud: '',
  notes: '',
  foes: foes.map((foe, index) => ({ ...foe, id: `${id}/${index}` })),
  features: [],
});

/** Some foes, kept as an adventure of one room. */
export const encounterOf = (name: string, foes: readonly Entrant[]): Adventure => ({
  name,
  encounter: true,
  rooms: [newRoom('room', name, foes)],
});
