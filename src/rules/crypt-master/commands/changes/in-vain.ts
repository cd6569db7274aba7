// The ways in which an action comes to nothing.

import type { Rolling } from '../../../dice/rolling';
import { headline, say } from '../../../results/telling';
import type { Scene } from '../../scene';

/** Says why, and gives the scene back as it is. */
export function* unchanged(scene: Scene, why: string): Rolling<Scene> {
  yield* say(why);
  return scene;
}

export function* stoppedShort(scene: Scene): Rolling<Scene> {
  yield* headline('Stopped on the way', 'bad');
  return scene;
}
