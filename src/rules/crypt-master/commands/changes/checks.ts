import { handModifier, type Rolling, roll } from '../../../dice/rolling';
import type { Report } from '../../../results/report';
import { aside, report, sayTogether, send } from '../../../results/telling';
import { type Attempt, CHECK_DIE, type Check, type CreatureId, type TaskId, type Tried } from '../../model';
import type { Prospect } from '../../queries';
import { checkName, modified, needsText, prospectOf, prospectText, taskCheck, trialCheck } from '../../queries';
import { foeAt, nameOf, type Scene } from '../../scene';
import { forbidIfDead } from './the-dead';

export interface Checked {
  face: number;
  passed: boolean;
  prospect: Prospect;
  /** `CON − 2: rolled 6, needed 5 or less` */
  account: string;
}

/** Rolls a check and says nothing, for rules that word the result themselves. */
export function* check(scene: Scene, id: CreatureId, test: Check, why = ''): Rolling<Checked> {
  const prospect = prospectOf(scene, id, test);
  const purpose = `${nameOf(scene, id)}: ${prospect.name}${why && ` ${why}`}`;
  const { total: face } = yield* roll(`check/${id}/${test.against ?? test.attribute}`, 1, CHECK_DIE, purpose, {
    hint: prospectText(prospect),
    good: [1, prospect.needs],
  });
  const account = `${prospect.name}: rolled ${face}, needed ${needsText(prospect)}`;
  return { face, passed: face <= prospect.needs, prospect, account };
}

export function verdictOf({ face, passed }: Pick<Checked, 'face' | 'passed'>): Partial<Report> {
  if (passed && face === 1) return { headline: 'Critical success', tone: 'good', moment: 'triumph' };
  if (passed) return { headline: 'Success', tone: 'good' };
  if (face === CHECK_DIE) return { headline: 'Critical failure', tone: 'bad', moment: 'fumble' };
  return { headline: 'Failed', tone: 'bad' };
}

/** The first check of an action that a player opens takes the modifier that was set by hand. */
export function* asSetByHand(test: Check): Rolling<Check> {
  return modified(test, yield* handModifier());
}

/** Rolls a check whose verdict is the headline of the result. */
export function* openCheck(scene: Scene, id: CreatureId, test: Check, why = ''): Rolling<Checked> {
  yield* forbidIfDead(scene, id, 'roll');
  const checked = yield* check(scene, id, yield* asSetByHand(test), why);
  yield* report({ ...verdictOf(checked), working: checked.prospect.working });
  // A foe's roll may be one of many in the foes' turn.
  yield* aside(
    `${foeAt(scene, id) ? `${nameOf(scene, id)} rolled` : 'Rolled'} ${checked.face}, needed ${needsText(checked.prospect)}.`,
  );
  return checked;
}

export function* tapCheck(scene: Scene, id: CreatureId, plain: Check): Rolling<Scene> {
  const test = yield* asSetByHand(plain);
  yield* report({ what: `${checkName(test)} check`, topic: 'rule/checks' });
  yield* openCheck(scene, id, test);
  return scene;
}

/** In a room that the app runs, a task that acts on nothing there (`inVain`) claims no outcome. */
export function* attemptTask(scene: Scene, id: CreatureId, taskId: TaskId, inVain = false): Rolling<Scene> {
  const task = scene.book.tasks[taskId];
  const test = yield* asSetByHand(taskCheck(scene, id, taskId));
  yield* report({ what: `${task.name}, ${checkName(test)}`, topic: `action/${taskId}` });
  const { passed, face } = yield* openCheck(scene, id, test, `to ${task.name.toLowerCase()}`);
  const told = passed ? task.passed : face === CHECK_DIE && task.fumbled;
  const outcome = inVain ? 'It acts on nothing that is known in this room.' : told;
  const time = `It takes ${task.time}.`;
  yield* outcome ? sayTogether([outcome, time]) : aside(time);
  return scene;
}

/** How the check of a trial went. With `open`, it is the headline. */
export function* rollTrial(scene: Scene, id: CreatureId, attempt: Attempt, open = true): Rolling<Tried> {
  const test = trialCheck(scene, id, attempt);
  if (!test) return { verdict: 'passed' };
  const why = `${attempt.saving ? 'against' : 'for'} ${attempt.name}`;
  const { passed, face, account } = yield* (open ? openCheck : check)(scene, id, test, why);
  if (!open) yield* aside(`${nameOf(scene, id)} ${passed ? 'passes' : 'fails'} (${account}).`);
  return { verdict: passed ? 'passed' : face === CHECK_DIE ? 'fumbled' : 'failed', face };
}

/** Only the host knows what an attempt brings, so a player's phone tells it how the roll went. */
export function* tellHost(scene: Scene, id: CreatureId, attempt: Attempt, { verdict, face }: Tried): Rolling<Scene> {
  const { name, room, feature, saving } = attempt;
  const how = { passed: 'succeeded', failed: 'failed', fumbled: 'failed critically' }[verdict];
  yield* send({
    command: { on: 'fight', type: 'tried', id, attempt: { room, feature, saving }, verdict, face },
    words: `Tell the host: ${nameOf(scene, id)} ${how} (${name}).`,
  });
  return scene;
}
