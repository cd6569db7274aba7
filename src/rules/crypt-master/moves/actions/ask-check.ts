import type { Rolling } from '../../../dice/rolling';
import { insist, refuse, report } from '../../../dice/rolling';
import { readName } from '../../../typed-input';
import { capitalized } from '../../../wording';
import { checkName } from '../../figures/check-odds';
import { living } from '../../figures/stats';
import type { FightCommand } from '../../model/commands';
import { ELSEWHERE } from '../../model/vocabulary';
import type { Scene } from '../../scene/scene';
import { isHere, nameOf } from '../../scene/scene';
import { taskText } from '../../wording/impact-text';
import { usePower } from '../powers/use-power';

/** The GM asks some creatures for a check or a task. Those on this phone roll now, and the rest on their own phones or aloud. */
export function* askCheck(
  scene: Scene,
  { ids, check, task, steps = [], ...asked }: Extract<FightCommand, { type: 'ask' }>,
): Rolling<Scene> {
  const trial = task ? capitalized(taskText(scene.book, task)) : check && `${checkName(check)} check`;
  const name = asked.name ? yield* insist(readName(asked.name)) : (trial ?? (yield* refuse('Choose a check.')));
  const topic = task ? `action/${task.id}` : 'rule/checks';
  const targets = living(scene, ids).filter((id) => id === ELSEWHERE || nameOf(scene, id));
  yield* report({ what: name, headline: trial ?? name, topic });
  if (targets.length === 0) yield* refuse('Choose someone who can roll.');
  if (targets.length === 1) yield* report({ who: nameOf(scene, targets.join()) || 'Table' });
  const use = { name, origin: 'table', topic, targets, gates: trial ? { resist: check, task } : undefined } as const;
  const after = yield* usePower(scene, { target: 'foes', steps }, use, targets.length === 1);
  // Damage that is rolled for someone elsewhere waits on their check.
  const isUnhurt = (id: string): boolean => after.creatures.get(id)?.damage === scene.creatures.get(id)?.damage;
  if (targets.some((id) => !isHere(scene, id)) && targets.every(isUnhurt)) yield* report({ total: undefined });
  return after;
}
