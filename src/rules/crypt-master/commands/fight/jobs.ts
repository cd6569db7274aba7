import type { Rolling } from '../../../dice/rolling';
import { happened } from '../../../results/telling';
import { sideOf } from '../../forecasts/targets';
import type { CreatureId, Foe } from '../../model';
import { JOB_TURNS } from '../../queries';
import { foeAt, type Scene, subjectOf } from '../../scene';
import { withThisTurn } from '../../turn/state';
import { placeFoes } from './foes';
import { giveUpFight } from './foes-leaving';
import { placesLeft } from './joining';

const DOINGS = { lookout: 'draws breath to call for help', looter: 'is packing up the gold', sleeper: 'stirs' };

/** It takes the foe's action. A lookout's help is two more like its first fellow, if the fight has places for them. */
export function* doJob(start: Scene, id: CreatureId): Rolling<Scene> {
  const [{ kind, turn }, scene] = [foeAt(start, id) as Foe, withThisTurn(start, id, { actions: 0, walked: true })];
  const [job, isDue] = [kind.job as keyof typeof DOINGS, turn === JOB_TURNS];
  if (isDue && job === 'looter') return yield* giveUpFight(scene, id, 'fled', 'has the gold');
  yield* happened({ type: 'waited', who: subjectOf(scene, id), reason: isDue ? 'calls for help' : DOINGS[job] });
  const fellows = sideOf(scene, true).flatMap((each) => foeAt(scene, each) ?? []);
  const like = isDue && fellows.find((foe) => !foe.boss && !foe.kind.job);
  const help = like ? [like, like].map(({ kindId, kind }) => ({ kindId, kind, guard: false })) : [];
  return yield* placeFoes(scene, help.slice(0, placesLeft(scene)));
}
