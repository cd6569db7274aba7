// What only the phone that runs the fight does to the board: it moves the pieces, and knows what they tread on.

import { forbid, type Rolling, refuse } from '../../../dice/rolling';
import { asPart, happened, report } from '../../../results/telling';
import { CHASM, fieldOf, hasFlag, ICE, indexOf, isOn, ROCK } from '../../board/field';
import { freeSquareNear, withPieceAt } from '../../board/setting-out';
import { floorTraps } from '../../dungeon/room-board';
import { endOf, exitsFrom } from '../../map/exits';
import { isSame, minus, squareName } from '../../map/squares';
import type { FightCommand, Square } from '../../model';
import { enemiesStanding, isDead } from '../../queries';
import { abilitiesOf } from '../../scene/class-and-gear';
import { changeRun, placeNow } from '../../scene/runs';
import { changeFight, foeAt, isInFight, isWithoutGm, nameOf, type Scene, subjectOf } from '../../scene/scene';
import { hindranceOf } from '../../turn/state';
import { bringToLight, secretExits, spring } from './settling';

export function* chooseBoard(scene: Scene, onScreen: boolean): Rolling<Scene> {
  const what = onScreen ? 'Play on screen' : 'Play with miniatures';
  yield* report({ what, headline: what, topic: 'rule/movement' });
  if (scene.fight.round > 0 && enemiesStanding(scene) > 0) yield* forbid('That can be changed between fights.');
  const key = isWithoutGm(scene) ? placeNow(scene)?.key : undefined;
  return changeFight(key ? changeRun(scene, key, { onScreen }) : scene, { onScreen });
}

export function* placePiece(scene: Scene, id: string, at: Square): Rolling<Scene> {
  const name = nameOf(scene, id);
  yield* report({ what: `Place ${name}`, headline: `${name} is at ${squareName(at)}` });
  const field = fieldOf(scene);
  if (!field || !isInFight(scene, id)) return yield* refuse('That one is not on the board.');
  const other = field.pieces[indexOf(field, at)];
  if (!isOn(field, at) || hasFlag(field, indexOf(field, at), ROCK | ICE)) yield* refuse('That square is solid.');
  if (other && other !== id) yield* refuse(`${nameOf(scene, other)} stands there.`);
  if (hasFlag(field, indexOf(field, at), CHASM) && !foeAt(scene, id)?.kind.flies) yield* forbid('That is a chasm.');
  return withPieceAt(scene, id, at);
}

/** Springs each trap on the way, until one stops the walker, and shows a Wizard the secret doors within a square of it. */
export function* afterWalk(start: Scene, id: string, way: readonly Square[]): Rolling<Scene> {
  const place = start.fight.rooms && placeNow(start);
  if (!place) return start;
  const traps = foeAt(start, id)?.kind.flies ? [] : floorTraps(place);
  let scene = start;
  let path = way;
  for (const [step, square] of way.entries()) {
    const trodden = traps.filter(({ at }) => step > 0 && isSame(at, square));
    for (const trap of trodden) if (!isDead(scene, id)) scene = yield* asPart(spring(scene, place, trap, [id]));
    const field = trodden.length > 0 && hindranceOf(scene, id, 'move') && fieldOf(scene);
    if (!field) continue;
    const stop = freeSquareNear(field, square, (index) => (field.pieces[index] ?? id) !== id);
    scene = withPieceAt(scene, id, stop ?? square);
    path = way.slice(0, step + 1);
    break;
  }
  const walker = scene.creatures.get(id);
  if (!walker || !abilitiesOf(scene.book, walker).some(([key]) => key === 'mage-sight')) return scene;
  const { key, adventure, room } = place;
  const isNear = (door?: Square): boolean =>
    path.some((at) => door && minus(at, door).every((by) => Math.abs(by) <= 1));
  const doors = exitsFrom(adventure, room.id).flatMap((exit) =>
    secretExits(place).includes(exit.id) && isNear(endOf(adventure, exit, room)?.at) ? exit.id : [],
  );
  const cause = { name: 'Mage Sight', origin: 'table', topic: 'ability/mage-sight' } as const;
  return doors.length > 0 ? yield* bringToLight(scene, place, { key, room: room.id, cause, by: id }, doors) : scene;
}

/** A linked hero has walked. If someone has since taken its square, it stops on the nearest free one. */
export function* hearWalk(
  scene: Scene,
  { id, board, path }: Extract<FightCommand, { type: 'walked' }>,
): Rolling<Scene> {
  const [field, end] = [fieldOf(scene), path.at(-1)];
  yield* report({ who: nameOf(scene, id), what: 'Move', headline: 'Too late: that is no longer on the board' });
  if (!field || !end || scene.fight.board?.id !== board || !scene.remote.has(id) || foeAt(scene, id)) return scene;
  const at = freeSquareNear(field, end, (index) => (field.pieces[index] ?? id) !== id) ?? end;
  yield* report({ headline: `To ${squareName(at)}` });
  yield* happened({ type: 'walked', who: subjectOf(scene, id), path: isSame(at, end) ? path : [...path, at] });
  return yield* afterWalk(withPieceAt(scene, id, at), id, path);
}
