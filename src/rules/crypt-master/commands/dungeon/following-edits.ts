// An edit to an open room shows on the Table at once. Only its foes need help with that, as they are copies.

import type { Rolling } from '../../../dice/rolling';
import { asPart, say } from '../../../results/telling';
import type { CreatureId, RoomFoe } from '../../model';
import type { Place, Scene } from '../../scene';
import { change, changeFight, foeAt, without } from '../../scene';
import { creatureFor, has, isLurking, openPlaces, placeOf, withDarkness } from '../../scene/runs';
import { remove } from '../fight/combatants';
import { foeFrom, reveal } from '../fight/foes';
import { bringFoes } from './outcomes';

const figuresOf = ({ at: _, ...foe }: RoomFoe): string => JSON.stringify(foe);

/** It keeps its wounds, and one that the party has seen is not hidden again. */
function* restate(scene: Scene, { adventure }: Place, id: CreatureId, was: RoomFoe, foe: RoomFoe): Rolling<Scene> {
  const old = foeAt(scene, id);
  if (!old) return scene;
  const fresh = foeFrom(without(scene, [id]), { ...foe, from: old.from });
  const name = foe.name === was.name ? old.name : foe.name ? fresh.name : `${old.kind.name} ${old.number}`;
  const adjustments = [...old.adjustments.filter((each) => each.id !== 'edited'), ...fresh.adjustments];
  const mana = old.turn === 0 ? fresh.mana : old.mana;
  const changed = change(scene, id, { name, adjustments, boss: foe.boss, kind: fresh.kind, mana });
  return old.lurking && !isLurking(scene.book, adventure, foe) ? yield* asPart(reveal(changed, id)) : changed;
}

function* followRoom(start: Scene, was: Place, now: Place | undefined): Rolling<Scene> {
  let scene = start;
  for (const old of was.room.foes) {
    const id = creatureFor(scene, was.key, old.id);
    const foe = now?.room.foes.find((each) => each.id === old.id);
    if (id && !foe) scene = yield* asPart(remove(scene, id));
    else if (id && foe && now && figuresOf(foe) !== figuresOf(old)) scene = yield* restate(scene, now, id, old, foe);
  }
  const added = now?.room.foes.filter((foe) => !was.room.foes.some(({ id }) => id === foe.id)) ?? [];
  if (now && added.length > 0) scene = yield* bringFoes(scene, now, added);
  if (scene !== start) yield* say('The room is open, so the Table has changed too.');
  return scene;
}

/** `after` is `before` with an adventure edited. A room that was removed, or whose run starts over, is no longer open. */
export function* followEdit(before: Scene, after: Scene): Rolling<Scene> {
  let scene = after;
  for (const was of openPlaces(before)) {
    const ref = { adventure: was.key, id: was.room.id };
    const now = placeOf(scene, ref);
    const isShut = !now || (has(was.adventure, 'opened', ref.id) && !has(now.adventure, 'opened', ref.id));
    scene = yield* followRoom(scene, was, isShut ? undefined : now);
    if (!isShut) continue;
    const rooms = scene.fight.rooms?.filter((each) => each.adventure !== ref.adventure || each.id !== ref.id);
    // Taking its foes off the Table has counted them as defeated, which they were not.
    const fight = { rooms: rooms?.length ? rooms : undefined, fallen: before.fight.fallen };
    scene = changeFight({ ...scene, adventures: after.adventures }, fight);
  }
  return withDarkness(scene);
}
