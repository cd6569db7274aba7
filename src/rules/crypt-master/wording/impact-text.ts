// The sentence to say aloud for an impact.

import { capitalized, grouped, listed, percent, signed } from '../../basics';
import { certain } from '../../dice/odds';
import type { Book } from '../book';
import { AFFLICTED, type Impact, type Preconditions } from '../model';
import { afterDefence, influenceText, threatOf } from '../queries';
import { checkName, modified, prospectOf, prospectText, trialCheck } from '../queries/check-odds';
import { nameOf, type Scene } from '../scene';
import { markKind } from '../traits/marks';
import { sentences } from './power-text';

export const taskText = (book: Book, { id, modifier }: NonNullable<Preconditions['task']>): string =>
  `${book.tasks[id].name.toLowerCase()}${modifier ? ` at ${signed(modifier)}` : ''}`;

/** What the GM asks a player to roll. */
const trialText = (book: Book, { task, resist }: Preconditions = {}): string | undefined =>
  task ? taskText(book, task) : resist && `check ${checkName(resist)}`;

function preconditionsText(book: Book, { gates = {}, origin }: Impact): string[] {
  const { only, verdict, resist, check, task } = gates;
  const trial = (task || origin === 'table') && trialText(book, gates);
  if (trial) return [`${trial}, and on a ${task && book.tasks[task.id].fumbled ? 'critical ' : ''}failure`];
  return [
    only && `if the target is ${listed(only, 'or')}`,
    verdict && `if the target is ${verdict.is}`,
    resist && `unless the target passes ${checkName(resist)}`,
    check && `if the target passes ${checkName(check)}`,
  ].filter((phrase) => phrase !== undefined);
}

/** What a wound brings with it. */
function ailmentText({ marks }: Impact): string | undefined {
  const inflicts = marks.filter((mark) => mark.do === 'blow').find((blow) => blow.inflicts)?.inflicts;
  if (!inflicts) return undefined;
  return `if it wounds, they check ${checkName({ attribute: 'CON', modifier: inflicts.modifier })} or are ${AFFLICTED[inflicts.ailment]}`;
}

/** Which card to enter it by, and what can stop it. */
function sourceText({ name, origin, marks, gates }: Impact): string | undefined {
  const harmful = marks.some((mark) => markKind(mark).harmful);
  if (origin === 'attack' || origin === 'table' || !(harmful || gates?.check)) return undefined;
  const ward = marks.some((mark) => mark.do === 'blow' && mark.elemental);
  return `it is ${name}${ward ? ', which a Ward can stop' : ''}`;
}

/** What must be said, in lower case to follow `Tell them:`, and then what the listener could also look up. */
export function impactWords(book: Book, impact: Impact): [needed: string, more: string] {
  const { gates, marks } = impact;
  const [first, ...rest] = marks.map((mark) => markKind(mark).text(mark, impact)).filter(Boolean);
  if (!first) return [`${trialText(book, gates) ?? 'check nothing'}.`, ''];
  return [
    `${[...preconditionsText(book, impact), first].join(', ')}. ${sentences([...rest, ailmentText(impact)])}`.trim(),
    sentences([...marks.map((mark) => mark.do === 'effect' && influenceText(book, mark.effect)), sourceText(impact)]),
  ];
}

export const impactText = (book: Book, impact: Impact): string => impactWords(book, impact).join(' ').trim();

// What an impact that waits for a tap asks of its hero's player.

export interface Asked {
  /** What a tap on the card will do. */
  verb: string;
  detail: string;
}

export function askedBy(now: Scene, id: string, impact: Impact, modifier: number): Asked {
  const { gates, marks, name, origin } = impact;
  const whole = capitalized(impactText(now.book, impact));
  const asked = marks.find((mark) => mark.do === 'attempt')?.attempt;
  const trial = asked && trialCheck(now, id, asked);
  if (trial) {
    const verb = asked.task ? now.book.tasks[asked.task.id].name : `Roll ${checkName(trial)}`;
    const odds = prospectText(prospectOf(now, id, modified(trial, modifier)));
    return { verb, detail: `${asked.name}${asked.saving ? ': the trap is sprung' : ''}. Needs ${odds}` };
  }
  const { task, resist, check: needed } = gates ?? {};
  const check = trialCheck(now, id, { task, check: resist ?? needed });
  if (check) {
    const odds = `Needs ${prospectText(prospectOf(now, id, modified(check, modifier)))}`;
    const verb = task ? now.book.tasks[task.id].name : `Roll ${checkName(check)}`;
    return { verb, detail: marks.length > 0 ? `${whole} ${odds}` : odds };
  }
  const blows = marks.filter((mark) => mark.do === 'blow');
  const [blow] = blows;
  if (blow) {
    const damage = listed(blows.map((each) => String(each.damage)));
    if (blows.every((each) => each.undefendable)) return { verb: `Take ${damage} from ${name}`, detail: whole };
    const { wound, kill } = threatOf(now, id, afterDefence(now, id, certain(blow.damage), false, blow.guard));
    const risks = [
      `${percent(wound)} to wound`,
      kill > 0 && `${percent(kill)} fatal`,
      blow.inflicts && `carries ${blow.inflicts.ailment}`,
    ];
    const isPlain = origin === 'attack' && marks.length === 1 && !blow.elemental;
    return { verb: `Defend against ${damage}`, detail: isPlain ? risks.filter(Boolean).join(' · ') : whole };
  }
  const [mark] = marks;
  if (mark?.do === 'turn') return { verb: 'Start the turn', detail: `${nameOf(now, id)}’s turn.` };
  return { verb: mark?.do === 'plea' ? `Pay ${grouped(mark.gold)} GP` : 'Apply', detail: whole };
}
