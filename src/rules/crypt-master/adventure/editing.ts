import { plainSigns } from '../../basics';
import { freshId, insist, type Rolling, refuse } from '../../dice/rolling';
import { report, say } from '../../results/telling';
import { allFoes, type Book, sourceOf } from '../book';
import { followEdit } from '../commands/dungeon/following-edits';
import { sendUndelivered } from '../commands/impacts/deliver';
import { withBoard } from '../dungeon/room-board';
import { furnished } from '../map/furnish';
import { type Adventure, MOST_COMBATANTS, type Room } from '../model';
import { changeAdventure, forgotten, noted, roomIn, roomName, type Scene } from '../scene';
import type { Edit } from './edits';
import { cutDoor, layOutMap, paint, placeRoom, placeThing, saved, saveExit } from './map-edits';
import { addRoom, duplicateRoom, moveRoom, removeRoom } from './room-edits';
import { checkWritten, labelOf, sideEffects, UNTITLED, withoutStrays, withRoom } from './side-effects';

function* editRoom(book: Book, adventure: Adventure, room: Room, edit: Edit): Rolling<Adventure> {
  const name = roomName(adventure, room);
  switch (edit.type) {
    case 'write':
      return withRoom(adventure, room.id, { [edit.field]: edit.text });
    case 'remove-room':
      return yield* removeRoom(adventure, room);
    case 'duplicate-room':
      return yield* duplicateRoom(adventure, room);
    case 'move-room':
      return yield* moveRoom(adventure, room, edit.by);
    case 'add-foe': {
      const { kindId } = edit;
      const kind = allFoes(book).get(kindId) ?? (yield* refuse('That foe is not in the book.'));
      if (room.foes.length >= MOST_COMBATANTS) yield* refuse(`A room holds ${MOST_COMBATANTS} foes at most.`);
      yield* saved(`Add ${kind.name} to ${name}`, `${kind.name} added`);
      const boss = sourceOf(kindId) === 'boss' || undefined;
      const at = room.foes.some((foe) => String(foe.at) === String(edit.at)) ? undefined : edit.at;
      const foes = [...room.foes, { id: yield* freshId(), kindId, kind, at, boss }];
      return furnished(withRoom(adventure, room.id, { foes }));
    }
    case 'amend':
      yield* saved(edit.what);
      return furnished(withRoom(adventure, room.id, edit.fields));
    case 'set-cleared': {
      const foes = room.foes.map(({ id }) => id);
      yield* saved(`${name}: ${edit.cleared ? '' : 'not '}cleared`);
      return edit.cleared
        ? noted(noted(adventure, 'opened', [room.id]), 'gone', foes)
        : forgotten(adventure, ['opened', 'gone', 'found'], [room.id, ...foes]);
    }
    case 'place-room':
      return yield* placeRoom(adventure, room, edit);
    case 'place':
      return yield* placeThing(adventure, room, edit);
    case 'paint':
      return yield* paint(adventure, room, edit);
    case 'cut-door':
      return furnished(yield* cutDoor(adventure, room, edit.at));
    default:
      return adventure;
  }
}

function* edited(book: Book, adventure: Adventure, edit: Edit): Rolling<Adventure> {
  if (edit.type === 'write') {
    yield* saved(`Edit ${labelOf(edit.field, edit.room)}`, `${labelOf(edit.field, edit.room)} saved`);
    yield* insist(checkWritten(edit.field, edit.room, edit.text));
  }
  if ('room' in edit && edit.room !== undefined) {
    const room = roomIn(adventure, edit.room) ?? (yield* refuse('That room is no longer in the adventure.'));
    return yield* editRoom(book, adventure, room, edit);
  }
  switch (edit.type) {
    case 'write':
      if (edit.field !== 'name') return { ...adventure, [edit.field]: edit.text || undefined };
      return { ...adventure, name: plainSigns(edit.text) ? edit.text.trim() : UNTITLED };
    case 'add-room':
      return yield* addRoom(adventure, edit.added, adventure.rooms.length);
    case 'start-over':
      yield* saved('Start over', 'Every room is as it was written');
      return { ...adventure, run: undefined };
    case 'lay-out':
      return yield* layOutMap(adventure, edit);
    case 'save-exit':
      return furnished(yield* saveExit(adventure, edit.exit));
    case 'remove-exit':
      yield* saved('Remove exit', 'Exit removed');
      return { ...adventure, exits: adventure.exits?.filter(({ id }) => id !== edit.id) };
    case 'amend-adventure':
      yield* saved(edit.what);
      return { ...adventure, ...edit.fields };
    default:
      return adventure;
  }
}

const subjectOf = (edit: Edit): string | undefined =>
  'id' in edit ? edit.id : 'exit' in edit ? edit.exit.id : 'ground' in edit ? edit.ground : undefined;

export function* editAdventure(scene: Scene, key: string, edit: Edit): Rolling<Scene> {
  const adventure = scene.adventures?.get(key) ?? (yield* refuse('That adventure is no longer on this phone.'));
  yield* report({ who: adventure.name });
  const after = withoutStrays(yield* edited(scene.book, adventure, edit));
  const effects = edit.type === 'write' ? [] : sideEffects(scene.book, adventure, after, subjectOf(edit));
  // The result may have room for only the first.
  if (effects.length > 1) yield* report({ total: `${effects.length} things to know` });
  for (const effect of effects) yield* say(effect);
  const changed = changeAdventure(scene, key, () => after);
  return withBoard(yield* sendUndelivered(yield* followEdit(scene, changed)));
}
