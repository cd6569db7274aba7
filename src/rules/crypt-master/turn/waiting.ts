// What waits for a hero's player. The app's foes leave it in the fight, and other phones in the inbox; `waitingIn` has both.

import { counted } from '../../basics';
import { forbid, freshId, type Rolling } from '../../dice/rolling';
import type { CreatureId, Impact, Waiting } from '../model';
import { changeFight, nameOf, type Scene } from '../scene';
import { markKind } from '../traits/marks';
import { waitingIn } from './state';

export const hasBlow = ({ impact }: Waiting): boolean => impact.marks.some((mark) => mark.do === 'blow');

/** Players roll their own defence and their own checks, and decide what they pay. */
export const needsPlayer = ({ gates, marks }: Impact): boolean =>
  Boolean(gates?.resist ?? gates?.check ?? gates?.task) || marks.some((mark) => markKind(mark).needsTap);

export function* keepWaiting(scene: Scene, to: CreatureId, impact: Impact): Rolling<Scene> {
  return changeFight(scene, { waiting: [...(scene.fight.waiting ?? []), { id: yield* freshId(), to, impact }] });
}

/** Play goes on once this hero, or with no `id` everyone, has answered. If the table overrules that, it all still waits. */
export function* requireAnswered(scene: Scene, id?: string): Rolling<void> {
  const all = waitingIn(scene).filter(({ impact }) => needsPlayer(impact));
  const to = id ?? all[0]?.to;
  const theirs = all.filter((each) => each.to === to);
  const what = counted(theirs.length, theirs.every(hasBlow) ? 'blow' : 'request');
  if (to && theirs.length > 0) yield* forbid(`${nameOf(scene, to)} has ${what} to answer first.`);
}
