import { type Rolling, refuse } from '../../../dice/rolling';
import { happened, report, say } from '../../../results/telling';
import { powerReach } from '../../board/reach';
import type { CreatureId, Impact } from '../../model';
import { foeAt, nameOf, type Scene, subjectOf, targetOf } from '../../scene/scene';
import { openCheck } from '../changes/checks';
import { deliver } from '../impacts/deliver';
import { closeIn, stoppedShort } from './closing-in';

/** A hero's or a foe's. `topic` is the Lookup entry that allows it. */
export function* tryTheft(start: Scene, id: CreatureId, topic: string, named?: string): Rolling<Scene> {
  const aiming = {
    aim: { target: 'foe' },
    reach: powerReach({ range: 1 }, false),
    what: `${nameOf(start, id)} steals`,
    named,
  } as const;
  const [scene, [to]] = yield* closeIn(start, id, aiming);
  if (!to) return yield* stoppedShort(scene);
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
