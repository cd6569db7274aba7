import { forbid, headline, type Rolling, report, roll, say } from '../../../dice/rolling';
import { span, sum } from '../../../parts';
import { counted, signed } from '../../../wording';
import { statOf, workingOf } from '../../figures/stats';
import type { CreatureId } from '../../model/creature';
import { MOVE_DIE } from '../../model/vocabulary';
import { change, conditionsOn, creatureOf, foeAt, nameOf, type Scene } from '../../scene/scene';
import { requireAble } from '../basic/health';
import { aside } from '../basic/lines';

/** Effects that count movement rolls lose one. */
function* spendCharges(scene: Scene, id: CreatureId): Rolling<Scene> {
  const { effects } = creatureOf(scene, id);
  if (effects.every(({ moves }) => moves === undefined)) return scene;
  const counting = effects.map((effect) => (effect.moves ? { ...effect, moves: effect.moves - 1 } : effect));
  for (const effect of counting) if (effect.moves === 0) yield* say(`${effect.name} ends.`);
  return change(scene, id, { effects: counting.filter(({ moves }) => moves !== 0) });
}

export function* move(start: Scene, id: CreatureId): Rolling<Scene> {
  yield* report({ what: 'Move', topic: 'rule/movement' });
  yield* requireAble(start, id, 'move');
  if (foeAt(start, id)?.kind.immobile) yield* forbid(`${nameOf(start, id)} never moves.`);
  if (statOf(start, id, 'Move')) yield* report({ working: workingOf(start, id, 'Move') });
  const rolls = Math.max(1, ...conditionsOn(start, id).map(({ moveRolls = 1 }) => moveRolls));
  const distances: number[] = [];
  let scene = start;
  for (const nth of span(1, rolls)) {
    const bonus = statOf(scene, id, 'Move');
    const { total } = yield* roll('move', 1, MOVE_DIE, rolls > 1 ? `Movement roll ${nth} of ${rolls}` : 'Movement');
    distances.push(Math.max(0, total + bonus));
    yield* aside(`Rolled ${total}${bonus ? `, Move ${signed(bonus)}` : ''}.`);
    scene = yield* spendCharges(scene, id);
  }
  yield* headline(counted(sum(distances), 'square'));
  return scene;
}
