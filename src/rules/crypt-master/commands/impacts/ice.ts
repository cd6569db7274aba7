// Ruling 61: a Wall of Ice is rock until it is broken.

import { sum } from '../../../basics';
import type { Rolling } from '../../../dice/rolling';
import { say, send } from '../../../results/telling';
import { fieldOf, iceKey, iceLeft } from '../../board/field';
import { allSpells } from '../../book';
import { isAmong, squareName } from '../../map/squares';
import type { Impact, Square } from '../../model';
import { changeFight, type Scene } from '../../scene/scene';

export function* chop(scene: Scene, at: Square, damage: number): Rolling<Scene> {
  const { board } = scene.fight;
  const wall = fieldOf(scene)?.zones.find(({ kind, squares }) => kind === 'ice' && isAmong(squares, at));
  if (!board || !wall) return scene;
  const left = iceLeft(board, wall.key, at) - damage;
  yield* say(`The ice at ${squareName(at)} ${left > 0 ? `takes ${damage} (${left} HP left)` : 'breaks'}.`);
  if (scene.host && damage > 0)
    yield* send({
      command: { on: 'fight', type: 'chopped', at, damage },
      words: `Tell the host: ${damage} damage to the ice.`,
    });
  const key = iceKey(wall.key, at);
  return changeFight(scene, {
    board: { ...board, chopped: { ...board.chopped, [key]: (board.chopped?.[key] ?? 0) + damage } },
  });
}

/** It has no defence. Fire magic harms it twice as much, and other magic not at all. */
export function strikeIce(scene: Scene, at: Square, { origin, topic = '', marks }: Impact): Rolling<Scene> {
  const times = origin !== 'spell' ? 1 : allSpells(scene.book).get(topic.slice('spell/'.length))?.fiery ? 2 : 0;
  return chop(scene, at, times * sum(marks.map((mark) => (mark.do === 'blow' ? mark.damage : 0))));
}
