// An adventure's parts in words: for the GM, for paper and for a screen reader.

import { capitalized, counted, listed } from '../../basics';
import type { Book } from '../book';
import { beyond, exitsFrom, exitsOf, hintOf } from '../map/exits';
import { squareName } from '../map/squares';
import type { Adventure, Countdown, Entrant, Exit, ExitView, Feature, Outcome, Room, RoomView, Square } from '../model';
import { checkName } from '../queries';
import { type Place, roomIn, roomName } from '../scene';
import { entrantText } from '../wording/entrant-text';
import { powerText, sentences } from '../wording/power-text';
import { foesText, stateText, treasureText, trialText } from '../wording/room-text';
import { countLeft, countText } from './endings';
import { EXIT_NAMES, isFound, isLive, stateOf } from './features';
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

export const barredText = (adventure: Adventure, exit: Exit, from?: string): string =>
  `${exit.locked ? 'locked ' : ''}${exitText(adventure, exit, from)}`;

/** The name of whatever has this id. */
export function thingName(adventure: Adventure, id: string): string {
  const thing = thingsIn(adventure.rooms).get(id);
  if (thing) return nameOfThing(thing);
  const exit = exitsOf(adventure).find((each) => each.id === id);
  if (exit) return `the ${exitText(adventure, exit)}`;
  const { endings = [], countdowns = [] } = adventure;
  return [...endings, ...countdowns].find((each) => each.id === id)?.name ?? 'something that is gone';
}

const namesOf = (adventure: Adventure, ids: readonly string[], joiner?: string): string =>
  listed([...new Set(ids.map((id) => thingName(adventure, id)))], joiner);

/** All that an outcome does besides its text. */
export function outcomeText(book: Book, adventure: Adventure, outcome: Outcome = {}): string {
  const { steps, everyone, treasure, rest, lights, reveals, opens, closes, yields, delays, first, ending } = outcome;
  const names = (ids: readonly string[]): string => namesOf(adventure, ids);
  const harm = steps?.length ? powerText(book, { target: 'foe', steps }) : '';
  const cost = countText(adventure.countdowns, outcome);
  const healed = rest?.heal === undefined ? 'all hit points' : counted(rest.heal, 'hit point');
  const others = sentences([
    treasure && treasureText(treasure),
    rest && `everyone regains ${healed} and all mana`,
    lights && 'lights the room',
    reveals && `reveals ${names(reveals)}`,
    opens && `opens ${names(opens)}`,
    closes && `rules out ${names(closes)}`,
    yields && `gives up: ${names(yields)}`,
    delays && `misses a turn: ${names(delays)}`,
    first && `${first === 'hero' ? 'whoever tried' : 'the foe'} strikes first`,
    outcome.wanderers?.length && `coming in: ${foesText(outcome.wanderers)}`,
    cost && `costs ${cost}`,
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
    needs && `only after ${namesOf(adventure, needs)}`,
    trialText(book, feature) || (kind !== 'trap' && 'no check'),
    once && 'one try',
    guards && `guards ${thingName(adventure, guards)}`,
    save && `to escape it: ${checkName(save)}`,
  ]);
}

const quoted = (text: string): string => `“${text.replaceAll('“', '‘').replaceAll('”', '’')}”`;

/** A label and its words. */
export type Line = [label: string, words: string, foe?: Entrant];

const said = (lines: [string, string | undefined, Entrant?][]): Line[] =>
  lines.filter((line): line is Line => Boolean(line[1]));

const outcomeWords = (book: Book, adventure: Adventure, outcome?: Outcome): string =>
  [outcome?.text && quoted(outcome.text), outcomeText(book, adventure, outcome)].filter(Boolean).join(' ');

/** What the players are told of a feature, and what success and failure bring. */
export function outcomeLines(book: Book, adventure: Adventure, feature: Feature): Line[] {
  const { kind, task, check, stakes, success, failure } = feature;
  return said([
    ['Stakes', stakes && quoted(stakes)],
    [kind === 'trap' ? 'Disarmed' : (task ?? check) ? 'Success' : 'Then', outcomeWords(book, adventure, success)],
    [kind === 'trap' ? 'Sprung' : 'Failure', outcomeWords(book, adventure, failure)],
  ]);
}

/** Foes that are alike share a line. */
function foeLines(book: Book, foes: readonly Entrant[]): Line[] {
  const texts = foes.map((foe) => entrantText(book, foe));
  const alike = (text: string): Entrant[] => foes.filter((_, index) => texts[index] === text);
  return [...new Set(texts)].map((text) => [foesText(alike(text)), text, alike(text)[0]]);
}

/** All that a room has but its text and its features. */
export function roomLines(book: Book, adventure: Adventure, room: Room): Line[] {
  const exits = exitsFrom(adventure, room.id);
  const outcomes = room.features.flatMap(({ success, failure }) => [success, failure]);
  return [
    ...said([['GM notes', room.notes]]),
    ...foeLines(book, [...room.foes, ...outcomes.flatMap((outcome) => outcome?.wanderers ?? [])]),
    ...said([['After the fight', room.afterFight && quoted(room.afterFight)]]),
    ...said([['Treasure', room.treasure && treasureText(room.treasure)]]),
    ...exits.map((exit): Line => {
      const hint = hintOf(exit, room.id);
      return [capitalized(barredText(adventure, exit, room.id)), hint ? quoted(hint) : ''];
    }),
  ];
}

export function countdownText(book: Book, adventure: Adventure, countdown: Countdown): string {
  const { counts, from, after, until, outcome } = countdown;
  const left = countLeft(adventure, countdown);
  const terms = sentences([
    `${from} ${counts}${left < from ? `, of which ${Math.max(0, left)} is left` : ''}`,
    counts === 'noise' ? 'a search takes 1, and it starts again at 0' : 'a search or an exit takes 1',
    after?.length && `it starts after ${namesOf(adventure, after, 'or')}`,
    until?.length && `it stops after ${namesOf(adventure, until, 'or')}`,
  ]);
  return `${terms} At 0: ${outcomeWords(book, adventure, outcome) || 'Nothing more.'}`;
}

/** Each countdown, and the foes that it brings. */
export const countdownLines = (book: Book, adventure: Adventure): Line[] =>
  (adventure.countdowns ?? []).flatMap((each): Line[] => [
    [each.name, countdownText(book, adventure, each)],
    ...foeLines(book, each.outcome.wanderers ?? []),
  ]);

export function exitViewText({ kind, side, to, locked, secret }: ExitView): string {
  const words = [locked && 'locked', secret && 'secret', side, EXIT_NAMES[kind], to && `to room ${to}`];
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

/** For a feature or an exit. It names only a trap that the players can see in the room. */
export function trapWarning({ adventure, room }: Place, { id, success }: Pick<Feature, 'id' | 'success'>): string {
  const trap = room.features.find(
    ({ guards = '', kind }) => kind === 'trap' && (guards === id || success?.opens?.includes(guards)),
  );
  const isSeen = trap && isFound(adventure, trap) && isLive(stateOf(adventure, trap)) && !trap.needs && !trap.when;
  return isSeen ? `Springs a trap: ${trap.name}.` : '';
}
