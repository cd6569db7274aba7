// Format 3 did not save what was left of a turn, which quest a hireling served in, where the party stood, or every door.
// Nothing here may throw: the record has not been checked yet.

import { type Loose, within } from './format-2';

const listOf = (value: unknown): Loose[] => (Array.isArray(value) ? value.map((each) => Object(each)) : []);

/** Every hero is on quest 0, so a hireling who had not yet served is hired for quest 1. */
const hero = (old: Loose): Loose => (old.hiredBy && !old.served ? { ...old, quest: { number: 1 } } : old);

/** Format 2 named only the first of the foes whose turn it was. */
function fight(old: Loose): Loose {
  const { serial = '', round, current, reached, blows } = old;
  const acting = old.acting ? listOf(old.acting) : [{ id: current }];
  const foes = listOf(old.foes);
  const deeds = acting.flatMap(({ id, did }) => {
    const name = Object(foes.find((each) => each.id === id)?.foe).name;
    return did && name ? { type: 'waited', who: { id, name, side: 'enemy' }, reason: did } : [];
  });
  const withTurn = (seat: Loose): Loose => {
    const own = current ? acting.find(({ id }) => id === seat.id) : undefined;
    const thisTurn = own && { actions: own.attacked || own.did ? 0 : 1, moved: true, squares: own.squares };
    return thisTurn ? { ...seat, foe: { ...Object(seat.foe), thisTurn } } : seat;
  };
  const holders = acting.map(({ id }) => id);
  const turn = { id: `${serial}/${round}/${current}`, holders, reached, deeds: deeds.length > 0 ? deeds : undefined };
  return { ...Object(within(old, 'foes', withTurn)), turn: current ? turn : undefined, waiting: blows };
}

/** The party stood in the last room that it opened, unless it had run from that room's foes. */
function adventure(old: Loose): Loose {
  const { opened, left, gone } = Object(old.run);
  const standing = listOf(left).flatMap(({ id }) => (Array.isArray(gone) && gone.includes(id) ? [] : id));
  const fled = listOf(old.rooms).flatMap(({ id, foes }) =>
    listOf(foes).some((foe) => standing.includes(foe.id)) ? id : [],
  );
  const at = Array.isArray(opened) && opened.findLast((id) => !fled.includes(id));
  return at ? { ...old, run: { ...Object(old.run), at } } : old;
}

/** A saved encounter was known only by its shape. */
function withEncounter(old: Loose): Loose {
  const [room, second] = listOf(old.rooms);
  const isOne = room && !second && room.name === old.name && !room.readAloud && listOf(room.foes).length > 0;
  return isOne ? { ...old, encounter: true } : old;
}

/** A room with no exit had doors to the rooms before and after it. Traps and runs name them by these ids. */
function withDoors(old: Loose): Loose {
  const [rooms, exits] = [listOf(old.rooms), listOf(old.exits)];
  const joined = new Set(exits.flatMap(({ from, to }) => [from, to]));
  const doors = rooms.flatMap(({ id: from }, index) => {
    const to = rooms[index + 1]?.id;
    return to && !(joined.has(from) && joined.has(to)) ? { id: `next/${index}`, from, to, kind: 'door' } : [];
  });
  return doors.length > 0 ? { ...old, exits: [...exits, ...doors] } : old;
}

const BODIES = new Map([
  ['hero', hero],
  ['fight', fight],
  ['adventure', (old) => withDoors(withEncounter(adventure(old)))],
]);

export function toFormat4(record: object): object {
  const body = BODIES.get(Object(record).kind);
  return body ? Object(within(record, 'body', body)) : record;
}
