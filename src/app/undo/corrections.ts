// Tapping a die in the latest result works the action out again, with every other die kept.

import type { Request, RollRequest } from '../../rules/dice/requests';
import { type Answerer, resolve } from '../../rules/dice/resolve';
import { applied, type SavedAction } from '../../storage/history';
import { dispatch } from '../dispatch/dispatch';
import { ask, stopAsking } from '../dispatch/questions';
import { showFault } from '../dispatch/refusals';
import { ruleFor } from '../dispatch/rule-for';
import type { Phone } from '../phone';
import { enqueue } from '../saving/saving';
import { openAction } from './saved-actions';

/** The request that a key named, found by running the rule again on the records and answers that it had. */
async function requestAt(phone: Phone, { play, changes }: SavedAction, key: string): Promise<Request | undefined> {
  if (!play) return undefined;
  const { terms, answers } = play;
  const rule = (await ruleFor(phone, play))(applied(phone.records.value, changes));
  const answerer: Answerer = (_, __, asked) => answers.find((each) => each.key === asked && asked !== key)?.answer;
  const outcome = resolve(rule, answerer, terms);
  return outcome.status === 'needs' && outcome.key === key ? outcome.request : undefined;
}

/** Asks for one die of a roll again or, where only a total was given, for the whole roll. */
export async function correct(phone: Phone, key: string, die: number): Promise<boolean> {
  const action = await enqueue(phone, () => openAction(phone, phone.head.value.undo.at(-1)?.id ?? '', 'undo'));
  const play = action.ok ? action.value.play : undefined;
  const request = action.ok && play && (await requestAt(phone, action.value, key));
  const given = play?.answers.find((each) => each.key === key)?.answer;
  if (!request || request.kind === 'choice' || typeof given !== 'object')
    return showFault(phone, 'That roll can no longer be corrected. Undo the action, and do it again.');

  const faces = 'faces' in given ? given.faces : undefined;
  const one: RollRequest = { ...request, count: 1, ...(request.kind === 'combat' && { eachFace: true }) };
  const asking = { ...(faces ? one : request), skippable: false };
  const reply = await ask(phone.question, { asker: play, request: asking, canGoBack: false });
  stopAsking(phone.question, play);
  if (typeof reply !== 'object') return false;
  const answer = faces && 'faces' in reply ? { faces: faces.toSpliced(die, 1, ...reply.faces) } : reply;
  const answers = play.answers.map((each) => (each.key === key ? { key, answer } : each));
  return dispatch(phone, { ...play, answers, corrects: action.value });
}
