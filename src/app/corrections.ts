import type { Request, RollRequest } from '../rules/dice/requests';
import type { Answerer } from '../rules/dice/resolve';
import { resolve } from '../rules/dice/resolve';
import type { Play, UndoStep } from '../storage/history';
import { applied } from '../storage/history';
import { ruleFor } from './commands';
import { dispatch } from './dispatch';
import { head, records } from './phone';
import { ask, stopAsking } from './questions';
import { showFault } from './refusals';
import { enqueue } from './saving';
import { openStep } from './steps';

// Tapping a die in the latest result works the action out again, with every other die kept.

/** The request that a key named, found by running the rule again on the records and answers that it had. */
async function requestAt(play: Play, step: UndoStep, key: string): Promise<Request | undefined> {
  const { terms, answers } = play;
  const rule = (await ruleFor(play))(applied(records.value, step.changes));
  const answerer: Answerer = (_, __, asked) => answers.find((each) => each.key === asked && asked !== key)?.answer;
  const outcome = resolve(rule, answerer, terms);
  return outcome.status === 'needs' && outcome.key === key ? outcome.request : undefined;
}

/** Asks for one die of a roll again or, where only a total was given, for the whole roll. */
export async function correct(key: string, die: number): Promise<boolean> {
  const step = await enqueue(() => openStep(head.value.undo.at(-1)?.id ?? '', 'undo'));
  const play = step.ok ? step.value.play : undefined;
  const request = step.ok && play && (await requestAt(play, step.value, key));
  const given = play?.answers.find((each) => each.key === key)?.answer;
  if (!request || request.kind === 'choice' || typeof given !== 'object')
    return showFault('That roll can no longer be corrected. Undo the action, and do it again.');

  const faces = 'faces' in given ? given.faces : undefined;
  const one: RollRequest = { ...request, count: 1, ...(request.kind === 'combat' && { eachFace: true }) };
  const reply = await ask(play, { request: { ...(faces ? one : request), skippable: false }, canGoBack: false });
  stopAsking(play);
  if (typeof reply !== 'object') return false;
  const answer = faces && 'faces' in reply ? { faces: faces.toSpliced(die, 1, ...reply.faces) } : reply;
  const answers = play.answers.map((each) => (each.key === key ? { key, answer } : each));
  return dispatch({ ...play, answers, corrects: step.value });
}
