import type { Rolling } from '../../../dice/rolling';
import { refuse, report, say } from '../../../dice/rolling';
import type { CreatureId } from '../../model/creature';
import type { Impact } from '../../model/impact';
import { ELSEWHERE } from '../../model/vocabulary';
import type { Scene } from '../../scene/scene';
import { foeAt, nameOf } from '../../scene/scene';
import { openCheck } from '../basic/checks';
import { deliver } from '../impacts/deliver';
import { takeAim } from '../powers/aim';

export function* steal(scene: Scene, id: CreatureId): Rolling<Scene> {
  const thief = foeAt(scene, id);
  if (!thief?.kind.steals) return yield* refuse(`${nameOf(scene, id)} is not a foe that steals.`);
  const topic = `foe/${thief.kindId}`;
  yield* report({ what: 'Steal', topic });
  const [to = ELSEWHERE] = yield* takeAim(scene, id, { target: 'foe' }, `${thief.name} steals`);
  if (!(yield* openCheck(scene, id, { attribute: 'DEX' }, 'to steal')).passed) {
    yield* say('It gets nothing.');
    return scene;
  }
  const impact: Impact = { name: 'Theft', origin: 'ability', topic, by: id, marks: [{ do: 'theft' }] };
  return (yield* deliver(scene, { to, impact })).scene;
}
