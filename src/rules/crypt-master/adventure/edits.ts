import * as v from 'valibot';
import { command } from '../../fields';
import { roomSchema, WRITTEN } from '../model/adventure';

// Preparing an adventure. No edit touches the running fight.

const edit = command({});
const room = v.string();

export const editSchema = v.variant('type', [
  edit(['write'], { room: v.optional(room), field: v.picklist(WRITTEN), text: v.string() }),
  edit(['add-room'], { added: roomSchema }),
  edit(['remove-room'], { room }),
  edit(['move-room'], { room, by: v.picklist([1, -1]) }),
  edit(['add-foe'], { room, kindId: v.string() }),
  edit(['amend'], {
    room,
    what: v.string(),
    fields: v.partial(v.pick(roomSchema, ['foes', 'obstacles', 'treasure', 'cleared'])),
  }),
  edit(['start-over'], {}),
]);
export type Edit = v.InferOutput<typeof editSchema>;
