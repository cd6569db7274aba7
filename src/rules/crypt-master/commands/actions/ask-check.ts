import { type Rolling, refuse } from '../../../dice/rolling';
import { report } from '../../../results/telling';
import { ELSEWHERE, type FightCommand } from '../../model';
import { living } from '../../queries';
import { nameOf, type Scene } from '../../scene/scene';
import { trialText } from '../../wording/room-text';
import { usePower } from '../powers/use-power';

/** The GM asks some for a check or a task. Those on this phone roll now, and the rest on their own phones or aloud. */
export function* askCheck(scene: Scene, { ids, check, task }: Extract<FightCommand, { type: 'ask' }>): Rolling<Scene> {
  const name = trialText(scene.book, { check, task }) || (yield* refuse('Choose a check.'));
  const topic = task ? `action/${task.id}` : 'rule/checks';
  const targets = living(scene, ids).filter((id) => id === ELSEWHERE || nameOf(scene, id));
  yield* report({ what: name, headline: name, topic });
  if (targets.length === 0) yield* refuse('Choose someone who can roll.');
  if (targets.length === 1) yield* report({ who: nameOf(scene, targets.join()) || 'Table' });
  const use = { name, origin: 'table', topic, targets, gates: { resist: check, task, asked: true } } as const;
  return yield* usePower(scene, { target: 'foes', steps: [] }, use, targets.length === 1);
}
