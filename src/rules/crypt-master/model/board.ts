// Squares and rooms' shapes, and the board on screen: the ground of the open room, and where everyone stands.

import * as v from 'valibot';
import { identifier, list, text, whole } from '../../basics';

export const BOARD = { width: 26, height: 19 } as const;

/** Across and down, from 0. Whatever is in a room counts from that room's top left square. */
export const squareSchema = v.tuple([whole([0, BOARD.width - 1]), whole([0, BOARD.height - 1])]);
export type Square = v.InferOutput<typeof squareSchema>;
export const squaresSchema = list(squareSchema, BOARD.width * BOARD.height);
const squares = v.optional(squaresSchema);

/** A rectangle of the board, with walls along its edges. `rock` cuts it to any shape; the heroes begin on `start`. */
export const layoutSchema = v.object({
  at: squareSchema,
  width: whole([1, BOARD.width]),
  height: whole([1, BOARD.height]),
  rock: squares,
  water: squares,
  chasm: squares,
  start: squares,
});
export type Layout = v.InferOutput<typeof layoutSchema>;

/** Every player is sent all of it, so whatever is hidden has no square here. */
export const boardSchema = v.object({
  /** The same each time that the party is in this room, so that a wall or a bridge is still there. */
  id: text(400),
  /** Without one, it is a plain room. */
  room: v.optional(identifier),
  layout: layoutSchema,
  /** Where the party came in. */
  entrance: squareSchema,
  /** The known ways out that are not locked. */
  exits: squaresSchema,
  /** The known traps that are still set. */
  traps: squaresSchema,
  /** By creature or guest. The dead keep theirs, and block nothing. One for whom there is no room has none. */
  at: v.record(identifier, squareSchema),
  /** The damage done to squares of ice, by the key of the wall's effect and the square's name. */
  chopped: v.optional(v.record(v.string(), v.number())),
});
export type Board = v.InferOutput<typeof boardSchema>;

/** A spell's effect that stands on squares. It is kept by its caster, whose turns are its clock. */
export const zoneSchema = v.object({ board: boardSchema.entries.id, squares: squaresSchema });
