// A hero's own attempt at a feature, or at a task in the open room.

import { choose, forbid, type Rolling, refuse } from '../../../dice/rolling';
import { report } from '../../../results/telling';
import { attemptsFor, attemptsIn } from '../../dungeon/attempts';
import { isLive } from '../../dungeon/features';
import { dungeonInPlay, roomHere } from '../../dungeon/views';
import { type Attempt, type CreatureId, ELSEWHERE, type OrderOf, type TaskId } from '../../model';
import { living, prospectOf, prospectText, trialCheck } from '../../queries';
import { isHeroAt, isWithoutGm, nameOf, type Scene } from '../../scene';
import { tooLateText, trialText } from '../../wording/room-text';
import { attemptTask, rollTrial, tellHost } from '../changes/checks';
import { stoppedShort } from '../changes/in-vain';
import { forbidIfDead } from '../changes/the-dead';
import { announce, putTo } from '../dungeon/trying';
import { usePower } from '../powers/use-power';
import { walkUpTo } from './closing-in';

/** The GM asks some for a check or a task. Those on this phone roll now, and the rest on their own phones or aloud. */
export function* askCheck(scene: Scene, { ids, check, task }: OrderOf<'ask'>): Rolling<Scene> {
  const name = trialText(scene.book, { check, task }) || (yield* refuse('Choose a check.'));
  const topic = task ? `action/${task.id}` : 'rule/checks';
  const targets = living(scene, ids).filter((id) => id === ELSEWHERE || nameOf(scene, id));
  yield* report({ what: name, headline: name, topic });
  if (targets.length === 0) yield* refuse('Choose someone who can roll.');
  if (targets.length === 1) yield* report({ who: nameOf(scene, targets.join()) || 'Table' });
  const use = { name, origin: 'table', topic, targets, gates: { resist: check, task, asked: true } } as const;
  return yield* usePower(scene, { target: 'foes', steps: [] }, use, targets.length === 1);
}

function* makeAttempt(start: Scene, id: CreatureId, attempt: Attempt): Rolling<Scene> {
  yield* announce(attempt);
  yield* forbidIfDead(start, id, 'try that');
  const feature =
    start.fight.board && roomHere(dungeonInPlay(start))?.features.find((each) => each.id === attempt.feature);
  const [scene, isThere] = feature ? yield* walkUpTo(start, id, feature) : [start, true];
  if (!isThere) return yield* stoppedShort(scene);
  if (scene.host) return yield* tellHost(scene, id, attempt, yield* rollTrial(scene, id, attempt));
  return yield* putTo(scene, id, attempt.feature);
}

export function* tryFeature(scene: Scene, id: CreatureId, feature: string): Rolling<Scene> {
  const view = dungeonInPlay(scene);
  const attempt = attemptsIn(view).find((each) => each.feature === feature);
  if (attempt) return yield* makeAttempt(scene, id, attempt);
  const seen = roomHere(view)?.features.find((each) => each.id === feature);
  if (seen && !isLive(seen.state)) return yield* refuse(tooLateText(seen, seen.state));
  return yield* refuse(seen?.waits ? `${seen.name} can be tried only ${seen.waits}.` : 'That cannot be tried.');
}

const ANOTHER = 'another';

/** A search, lock or trap check acts on the open room, where the players can see something for it to act on. */
export function* doTask(scene: Scene, id: CreatureId, task: TaskId): Rolling<Scene> {
  const view = isHeroAt(scene, id) ? dungeonInPlay(scene) : undefined;
  const attempts = attemptsFor(view, task);
  const isInRoom = view?.here !== undefined && !view.ending;
  if (isInRoom && attempts.length === 0 && isWithoutGm(scene)) {
    yield* report({ what: scene.book.tasks[task].name, topic: `action/${task}` });
    yield* forbid(task === 'trap' ? 'No trap has been found here.' : 'There is no lock to pick here.');
  }
  const options = attempts.map((attempt, index) => {
    const check = trialCheck(scene, id, attempt);
    return { id: String(index), label: attempt.name, detail: check && prospectText(prospectOf(scene, id, check)) };
  });
  const purpose = `${scene.book.tasks[task].name}: which?`;
  const chosen =
    options.length > 1
      ? yield* choose('attempt', purpose, [...options, { id: ANOTHER, label: 'Something else' }])
      : '0';
  const attempt = attempts[Number(chosen)];
  return yield* attempt ? makeAttempt(scene, id, attempt) : attemptTask(scene, id, task, isInRoom);
}
