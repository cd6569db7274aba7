import { type Rolling, report, say } from '../../../dice/rolling';
import { listed } from '../../../wording';
import { groupName } from '../../queries/foe-names';
import { changeFight, nameOf, type Scene } from '../../scene/scene';
import { hindranceOf, publicMoveDice } from '../../wording/move-text';
import { about } from '../creature/lines';
import { rollMove } from '../creature/moving';
import { beginTurn } from '../creature/ticker';

/** Ruling 55: each foe's own clock runs, and then all who can move are given their moves. */
export function* beginFoesTurn(start: Scene, ids: readonly string[]): Rolling<Scene> {
  const each = <T>(id: string, rule: Rolling<T>): Rolling<T> =>
    ids.length > 1 ? about(nameOf(start, id), rule) : rule;
  let scene = changeFight(start, { acting: ids.map((id) => ({ id })) });
  for (const id of ids) scene = yield* each(id, beginTurn(scene, id));
  // A total would be only the last foe's.
  if (ids.length > 1) yield* report({ headline: `Turn of ${groupName(start, ids)}`, total: undefined, tone: 'plain' });

  const movers = ids.filter((id) => !hindranceOf(scene, id, 'move'));
  const moves: string[] = [];
  for (const id of movers) {
    const dice = publicMoveDice(scene, id);
    const [after, squares] = yield* each(id, rollMove(scene, id));
    scene = after;
    moves.push(`${squares ?? dice}`);
  }
  if (movers.length === 1) yield* say(`${groupName(scene, movers)} moves ${moves[0]}.`);
  else if (movers.length > 1) {
    const who = movers.length === ids.length ? 'They' : groupName(scene, movers);
    yield* say(`${who} move ${new Set(moves).size === 1 ? `${moves[0]} each` : listed(moves)}.`);
  }
  return scene;
}
