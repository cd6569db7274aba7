// A move on the screen's board.

import { counted } from '../../../basics';
import { forbid, type Rolling, refuse } from '../../../dice/rolling';
import { asPart, happened, headline, report, say, sayOf, send } from '../../../results/telling';
import type { Field, Zone } from '../../board/field';
import { CHASM, fieldOf, hasFlag, ICE, indexOf, isOn, placeOn, ROCK, squareAt, WALL } from '../../board/field';
import { pathTo } from '../../board/moves';
import { movesLeft, squaresLeft } from '../../board/reach';
import { withPieceAt } from '../../board/setting-out';
import { allSpells } from '../../book';
import { isAmong, squareName } from '../../map/squares';
import type { ActionOf, CreatureId, Square } from '../../model';
import { enemiesStanding, statOf, workingOf } from '../../queries';
import { foeAt, isHere, nameOf, type Scene, subjectOf } from '../../scene';
import { hindranceOf, thisTurnOf, withThisTurn } from '../../turn/state';
import { publicMoveDice } from '../../wording/ticker-text';
import { healthText, requireAble } from '../changes/health';
import { stoppedShort } from '../changes/in-vain';
import { rollMove } from '../changes/moving';
import { afterWalk } from '../dungeon/rooms';
import { refund } from '../impacts/last-spell';
import { aimedBy, usePower } from '../powers/use-power';

export function* move(start: Scene, id: CreatureId): Rolling<Scene> {
  yield* report({ what: 'Move', topic: 'rule/movement' });
  yield* requireAble(start, id, 'move');
  if (foeAt(start, id)?.kind.immobile) yield* forbid(`${nameOf(start, id)} never moves.`);
  if (statOf(start, id, 'Move')) yield* report({ working: workingOf(start, id, 'Move') });
  const [scene, squares] = yield* rollMove(start, id, foeAt(start, id) !== undefined && !start.fight.board);
  yield* headline(squares === undefined ? `Roll ${publicMoveDice(start, id)}` : counted(squares, 'square'));
  return scene;
}

type Wall = Pick<Zone, 'name' | 'topic' | 'caster'>;

export function* enterWall(scene: Scene, id: CreatureId, { name, topic = '', caster }: Wall): Rolling<Scene> {
  const contact = allSpells(scene.book).get(topic.slice('spell/'.length))?.contact;
  if (!contact) return scene;
  yield* say(`${nameOf(scene, id)} enters the ${name}.`);
  const use = aimedBy(scene, caster, contact, { name, origin: 'spell', topic }, [id]);
  return yield* asPart(usePower(scene, contact, use));
}

const sendMove = (scene: Scene, id: CreatureId, board: string, path: Square[]): Rolling<void> =>
  send({
    command: { on: 'fight', type: 'walked', id, board, path },
    words: `Tell the host: ${nameOf(scene, id)} is at ${squareName(path.at(-1) as Square)}.`,
  });

/** Ruling 61: each wall acts once a move. One that stops the walker leaves it on the last empty square that it came to. */
export function* walkAlong(start: Scene, field: Field, id: CreatureId, way: readonly number[]): Rolling<Scene> {
  const entered = new Set<Zone>();
  let scene = start;
  let steps = 1;
  for (; steps < way.length && (entered.size === 0 || !hindranceOf(scene, id, 'move')); steps++) {
    const index = way[steps] as number;
    for (const wall of hasFlag(field, index, WALL) ? field.zones : []) {
      if (wall.kind !== 'wall' || entered.has(wall) || !isAmong(wall.squares, squareAt(field, index))) continue;
      entered.add(wall);
      scene = yield* enterWall(scene, id, wall);
    }
  }
  const last = way.findLastIndex(
    (index, nth) => nth < steps && (field.pieces[index] ?? id) === id && !hasFlag(field, index, ROCK | ICE),
  );
  const path = way.slice(0, last + 1).map((index) => squareAt(field, index));
  const end = path.at(-1) as Square;
  yield* happened({ type: 'walked', who: subjectOf(scene, id), path });
  scene = withPieceAt(enemiesStanding(start) > 0 ? withThisTurn(scene, id, { walked: true }) : scene, id, end);
  if (!scene.host) return scene.fight.rooms ? yield* afterWalk(scene, id, path) : scene;
  yield* sendMove(scene, id, scene.fight.board?.id ?? '', path);
  return scene;
}

/** On a linked phone, once a trap has done its worst: the hero walks on, or gets back what it spent further along. */
export function* afterHalt(start: Scene, id: CreatureId, { board, path, undone }: ActionOf<'halted'>): Rolling<Scene> {
  yield* report({ what: 'Move', headline: 'Past the trap', topic: 'rule/movement' });
  if (!undone) yield* sendMove(start, id, board, path);
  let scene = start;
  for (const { what, changed } of undone ?? []) {
    yield* say(`Taken back: ${what}.`);
    for (const { id: hero, before, after } of changed)
      if (isHere(scene, hero)) scene = yield* refund(scene, hero, before, after);
  }
  yield* sayOf(nameOf(scene, id), healthText(scene, id));
  return undone ? yield* stoppedShort(scene) : scene;
}

function whyTooFar(scene: Scene, id: CreatureId, to: Square): string {
  const [name, squares] = [nameOf(scene, id), squaresLeft(scene, id)];
  if (enemiesStanding(scene) === 0) return `There is no way to ${squareName(to)}.`;
  if (thisTurnOf(scene, id).squares === undefined) return `Roll ${name}’s move first.`;
  return `${name} cannot get to ${squareName(to)} with a move of ${counted(squares, 'square')}.`;
}

/** Overruled, it steps straight to the square. */
export function* walk(scene: Scene, id: CreatureId, to: Square): Rolling<Scene> {
  yield* report({ what: 'Move', topic: 'rule/movement' });
  const field = fieldOf(scene);
  if (!field || placeOn(scene, id) < 0) return yield* refuse(`${nameOf(scene, id)} is not on the board.`);
  yield* requireAble(scene, id, 'move');
  const end = indexOf(field, to);
  if (!isOn(field, to) || hasFlag(field, end, ROCK | ICE) || field.pieces[end])
    yield* refuse('A move ends on an empty square.');
  const moves = movesLeft(scene, field, id);
  const isInRange = moves.ends.includes(end);
  if (!isInRange)
    yield* forbid(hasFlag(field, end, CHASM) ? `${squareName(to)} is a chasm.` : whyTooFar(scene, id, to));
  yield* headline(`To ${squareName(to)}`);
  return yield* walkAlong(scene, field, id, isInRange ? pathTo(moves, end) : [moves.start, end]);
}
