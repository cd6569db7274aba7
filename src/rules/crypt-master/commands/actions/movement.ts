import { counted } from '../../../basics';
import { forbid, type Rolling } from '../../../dice/rolling';
import { headline, report } from '../../../results/telling';
import type { CreatureId } from '../../model';
import { statOf, workingOf } from '../../queries';
import { foeAt, nameOf, type Scene } from '../../scene/scene';
import { publicMoveDice } from '../../wording/move-text';
import { requireAble } from '../changes/health';
import { rollMove } from '../changes/moving';

export function* move(start: Scene, id: CreatureId): Rolling<Scene> {
  yield* report({ what: 'Move', topic: 'rule/movement' });
  yield* requireAble(start, id, 'move');
  if (foeAt(start, id)?.kind.immobile) yield* forbid(`${nameOf(start, id)} never moves.`);
  if (statOf(start, id, 'Move')) yield* report({ working: workingOf(start, id, 'Move') });
  const [scene, squares] = yield* rollMove(start, id, foeAt(start, id) !== undefined && !start.fight.board);
  yield* headline(squares === undefined ? `Roll ${publicMoveDice(start, id)}` : counted(squares, 'square'));
  return scene;
}
