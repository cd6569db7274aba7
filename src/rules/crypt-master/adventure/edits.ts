// Preparing an adventure.

import * as v from 'valibot';
import { command } from '../../basics';
import { adventureSchema, exitSchema, roomSchema, squareSchema, squaresSchema, WRITTEN } from '../model';

const edit = command({});
const room = v.string();
const pair = v.tuple([v.number(), v.number()]);

export const GROUNDS = ['start', 'water', 'chasm', 'rock'] as const;
export const editSchema = v.variant('type', [
  edit(['write'], { room: v.optional(room), field: v.picklist(WRITTEN), text: v.string() }),
  edit(['add-room'], { added: roomSchema }),
  edit(['remove-room', 'duplicate-room'], { room }),
  edit(['move-room'], { room, by: v.picklist([1, -1]) }),
  edit(['add-foe'], { room, kindId: v.string(), at: v.optional(squareSchema) }),
  edit(['amend'], {
    room,
    what: v.string(),
    fields: v.partial(v.pick(roomSchema, ['foes', 'features', 'treasure', 'dark', 'search'])),
  }),
  edit(['amend-adventure'], { what: v.string(), fields: v.pick(adventureSchema, ['endings', 'countdowns', 'look']) }),
  edit(['set-cleared'], { room, cleared: v.boolean() }),
  edit(['save-exit'], { exit: exitSchema }),
  edit(['remove-exit'], { id: v.string() }),
  edit(['start-over'], {}),
  /** With `afresh`, every room is given a new place. `seed` varies the map. */
  edit(['lay-out'], { afresh: v.optional(v.boolean()), seed: v.optional(v.number()) }),
  /** Moves a room `to` a square of the board or `by` some squares, and makes it larger by `grow`. */
  edit(['place-room'], { room, to: v.optional(pair), by: v.optional(pair), grow: v.optional(pair) }),
  /** Moves a foe, a feature or an exit within its room. */
  edit(['place'], { room, id: v.string(), to: v.optional(pair), by: v.optional(pair) }),
  /** Turns a square into this ground, or back, and does the same to the squares that the stroke went `through`. */
  edit(['paint'], { room, ground: v.picklist(GROUNDS), at: squareSchema, through: v.optional(squaresSchema) }),
  /** Puts a door in the wall by this square. */
  edit(['cut-door'], { room, at: squareSchema }),
]);
export type Edit = v.InferOutput<typeof editSchema>;
export type EditOf<Type extends Edit['type']> = Edit & { type: Type };
