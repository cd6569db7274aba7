import { grouped, listed, signed } from '../../wording';
import { checkName } from '../figures/check-odds';
import type { Impact, Mark, MarkOf, Preconditions } from '../model/impact';
import { AFFLICTED } from '../model/vocabulary';
import type { Book } from '../scene/rulebook';
import { influenceText, lastingText } from './effect-text';
import { sentences } from './power-text';

// The sentence to say aloud for an impact. It leaves out nothing that landing it by hand needs.

export function giftText({ gold, exp, items = [] }: Omit<MarkOf<'gift'>, 'do'>): string {
  const things = items.map(({ name, count }) => (count > 1 ? `${name} ×${count}` : name));
  const sums = [gold !== undefined && `${grouped(gold)} GP`, exp !== undefined && `${grouped(exp)} EXP`];
  return listed([...sums.filter((each) => each !== false), ...things]);
}

/** All the blows of one impact, in one phrase. */
function blowsText(blows: readonly MarkOf<'blow'>[], { origin }: Impact): string {
  if (origin === 'attack') return `defend against ${listed(blows.map(({ damage }) => String(damage)))}`;
  const apart = blows.some(({ where }) => where);
  const amounts = apart
    ? listed(blows.map(({ damage, where }) => [damage, 'damage', where].filter((word) => word !== undefined).join(' ')))
    : `${listed(blows.map(({ damage }) => String(damage)))} damage`;
  if (blows.every(({ undefendable }) => undefendable)) return `${amounts}, with no defence`;
  return `${amounts}, ${blows.length > 1 && !apart ? 'each defended separately' : 'which can be defended'}`;
}

function effectWords(mark: MarkOf<'effect'>, { marks }: Impact): string {
  const { name, turns, moves } = mark.effect;
  const lasting = (turns ?? moves) !== undefined && lastingText(turns, moves);
  const isAlone = marks.filter((each) => each.do === 'effect').length === 1;
  return [name, (isAlone || !lasting) && 'takes hold', lasting].filter(Boolean).join(' ');
}

function markText(mark: Mark, impact: Impact): string {
  switch (mark.do) {
    case 'blow': {
      const alike = impact.marks.filter(
        (each): each is MarkOf<'blow'> => each.do === 'blow' && each.undefendable === mark.undefendable,
      );
      return alike[0] === mark ? blowsText(alike, impact) : '';
    }
    case 'wounded':
      return 'it wounded';
    case 'heal':
      return `heal ${mark.amount ?? 'fully'}`;
    case 'cure':
      return `cured of ${mark.ailment}`;
    case 'afflict':
      return `it is ${AFFLICTED[mark.ailment]}`;
    case 'slay':
      return mark.sparesBoss ? 'it dies, unless it is a boss' : 'it dies';
    case 'effect':
      return effectWords(mark, impact);
    case 'lift':
      return `${impact.name} ends a spell on it`;
    case 'counter':
      return `${impact.name} is cancelled, so take back all that it did`;
    case 'gift':
      return `add ${giftText(mark)}`;
    case 'plea':
      return `pay ${grouped(mark.gold)} gold toward the raising`;
    case 'raise':
      return 'it is for the raising';
    case 'turn':
      return 'press Next turn';
    case 'fight-over':
      return 'the fight is over';
  }
}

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
  const harmful = marks.some((mark) => mark.do === 'blow' || mark.do === 'afflict' || mark.do === 'slay');
  if (origin === 'attack' || origin === 'table' || !(harmful || gates?.check)) return undefined;
  const ward = marks.some((mark) => mark.do === 'blow' && mark.elemental);
  return `it is ${name}${ward ? ', which a Ward can stop' : ''}`;
}

/** What must be said, in lower case to follow `Tell them:`, and then what the listener could also look up. */
export function impactWords(book: Book, impact: Impact): [needed: string, more: string] {
  const { gates, marks } = impact;
  const [first, ...rest] = marks.map((mark) => markText(mark, impact)).filter(Boolean);
  if (!first) return [`${trialText(book, gates) ?? 'check nothing'}.`, ''];
  return [
    `${[...preconditionsText(book, impact), first].join(', ')}. ${sentences([...rest, ailmentText(impact)])}`.trim(),
    sentences([...marks.map((mark) => mark.do === 'effect' && influenceText(book, mark.effect)), sourceText(impact)]),
  ];
}

export const impactText = (book: Book, impact: Impact): string => impactWords(book, impact).join(' ').trim();
