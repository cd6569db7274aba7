import { span } from '../basics';
import { arranged, type Line, lineOf, lossesIn } from '../results/event-words';
import { eventsOfType, type GameEvent } from '../results/events';
import { type Report, reportOf, type ShownRoll } from '../results/report';
import { type Answer, fits, keyOf, type Request, symbolsOf } from './requests';
import type { Reply, Rolling } from './rolling';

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

function worded(report: Report, lines: readonly Line[], events: GameEvent[]): Report {
  const deaths = eventsOfType(events, 'died').map(({ who }) => who.name);
  const losses = lossesIn(events);
  return { ...report, lines: arranged(lines), events, deaths, ...(losses.length > 0 && { losses }) };
}

/** Runs a rule up to its first open request. Nothing changes until it is done, so it can be cancelled. */
export function resolve<State>(rule: Rolling<State>, answerer: Answerer, terms: Terms = {}): Resolution<State> {
  const { overruled, modifier = 0, seed = '' } = terms;
  const asked = new Map<string, number>();
  let tookModifier = false;
  let made = 0;
  let depth = 0;
  const report = reportOf({});
  const lines: Line[] = [];
  const events: GameEvent[] = [];
  let index = 0;
  let skipping = false;
  let next = rule.next();
  while (!next.done) {
    const yielded = next.value;
    let answer: Reply;
    switch (yielded.kind) {
      case 'set':
        if (depth === 0) Object.assign(report, yielded.fields);
        else if (yielded.fields.focus) report.focus = yielded.fields.focus;
        break;
      case 'part':
        depth += yielded.begins ? 1 : -1;
        break;
      case 'line':
        lines.push(yielded.line);
        break;
      case 'event':
        events.push(yielded.event);
        lines.push(...[lineOf(yielded.event) ?? []].flat());
        break;
      case 'events-so-far':
        answer = { events };
        break;
      case 'send':
        report.sent = [...(report.sent ?? []), yielded.sent];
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
        if (!yielded.overrulable || !overruled) {
          const { reason, overrulable, field } = yielded;
          return { status: 'refused', reason, overrulable, field, report: worded(report, lines, events) };
        }
        lines.push({ text: `Overruled: ${yielded.reason}` });
        break;
      default: {
        const nth = asked.get(yielded.id) ?? 0;
        asked.set(yielded.id, nth + 1);
        const key = keyOf(yielded, nth);
        const given: Answer | undefined =
          skipping && yielded.skippable && !yielded.byApp ? 'skipped' : answerer(yielded, index++, key);
        if (!given || !fits(yielded, given))
          return { status: 'needs', request: yielded, key, report: worded(report, lines, events) };
        skipping ||= given === 'skipped';
        report.rolls.push(...shown(yielded, given).map((roll) => ({ ...roll, key })));
        answer = given;
      }
    }
    next = rule.next(answer);
  }
  return { status: 'done', state: next.value, report: worded(report, lines, events), tookModifier };
}
