import { type Loose, within } from './format-2';

// In format 2 a room had obstacles and a Cleared tick, and its foes had no ids. Nothing here may throw.

const each = (members: unknown, changed: (member: Loose, index: number) => unknown): unknown =>
  Array.isArray(members) ? members.map((member, index) => changed(Object(member), index)) : members;

/** Players were never shown an obstacle. One that harmed whoever failed a plain check was a trap to dodge. */
function feature({ name, check, task, steps }: Loose, id: string): Loose {
  const harms = Object(steps).length > 0;
  const tried = Object(task).id;
  const kind = tried === 'lock' ? 'lock' : tried === 'trap' || (harms && !task) ? 'trap' : 'choice';
  const failure = harms ? { steps } : undefined;
  return { id, name, kind, hidden: 'reveal', task, [kind === 'trap' ? 'save' : 'check']: check, failure };
}

function adventure(old: Loose): Loose {
  const run: Record<string, unknown[]> = { opened: [], gone: [], done: [] };
  const rooms = each(old.rooms, (room, place) => {
    if (room.cleared) run.opened?.push(room.id);
    if (room.cleared) run.done?.push(`${room.id}/treasure`);
    const foes = each(room.foes, (foe, index) => {
      const id = `foe/${place}/${index}`;
      if (room.cleared) run.gone?.push(id);
      return { ...foe, id };
    });
    return { ...room, foes, features: each(room.obstacles, (one, index) => feature(one, `feature/${place}/${index}`)) };
  });
  return { ...old, rooms, run: run.opened?.length ? run : undefined };
}

export const toFormat3 = (record: object): object =>
  Object(record).kind === 'adventure' ? Object(within(record, 'body', adventure)) : record;
