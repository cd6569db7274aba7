// Keeps the screen's board true to the open room, and to who is in the fight.

import { emptyBoard, withEveryonePlaced } from '../board/setting-out';
import { beyond, endOf, endsIn, exitsFrom } from '../map/exits';
import type { Board, Feature, Square } from '../model';
import { changeFight, foeAt, foesOf, isOnScreen, type Place, placeNow, type Scene } from '../scene';
import { isExitKnown, isFound, isLive, isLocked, stateOf } from './features';

/** The traps that spring at whoever walks on their squares. One that guards a door or a chest waits for that. */
export const floorTraps = ({ adventure, room }: Place): (Feature & { at: Square })[] =>
  room.features.flatMap((each) =>
    each.kind === 'trap' && each.at && !each.guards && room.layout && isLive(stateOf(adventure, each))
      ? { ...each, at: each.at }
      : [],
  );

/** The party comes in from the room `from` or, failing that, by the room's first way in. */
export function boardFor(place: Place, from?: string): Board {
  const { key, adventure, room } = place;
  const exits = exitsFrom(adventure, room.id);
  const isStart = room === adventure.rooms[0] && room.layout?.start?.length;
  const wayIn =
    exits.find((exit) => beyond(exit, room.id) === from) ??
    (isStart ? undefined : exits.find(({ to }) => to === room.id));
  const entrance = wayIn && isExitKnown(adventure, wayIn) ? endOf(adventure, wayIn, room)?.at : undefined;
  const empty = emptyBoard(`${key}/${room.id}`, room.layout, entrance);
  const ends = endsIn(adventure, room).filter(({ exit }) => isExitKnown(adventure, exit) && !isLocked(adventure, exit));
  return {
    ...empty,
    room: room.id,
    exits: [...empty.exits, ...ends.map(({ at }) => at)],
    traps: floorTraps(place).flatMap((trap) => (isFound(adventure, trap) ? [trap.at] : [])),
  };
}

function boardNow(scene: Scene, place: Place | undefined): Board | undefined {
  const { board, seats, serial = 0 } = scene.fight;
  if (!isOnScreen(scene) || place?.adventure.run?.ending) return undefined;
  if (!place) return seats.length === 0 ? undefined : board && !board.room ? board : emptyBoard(`fight/${serial}`);
  const fresh = boardFor(place, board?.room);
  if (board?.id !== fresh.id) return { ...fresh, chopped: board?.chopped };
  const same = { ...board, layout: fresh.layout, exits: fresh.exits, traps: fresh.traps };
  return JSON.stringify(same) === JSON.stringify(board) ? board : same;
}

/** Ends every command on the phone that runs the fight. */
export function withBoard(scene: Scene): Scene {
  if (scene.host || (!scene.fight.board && !isOnScreen(scene))) return scene;
  const place = scene.fight.rooms && placeNow(scene);
  const board = boardNow(scene, place);
  const written = (id: string): Square | undefined =>
    place?.room.layout && foesOf(place.adventure, place.room).find((foe) => foe.id === foeAt(scene, id)?.from?.id)?.at;
  return withEveryonePlaced(board === scene.fight.board ? scene : changeFight(scene, { board }), written);
}
