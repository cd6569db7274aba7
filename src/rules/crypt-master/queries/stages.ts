import { span } from '../../basics';
import type { CreatureId, Effect } from '../model';
import { creatureOf, foeAt, type Scene } from '../scene/scene';
import { isDead, statOf } from './stats';
// A boss's stages, and the great blow that it has shown.

/** The key of the effect that a foe bears while its great blow is shown. */
export const GREAT_BLOW = 'great-blow';

/** The damage at which each stage of so many hit points ends. The last is its death. */
export function endsOf(most: number, stages: readonly string[] = []): number[] {
  const count = Math.min(most, 1 + stages.length);
  return count === 1 ? [most] : span(1, count).map((stage) => Math.ceil((most * stage) / count));
}

export const stageEnds = (scene: Scene, id: CreatureId): number[] =>
  endsOf(statOf(scene, id, 'HP'), foeAt(scene, id)?.kind.stages);

/** How many of its stages are over. */
export const stagesOver = (scene: Scene, id: CreatureId): number =>
  stageEnds(scene, id).filter((end) => end <= creatureOf(scene, id).damage).length;

export const shownBlow = (scene: Scene, id: CreatureId): Effect | undefined =>
  foeAt(scene, id)?.effects.find(({ key }) => key === GREAT_BLOW);

/** Those of the living. */
export const shownBlows = (scene: Scene): Effect[] =>
  scene.fight.seats.flatMap((id) => {
    const blow = shownBlow(scene, id);
    return blow && !isDead(scene, id) ? blow : [];
  });
