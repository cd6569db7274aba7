// The sentence to say aloud for an impact.

import { listed, signed } from '../../basics';
import type { Book } from '../book';
import { AFFLICTED, type Impact, type Preconditions } from '../model';
import { checkName, influenceText } from '../queries';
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
  return (
    inflicts &&
    `if it wounds, they check ${checkName({ attribute: 'CON', modifier: inflicts.modifier })} or are ${AFFLICTED[inflicts.ailment]}`
  );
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
