// What is known of an adventure that has no GM.

import type { Adventure, SharedCommand, WithoutGmView } from '../model';
import { hasEnded, hasFight, isInTown } from '../queries';
import { foesLeft, has, isCleared, isLurking, type Place, placeNow, type Scene } from '../scene';
import { situationOf } from '../turn/state';
import { isFound } from './features';

/** The id under which a run notes that the adventure's own notes are read. */
export const ADVENTURE_NOTES = 'adventure/notes';

/** A room's hidden foes and features that no search or outcome reveals. */
function leftToGm({ book }: Scene, { adventure, room }: Place): { id: string; name: string }[] {
  const revealed = [
    ...adventure.rooms.flatMap(({ features }) => features).flatMap(({ success, failure }) => [success, failure]),
    ...(adventure.countdowns ?? []).map(({ outcome }) => outcome),
  ].flatMap((outcome) => outcome?.reveals ?? []);
  return [
    ...foesLeft(adventure, room).flatMap((foe) =>
      isLurking(book, adventure, foe) ? { id: foe.id, name: foe.name ?? foe.kind.name } : [],
    ),
    // A trap that guards something springs by itself.
    ...room.features.flatMap((each) =>
      each.hidden === 'reveal' && !each.guards && !isFound(adventure, each) ? { id: each.id, name: each.name } : [],
    ),
  ].filter(({ id }) => !revealed.includes(id));
}

export const hasFinale = ({ rooms }: Adventure): boolean =>
  rooms.some(({ features }) => features.some(({ success }) => success?.ending));

export function withoutGmView(scene: Scene, place: Place): WithoutGmView {
  const { adventure, room } = place;
  const hidden = leftToGm(scene, place);
  const isRead = has(adventure, 'read', room.id);
  // An adventure with no feature at all can have its traps and chests only in its notes.
  const isAllProse = adventure.rooms.every(({ features }) => features.length === 0);
  const needed = hidden.length > 0 || (isAllProse && room.notes !== '') || undefined;
  const text = has(adventure, 'read', ADVENTURE_NOTES) ? adventure.notes : undefined;
  const isWon =
    !hasFinale(adventure) && adventure.rooms.slice(-1).every((last) => isCleared(scene.book, adventure, last));
  return {
    notes: needed || room.notes ? { needed, text: isRead ? room.notes : undefined } : undefined,
    adventureNotes: adventure.notes ? { text } : undefined,
    unrevealed: isRead ? hidden : [],
    hasFight: hasFight(scene) || undefined,
    isWon: isWon || undefined,
  };
}

/** On the phone that runs the adventure: another tap has already done this, or something else in its place. */
export function isOvertaken(scene: Scene, command: SharedCommand): boolean {
  if (command.at !== situationOf(scene)) return true;
  const place = placeNow(scene);
  if (command.type === 'play-foes') return !scene.fight.board && scene.fight.turn?.deeds !== undefined;
  if (command.type === 'to-town') return !hasEnded(scene) || isInTown(scene);
  if (!place || place.adventure.run?.ending) return true;
  if (command.type === 'bring-in') return has(place.adventure, 'found', command.id);
  return command.type === 'read-notes' && has(place.adventure, 'read', command.whole ? ADVENTURE_NOTES : place.room.id);
}
