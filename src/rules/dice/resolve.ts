import { span } from '../parts';
import { type Report, reportOf, type ShownRoll } from './report';
import { type Answer, fits, type Request, symbolsOf } from './requests';
import type { Rolling } from './rolling';

export type Resolution<State> =
  | { status: 'done'; state: State; report: Report }
  | { status: 'needs'; request: Request; index: number }
  | { status: 'refused'; reason: string; overrulable: boolean; field?: string; report: Report };

/** Gives the answer to a rule's request number `index`, if there is one yet. */
export type Answerer = (request: Request, index: number) => Answer | undefined;

function shown(request: Request, answer: Answer): ShownRoll[] {
  if (request.kind === 'choice' || answer === 'skipped' || 'chosen' in answer) return [];
  if (request.kind === 'dice') return 'faces' in answer ? [{ sides: request.sides, faces: [...answer.faces] }] : [];
  const [scored = 'skull'] = request.scoring;
  const symbols =
    'faces' in answer
      ? symbolsOf(answer.faces)
      : span(1, request.count).map((die) => (die <= answer.total ? scored : 'blank'));
  return [{ symbols, scoring: [...request.scoring] }];
}

/** Runs a rule up to its first open request. Nothing changes until it is done, so giving up is free. */
export function resolve<State>(rule: Rolling<State>, answerer: Answerer, overruled = false): Resolution<State> {
  const report = reportOf({});
  let index = 0;
  let skipping = false;
  let next = rule.next();
  while (!next.done) {
    const step = next.value;
    let answer: Answer | undefined;
    switch (step.kind) {
      case 'set':
        Object.assign(report, step.fields);
        break;
      case 'line':
        report.lines.push(step.text);
        break;
      case 'death':
        report.deaths.push(step.name);
        break;
      case 'offer':
        report.offers = [...(report.offers ?? []), step.offer];
        break;
      case 'refusal':
        if (step.overrulable && overruled) report.lines.push(`Overruled: ${step.reason}`);
        else
          return { status: 'refused', reason: step.reason, overrulable: step.overrulable, field: step.field, report };
        break;
      default:
        answer = skipping && step.skippable ? 'skipped' : answerer(step, index++);
        if (!answer || !fits(step, answer)) return { status: 'needs', request: step, index: index - 1 };
        skipping ||= answer === 'skipped';
        report.rolls.push(...shown(step, answer));
    }
    next = rule.next(answer);
  }
  return { status: 'done', state: next.value, report };
}
