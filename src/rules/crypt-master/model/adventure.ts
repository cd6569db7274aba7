import * as v from 'valibot';
import { flag, identifier, list, name, notes, text, whole } from '../../fields';
import { NAME_LENGTH } from '../../typed-input';
import { checkSchema, powerSchema } from './content';
import { encounterSchema, treasureSchema } from './creature';
import { RANGES, TASKS } from './vocabulary';

export const MOST_ROOMS = 100;
export const MOST_OBSTACLES = 20;

/** A trap, a lock or any other trial. `steps` befall whoever fails it. */
const obstacleSchema = v.object({
  name,
  check: v.optional(checkSchema),
  task: v.optional(v.object({ id: v.picklist(TASKS), modifier: whole(RANGES.stat) })),
  steps: powerSchema.entries.steps,
});
export type Obstacle = v.InferOutput<typeof obstacleSchema>;

export const roomSchema = v.object({
  id: identifier,
  /** Without one, it goes by its number. */
  name: text(NAME_LENGTH),
  readAloud: notes,
  notes,
  foes: encounterSchema.entries.foes,
  obstacles: list(obstacleSchema, MOST_OBSTACLES),
  treasure: v.optional(treasureSchema),
  cleared: flag,
});
export type Room = v.InferOutput<typeof roomSchema>;

export const adventureSchema = v.object({ name, rooms: list(roomSchema, MOST_ROOMS) });
export type Adventure = v.InferOutput<typeof adventureSchema>;

/** The parts of an adventure that are typed. With no room, `name` is its title. */
export const WRITTEN = ['name', 'readAloud', 'notes'] as const;
export type Written = (typeof WRITTEN)[number];

export const newRoom = (id: string, name = '', foes: Room['foes'] = []): Room => ({
  id,
  name,
  readAloud: '',
  notes: '',
  foes,
  obstacles: [],
});

/** Some foes, kept as an adventure of one room. */
export const encounterOf = (name: string, foes: Room['foes']): Adventure => ({
  name,
  rooms: [newRoom('room', name, foes)],
});
