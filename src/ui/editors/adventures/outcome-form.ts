// The form of what a feature or a countdown brings about, and a countdown's own.

import { capitalized } from '../../../rules/basics';
import { allFoes, type Book, onOffer } from '../../../rules/crypt-master/book';
import { thingName } from '../../../rules/crypt-master/dungeon/descriptions';
import { VERBS } from '../../../rules/crypt-master/dungeon/links';
import { exitsOf } from '../../../rules/crypt-master/map/exits';
import type { Adventure, Countdown, Counts, Entrant, Outcome, Room } from '../../../rules/crypt-master/model';
import { COUNTS, MOST_COUNT, MOST_WANDERERS, RANGES } from '../../../rules/crypt-master/model';
import { isLurking, roomName } from '../../../rules/crypt-master/scene';
import { fixed, listOf, objectOf, optional, titled, tucked, when } from '../../kit/forms/combinators';
import { type Editor, nameField, numberField } from '../../kit/forms/editor';
import {
  optionalNumber,
  optionalPassage,
  optionalPick,
  optionsIn,
  optionsOf,
  pickField,
  switched,
  toggle,
} from '../../kit/forms/field-kinds';
import { stepsForm } from '../homebrew/form/steps';
import { NO_TREASURE, treasureForm } from './part-forms';

const MORE = 'More that it does';

/** A list to be picked from these things, and from any other that it already names. */
export function linksField(
  adventure: Adventure,
  link: keyof typeof VERBS,
  things: readonly { id: string }[],
): Editor<string[] | undefined> {
  const label = capitalized(VERBS[link]);
  const rooms = new Map(
    adventure.rooms.flatMap((room) => [...room.foes, ...room.features].map(({ id }) => [id, room] as const)),
  );
  const nameOf = (id: string, room = rooms.get(id)): string =>
    capitalized(thingName(adventure, id)) + (room ? `, in ${roomName(adventure, room)}` : '');
  return optional([], (start: string[], place) => {
    const ids = [...new Set([...things.map(({ id }) => id), ...start])];
    const options = ids.map((id) => [id, nameOf(id)] as const);
    const blanks = { link: { label: `${label}…`, blank: ids[0] ?? '' } };
    const edit = pickField('Which', options, true);
    return listOf<string>({ blanks, title: () => label, edit, most: ids.length })(start, place);
  });
}

function wanderersForm(book: Book): Editor<Entrant[]> {
  const kinds = onOffer(allFoes(book));
  const foes = kinds.map(([kindId, kind]) => ({ kindId, kind }));
  const edit: Editor<Entrant> = (start, place) => {
    const choices = new Map([...foes, start].map((foe) => [foe.kindId, foe]));
    const options = [...choices].map(([id, { kind }]) => [id, kind.name] as const);
    const { rows, value } = pickField('Foe', options)(start.kindId, place);
    return { rows, value: choices.get(value) ?? start };
  };
  const [blank] = foes;
  const blanks = blank && { foe: { label: 'a wandering foe', blank } };
  return listOf<Entrant>({ blanks: { ...blanks }, title: () => 'Comes in', edit, most: MOST_WANDERERS });
}

/** A countdown's outcome has no `room`, and nobody who tried. `own` is the id of its feature. */
export function outcomeForm(book: Book, adventure: Adventure, room?: Room, own?: string): Editor<Outcome> {
  const others = (rooms: readonly Room[]): Room['features'] =>
    rooms.flatMap(({ features }) => features).filter(({ id }) => id !== own);
  const near = room ? [room] : adventure.rooms;
  const [exits, unplayed] = [exitsOf(adventure), { ...adventure, run: undefined }];
  const foes = near.flatMap((each) => each.foes);
  const hidden = [
    ...others(adventure.rooms).filter(({ hidden }) => hidden),
    ...adventure.rooms.flatMap(({ foes }) => foes).filter((foe) => isLurking(book, unplayed, foe)),
    ...exits.filter(({ secret }) => secret),
  ];
  const locked = exits.filter((exit) => exit.locked);
  const endings = (adventure.endings ?? []).map(({ id, name }) => [id, name] as const);
  const more = <T>(applies: unknown, edit: Editor<T | undefined>): Editor<T | undefined, Outcome> =>
    when(() => applies, tucked(MORE, edit));
  const isCounted = (counts: Counts): unknown => room && adventure.countdowns?.some((each) => each.counts === counts);
  const cost = (counts: Counts): Editor<number | undefined, Outcome> =>
    more(isCounted(counts), optionalNumber(`Costs ${counts}`, [0, MOST_COUNT]));
  const rest = objectOf<{ heal?: number }>({ heal: optionalNumber('Hit points regained', RANGES.pool, 'Blank: all') });
  const wanderers = optional([], wanderersForm(book));
  const strikers = optionsIn({ hero: 'Whoever tried', foe: 'The foe that it reveals' });
  return objectOf<Outcome>({
    text: optionalPassage('What to read out'),
    steps: optional([], stepsForm),
    everyone: when(({ steps }: Outcome) => room && steps, toggle('That befalls the whole party')),
    treasure: switched('Treasure', NO_TREASURE, treasureForm(book)),
    noise: cost('noise'),
    time: cost('time'),
    rest: tucked(MORE, switched('The party rests', {}, rest)),
    lights: more(room?.dark, toggle('Lights the room')),
    reveals: tucked(MORE, linksField(adventure, 'reveals', hidden)),
    opens: tucked(MORE, linksField(adventure, 'opens', locked)),
    closes: tucked(MORE, linksField(adventure, 'closes', others([...near, ...adventure.rooms]))),
    yields: tucked(MORE, linksField(adventure, 'yields', foes)),
    delays: tucked(MORE, linksField(adventure, 'delays', foes)),
    wanderers: room ? tucked(MORE, wanderers) : wanderers,
    first: more(room, optionalPick('Strikes first', strikers, 'Nobody')),
    ending: more(endings.length > 0, optionalPick('Ends the adventure', endings, 'No')),
  });
}

export function countdownForm(book: Book, adventure: Adventure): Editor<Countdown> {
  const things = adventure.rooms.flatMap(({ features, foes }) => [...features, ...foes]);
  return objectOf<Countdown>({
    id: fixed,
    name: nameField,
    counts: pickField('Counts', optionsOf(COUNTS)),
    from: numberField('From', [1, MOST_COUNT], 'Noise starts again at 0'),
    after: linksField(adventure, 'after', things),
    until: linksField(adventure, 'until', things),
    outcome: titled('When it runs out', outcomeForm(book, adventure)),
  });
}
