// An adventure's parts in words: for the GM, for paper and for a screen reader.

import { capitalized, counted, listed } from '../../wording';
import type { Book } from '../book/rulebook';
import { beyond, exitsOf } from '../map/exits';
import { squareName } from '../map/squares';
import type { Adventure, Exit, Feature, Outcome } from '../model/adventure';
import type { Square } from '../model/board';
import type { ExitView, RoomView } from '../model/dungeon-view';
import { checkName } from '../queries/check-odds';
import { roomIn, roomName } from '../scene/runs';
import { powerText, sentences } from '../wording/power-text';
import { stateText, treasureText, trialText } from '../wording/room-text';
import { EXIT_NAMES } from './features';
import { nameOfThing, thingsIn } from './links';

export const roomNamed = (adventure: Adventure, id: string): string => {
  const room = roomIn(adventure, id);
  return room ? roomName(adventure, room) : 'a room that is gone';
};

/** `secret door to The Vestry` or, from no room in particular, `door between …` */
export function exitText(adventure: Adventure, exit: Exit, from?: string): string {
  const kind = `${exit.secret ? 'secret ' : ''}${EXIT_NAMES[exit.kind]}`;
  if (from) return `${kind} to ${roomNamed(adventure, beyond(exit, from))}`;
  return `${kind} between ${roomNamed(adventure, exit.from)} and ${roomNamed(adventure, exit.to)}`;
}

/** The name of whatever has this id. */
export function thingName(adventure: Adventure, id: string): string {
  const thing = thingsIn(adventure.rooms).get(id);
  if (thing) return nameOfThing(thing);
  const exit = exitsOf(adventure).find((each) => each.id === id);
  if (exit) return `the ${exitText(adventure, exit)}`;
  return adventure.endings?.find((each) => each.id === id)?.name ?? 'something that is gone';
}

/** All that an outcome does besides its text. */
export function outcomeText(book: Book, adventure: Adventure, outcome: Outcome = {}): string {
  const { steps, everyone, treasure, rest, lights, reveals, opens, closes, yields, delays, first, ending } = outcome;
  const names = (ids: readonly string[]): string => listed([...new Set(ids.map((id) => thingName(adventure, id)))]);
  const harm = steps?.length ? powerText(book, { target: 'foe', steps }) : '';
  const rested =
    rest &&
    `everyone regains ${rest.heal === undefined ? 'all hit points' : counted(rest.heal, 'hit point')} and all mana`;
  const others = sentences([
    treasure && treasureText(treasure),
    rested,
    lights && 'lights the room',
    reveals && `reveals ${names(reveals)}`,
    opens && `opens ${names(opens)}`,
    closes && `rules out ${names(closes)}`,
    yields && `gives up: ${names(yields)}`,
    delays && `misses a turn: ${names(delays)}`,
    first && `${first === 'hero' ? 'whoever tried' : 'the foe'} strikes first`,
    ending && `ending: ${names([ending])}`,
  ]);
  return `${harm && everyone ? 'To everyone: ' : ''}${harm} ${others}`.trim();
}

const WHEN = { fight: 'during a fight', 'last-foe': 'when one foe is left', calm: 'once no foe stands' };

/** How a feature is found and tried. */
export function termsText(book: Book, adventure: Adventure, feature: Feature): string {
  const { hidden, when, needs, once, guards, save, kind } = feature;
  return sentences([
    hidden && (hidden === 'search' ? 'hidden until searched for' : 'hidden until revealed'),
    when && `only ${WHEN[when]}`,
    needs && `only after ${listed(needs.map((id) => thingName(adventure, id)))}`,
    trialText(book, feature) || (kind !== 'trap' && 'no check'),
    once && 'one try',
    guards && `guards ${thingName(adventure, guards)}`,
    save && `to escape it: ${checkName(save)}`,
  ]);
}

const quoted = (text: string): string => `“${text.replaceAll('“', '‘').replaceAll('”', '’')}”`;

/** What success and failure bring, each with its label. */
export function outcomeLines(book: Book, adventure: Adventure, feature: Feature): [string, string][] {
  const { kind, task, check, success, failure } = feature;
  const labels = kind === 'trap' ? ['Disarmed', 'Sprung'] : [(task ?? check) ? 'Success' : 'Then', 'Failure'];
  return [success, failure].flatMap((outcome, index): [string, string][] => {
    const words = [outcome?.text && quoted(outcome.text), outcomeText(book, adventure, outcome)].filter(Boolean);
    return words.length > 0 ? [[labels[index] ?? '', words.join(' ')]] : [];
  });
}

export function exitViewText({ kind, side, to, locked, secret }: ExitView): string {
  const words = [locked && 'locked', secret && 'secret', EXIT_NAMES[kind], side, to && `to room ${to}`];
  return capitalized(words.filter(Boolean).join(' '));
}

/** Everything that the map draws of a room. */
export function roomViewText({ number, name, layout, dark, foes, features, exits }: RoomView): string {
  const placed = (words: string, { at, hidden }: { at?: Square; hidden?: boolean }): string =>
    `${words}${at ? ` at ${squareName(at)}` : ''}${hidden ? ', hidden' : ''}`;
  return sentences([
    `Room ${number}${name && `, ${name}`}${layout ? `: ${layout.width} by ${layout.height} squares` : ''}`,
    dark && 'dark',
    ...exits.map((exit) => placed(exitViewText(exit), exit)),
    ...foes.map((foe) => placed(foe.name, foe)),
    ...features
      .filter(({ at }) => at)
      .map((each) =>
        placed([each.name, stateText(each.kind, each.state).toLowerCase()].filter(Boolean).join(', '), each),
      ),
  ]);
}
