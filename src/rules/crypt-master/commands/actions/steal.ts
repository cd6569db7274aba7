import { type Rolling, refuse } from '../../../dice/rolling';
import { happened, report, say } from '../../../results/telling';
import type { CreatureId } from '../../model/creature';
import type { Impact } from '../../model/impact';
import { ELSEWHERE } from '../../model/vocabulary';
import { foeAt, nameOf, type Scene, subjectOf, targetOf } from '../../scene/scene';
import { openCheck } from '../changes/checks';
import { deliver } from '../impacts/deliver';
import { takeAim } from '../powers/aim';

/** A hero's or a foe's. `topic` is the Lookup entry that allows it. */
export function* tryTheft(scene: Scene, id: CreatureId, topic: string): Rolling<Scene> {
  const [to = ELSEWHERE] = yield* takeAim(scene, id, { target: 'foe' }, `${nameOf(scene, id)} steals`);
  const { passed } = yield* openCheck(scene, id, { attribute: 'DEX' }, 'to steal');
  yield* happened({ type: 'picked-pocket', who: subjectOf(scene, id), target: targetOf(scene, to), works: passed });
  if (!passed) {
    yield* say('It gets nothing.');
    return scene;
  }
  const impact: Impact = { name: 'Theft', origin: 'ability', topic, by: id, marks: [{ do: 'theft' }] };
  return yield* deliver(scene, { to, impact });
}

export function* steal(scene: Scene, id: CreatureId): Rolling<Scene> {
  const thief = foeAt(scene, id);
  if (!thief?.kind.steals) return yield* refuse(`${nameOf(scene, id)} is not a foe that steals.`);
  const topic = `foe/${thief.kindId}`;
  yield* report({ what: 'Steal', topic });
  return yield* tryTheft(scene, id, topic);
}
