import { editAdventure } from '../../rules/crypt-master/adventure/editing';
import type { Edit } from '../../rules/crypt-master/adventure/edits';
import { roomIn, roomName, withRoom } from '../../rules/crypt-master/adventure/rooms';
import type { RoomRef } from '../../rules/crypt-master/model/creature';
import type { Rolling } from '../../rules/dice/rolling';
import { refuse, say } from '../../rules/dice/rolling';
import type { Records } from '../../storage/records';
import { recordsOf } from '../../storage/records';
import { sceneOf } from '../scene';

export function* changeAdventure(records: Records, id: string, edit: Edit): Rolling<Records> {
  const record = records.get(id);
  if (record?.kind !== 'adventure') return yield* refuse('That adventure is no longer on this phone.');
  const body = yield* editAdventure(sceneOf(records).book, record.body, edit);
  return new Map(records).set(id, { ...record, body });
}

const openRooms = (records: Records): RoomRef[] => recordsOf(records, 'fight')[0]?.body.rooms ?? [];

const lacks = (rooms: readonly RoomRef[], { adventure, id }: RoomRef): boolean =>
  !rooms.some((each) => each.adventure === adventure && each.id === id);

/** A room is cleared when its fight ends, and no longer once it is opened again. It is part of the same action. */
export function* tickingRooms(before: Records, rule: Rolling<Records>): Rolling<Records> {
  let after = yield* rule;
  const [was, now] = [openRooms(before), openRooms(after)];
  for (const mark of [...was.filter((each) => lacks(now, each)), ...now.filter((each) => lacks(was, each))]) {
    const record = after.get(mark.adventure);
    const room = record?.kind === 'adventure' && roomIn(record.body, mark.id);
    if (!room) continue;
    const cleared = lacks(now, mark) || undefined;
    if (cleared) yield* say(`${roomName(record.body, room)} is cleared.`);
    after = new Map(after).set(record.id, { ...record, body: withRoom(record.body, room.id, { cleared }) });
  }
  return after;
}
