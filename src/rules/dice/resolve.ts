import { span } from '../parts';
import { type Report, reportOf, type ShownRoll } from './report';
import { type Answer, fits, keyOf, type Request, symbolsOf } from './requests';
import type { Rolling } from './rolling';

export type Resolution<State> =
  | { status: 'done'; state: State; report: Report; tookModifier: boolean }
  | { status: 'needs'; request: Request; key: string; report: Report }
  | { status: 'refused'; reason: string; overrulable: boolean; field?: string; report: Report };

/** Gives the answer to a rule's request, if there is one yet. `index` counts all that it has asked. */
export type Answerer = (request: Request, index: number, key: string) => Answer | undefined;

/** What the player has settled before the rule runs. */
export interface Terms {
  /** The table has overruled whatever it may. */
  overruled?: boolean;
  /** Set by hand, for the first check that asks. */
  modifier?: number;
  /** New for each action. The ids of things that it makes begin with this, so running it again makes the same ones. */
  seed?: string;
}

function shown(request: Request, answer: Answer): ShownRoll[] {
  if (request.kind === 'choice' || answer === 'skipped' || 'chosen' in answer) return [];
  if (request.kind === 'dice') {
    const { sides, count } = request;
    return ['faces' in answer ? { sides, faces: [...answer.faces] } : { sides, count, total: answer.total }];
  }
  const [scored = 'skull'] = request.scoring;
  const symbols =
    'faces' in answer
      ? symbolsOf(answer.faces)
      : span(1, request.count).map((die) => (die <= answer.total ? scored : 'blank'));
  return [{ symbols, scoring: [...request.scoring] }];
}

/** Runs a rule up to its first open request. Nothing changes until it is done, so it can be cancelled. */
export function resolve<State>(rule: Rolling<State>, answerer: Answerer, terms: Terms = {}): Resolution<State> {
  const { overruled, modifier = 0, seed = '' } = terms;
  const asked = new Map<string, number>();
  let tookModifier = false;
  let made = 0;
  let subjects: string[] = [];
  const report = reportOf({});
  let index = 0;
  let skipping = false;
  let next = rule.next();
  while (!next.done) {
    const yielded = next.value;
    let answer: Answer | undefined;
    switch (yielded.kind) {
      case 'set':
        Object.assign(report, yielded.fields);
        break;
      case 'line':
        report.lines.splice(yielded.leads ? 0 : report.lines.length, 0, yielded.text);
        break;
      case 'line-about':
        if (report.lines.at(-1) === yielded.text(subjects)) report.lines.pop();
        else subjects = [];
        subjects.push(yielded.name);
        report.lines.push(yielded.text(subjects));
        break;
      case 'send':
        report.sent = [...(report.sent ?? []), yielded.sent];
        break;
      case 'death':
        report.deaths.push(yielded.name);
        break;
      case 'offer':
        report.offers = [...(report.offers ?? []), yielded.offer];
        break;
      case 'modifier':
        answer = { total: tookModifier ? 0 : modifier };
        tookModifier = true;
        break;
      case 'fresh-id':
        answer = { chosen: [seed + made++] };
        break;
      case 'refusal':
        if (yielded.overrulable && overruled) report.lines.push(`Overruled: ${yielded.reason}`);
        else
          return {
            status: 'refused',
            reason: yielded.reason,
            overrulable: yielded.overrulable,
            field: yielded.field,
            report,
          };
        break;
      default: {
        const nth = asked.get(yielded.id) ?? 0;
        asked.set(yielded.id, nth + 1);
        const key = keyOf(yielded, nth);
        answer = skipping && yielded.skippable ? 'skipped' : answerer(yielded, index++, key);
        if (!answer || !fits(yielded, answer)) return { status: 'needs', request: yielded, key, report };
        skipping ||= answer === 'skipped';
        report.rolls.push(...shown(yielded, answer).map((roll) => ({ ...roll, key })));
      }
    }
    next = rule.next(answer);
  }
  return { status: 'done', state: next.value, report, tookModifier };
}
