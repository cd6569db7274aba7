import type { Rolling } from '../../dice/rolling';
import { insist, refuse, report } from '../../dice/rolling';
import { plainSigns } from '../../typed-input';
import type { Adventure, Room } from '../model/adventure';
import { MOST_ROOMS } from '../model/adventure';
import { MOST_COMBATANTS } from '../model/vocabulary';
import { allFoes } from '../scene/all-foes';
import type { Book } from '../scene/rulebook';
import type { Edit } from './edits';
import { checkWritten, labelOf, roomIn, roomName, UNTITLED, withRoom } from './rooms';

const done = (what: string, headline = what): Rolling<void> => report({ what, headline });

function* editRoom(book: Book, adventure: Adventure, room: Room, edit: Edit): Rolling<Adventure> {
  const { rooms } = adventure;
  const name = roomName(adventure, room);
  switch (edit.type) {
    case 'write':
      return withRoom(adventure, room.id, { [edit.field]: edit.text });
    case 'remove-room':
      yield* done(`Remove ${name}`, `${name} removed`);
      return { ...adventure, rooms: rooms.filter((each) => each !== room) };
    case 'move-room': {
      const from = rooms.indexOf(room);
      const way = edit.by < 0 ? 'earlier' : 'later';
      const other = rooms[from + edit.by] ?? (yield* refuse(`${name} cannot go any ${way}.`));
      yield* done(`Move ${name} ${way}`, `${name} is now room ${from + edit.by + 1}`);
      return { ...adventure, rooms: rooms.with(from, other).with(from + edit.by, room) };
    }
    case 'add-foe': {
      const { kindId } = edit;
      const kind = allFoes(book).get(kindId) ?? (yield* refuse('That foe is not in the book.'));
      if (room.foes.length >= MOST_COMBATANTS) yield* refuse(`A room holds ${MOST_COMBATANTS} foes at most.`);
      yield* done(`Add ${kind.name} to ${name}`, `${kind.name} added`);
      return withRoom(adventure, room.id, { foes: [...room.foes, { kindId, kind }] });
    }
    case 'amend':
      yield* done(edit.what);
      return withRoom(adventure, room.id, edit.fields);
    default:
      return adventure;
  }
}

export function* editAdventure(book: Book, adventure: Adventure, edit: Edit): Rolling<Adventure> {
  yield* report({ who: adventure.name });
  switch (edit.type) {
    case 'add-room': {
      if (adventure.rooms.length >= MOST_ROOMS) yield* refuse(`An adventure holds ${MOST_ROOMS} rooms at most.`);
      if (roomIn(adventure, edit.added.id)) yield* refuse('That room has already been added.');
      const longer = { ...adventure, rooms: [...adventure.rooms, edit.added] };
      yield* done('Add room', `${roomName(longer, edit.added)} added`);
      return longer;
    }
    case 'start-over':
      yield* done('Start over', 'No room is cleared');
      return { ...adventure, rooms: adventure.rooms.map((room) => ({ ...room, cleared: undefined })) };
    case 'write':
      yield* done(`Edit ${labelOf(edit.field, edit.room)}`, `${labelOf(edit.field, edit.room)} saved`);
      yield* insist(checkWritten(edit.field, edit.room, edit.text));
      if (edit.room === undefined) return { ...adventure, name: plainSigns(edit.text) ? edit.text.trim() : UNTITLED };
  }
  const room = roomIn(adventure, edit.room) ?? (yield* refuse('That room is no longer in the adventure.'));
  return yield* editRoom(book, adventure, room, edit);
}
