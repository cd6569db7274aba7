import type { Book } from '../../../rules/crypt-master/book/rulebook';
import { exitText, thingName } from '../../../rules/crypt-master/dungeon/descriptions';
import { exitsFrom, exitsOf } from '../../../rules/crypt-master/map/exits';
import {
  type Adventure,
  FEATURE_KINDS,
  type Feature,
  type FeatureKind,
  type Outcome,
  type Room,
  type Trial,
} from '../../../rules/crypt-master/model/adventure';
import type { Check, Step } from '../../../rules/crypt-master/model/content';
import { ATTRIBUTES, type Attribute, RANGES, TASKS, type TaskId } from '../../../rules/crypt-master/model/vocabulary';
import { isLurking } from '../../../rules/crypt-master/scene/runs';
import { capitalized } from '../../../rules/wording';
import { optionalPick, optionsOf, pickField, someOf, switched, toggle } from '../../kit/forms/choice-fields';
import { fixed, objectOf, reshaped, tucked, when } from '../../kit/forms/combinators';
import type { Editor, Options } from '../../kit/forms/editor';
import { modifierField, optionalNumber, optionalPhrase, passage } from '../../kit/forms/field-kinds';
import { attributeField, stepsForm } from '../homebrew/form/steps';
import { NO_TREASURE, treasureForm } from './part-forms';

/** What a new feature starts as. It gets its id when it is saved. */
export const BLANK_FEATURES = {
  trap: {
    id: '',
    name: '',
    kind: 'trap',
    hidden: 'search',
    task: { id: 'trap', modifier: 0 },
    failure: { steps: [{ do: 'blast', dice: 2 }] },
  },
  chest: { id: '', name: '', kind: 'chest', success: { treasure: { ...NO_TREASURE, gold: '2d6' } } },
  lock: { id: '', name: '', kind: 'lock', task: { id: 'lock', modifier: 0 } },
  lever: { id: '', name: '', kind: 'lever' },
  captive: { id: '', name: '', kind: 'captive' },
  choice: { id: '', name: '', kind: 'choice' },
} satisfies Record<FeatureKind, Feature>;

const MORE = 'More that it does';
const WHEN = 'When it can be tried';

/** A switch for each of some things in the adventure, and for any other that is already named. */
function someThings(
  adventure: Adventure,
  verb: string,
  things: readonly { id: string }[],
): Editor<string[] | undefined> {
  return (start, place) => {
    const ids = [...new Set([...(start ?? []), ...things.map(({ id }) => id)])];
    return someOf(ids.map((id) => [id, `${verb} ${thingName(adventure, id)}`] as const))(start, place);
  };
}

function outcomeForm(book: Book, adventure: Adventure, room: Room, own: string): Editor<Outcome | undefined> {
  const unplayed = { ...adventure, run: undefined };
  const hidden = [
    ...adventure.rooms.flatMap(({ features }) => features).filter(({ id, hidden }) => hidden && id !== own),
    ...adventure.rooms.flatMap(({ foes }) => foes).filter((foe) => isLurking(book, unplayed, foe)),
    ...exitsOf(adventure).filter(({ secret }) => secret),
  ];
  const some = (verb: string, things: readonly { id: string }[]): Editor<string[] | undefined> =>
    tucked(MORE, someThings(adventure, verb, things));
  const endings = (adventure.endings ?? []).map(({ id, name }) => [id, name] as const);
  const fields = objectOf<Outcome>({
    wanderers: fixed,
    noise: fixed,
    time: fixed,
    text: reshaped<string | undefined, string>(
      (text) => text ?? '',
      passage('What to read out'),
      (text) => text || undefined,
    ),
    steps: reshaped<Step[] | undefined, Step[]>(
      (steps) => steps ?? [],
      stepsForm,
      (steps) => (steps.length > 0 ? steps : undefined),
    ),
    everyone: when(({ steps }: Outcome) => steps, toggle('That befalls the whole party')),
    treasure: switched('Treasure', NO_TREASURE, treasureForm(book)),
    rest: tucked(
      MORE,
      switched(
        'The party rests',
        {},
        objectOf<{ heal?: number }>({ heal: optionalNumber('Hit points regained', RANGES.pool, 'Blank: all') }),
      ),
    ),
    lights: when(() => room.dark, tucked(MORE, toggle('Lights the room'))),
    reveals: some('Reveals', hidden),
    opens: some(
      'Opens',
      exitsOf(adventure).filter(({ locked }) => locked),
    ),
    closes: some(
      'Rules out',
      room.features.filter(({ id }) => id !== own),
    ),
    yields: some('Wins the surrender of', room.foes),
    delays: some('Costs a turn to', room.foes),
    first: tucked(
      MORE,
      optionalPick(
        'Strikes first',
        [
          ['hero', 'Whoever tried'],
          ['foe', 'The foe that it reveals'],
        ],
        'Nobody',
      ),
    ),
    ending: when(() => endings.length > 0, tucked(MORE, optionalPick('Ends the adventure', endings, 'No'))),
  });
  return reshaped<Outcome | undefined, Outcome>(
    (outcome) => outcome ?? {},
    fields,
    (outcome) => (Object.keys(outcome).length > 0 ? outcome : undefined),
  );
}

/** A feature as its form has it: one list holds both the tasks and the checks. */
type Flat = Omit<Feature, 'name' | keyof Trial> & { name?: string; trial?: TaskId | Attribute; modifier?: number };

const TRIALS: Options<TaskId | Attribute> = [
  ['lock', 'Pick a lock'],
  ['trap', 'Disarm a trap'],
  ['search', 'Search'],
  ...ATTRIBUTES.map((attribute) => [attribute, `${attribute} check`] as const),
];

const isTask = (trial: string): trial is TaskId => TASKS.some((each) => each === trial);
const isTrap = ({ kind }: Flat): boolean => kind === 'trap';

const flat = ({ task, check, ...feature }: Feature): Flat => ({
  ...feature,
  trial: task?.id ?? check?.attribute,
  modifier: (task ?? check)?.modifier,
});

const featureOf = ({ name, trial, modifier, ...feature }: Flat): Feature => ({
  ...feature,
  name: name ?? capitalized(feature.kind),
  ...(trial &&
    (isTask(trial) ? { task: { id: trial, modifier: modifier ?? 0 } } : { check: { attribute: trial, modifier } })),
});

export function featureForm(book: Book, adventure: Adventure, room: Room, own: string): Editor<Feature> {
  const others = room.features.filter(({ id }) => id !== own);
  const guardable = [
    ...exitsFrom(adventure, room.id).map((exit) => [exit.id, capitalized(exitText(adventure, exit, room.id))] as const),
    ...others.map(({ id, name }) => [id, name] as const),
  ];
  const outcome =
    (ofTrap: string, ofOther: string): Editor<Outcome | undefined, Flat> =>
    (start, place) =>
      tucked(isTrap(place.now) ? ofTrap : ofOther, outcomeForm(book, adventure, room, own))(start, place);
  const save = objectOf<Check>({
    attribute: attributeField,
    modifier: modifierField('Modifier to escape'),
    against: fixed,
  });
  const fields = objectOf<Flat>({
    stakes: fixed,
    id: fixed,
    at: fixed,
    name: optionalPhrase('Name'),
    kind: pickField('Kind', optionsOf(FEATURE_KINDS)),
    trial: optionalPick('Check', TRIALS),
    modifier: when(({ trial }: Flat) => trial, modifierField('Modifier')),
    hidden: optionalPick(
      'Hidden',
      [
        ['search', 'Until a search'],
        ['reveal', 'Until revealed'],
      ],
      'No',
    ),
    guards: when(isTrap, optionalPick('Springs at whoever tries', guardable, 'Only when I say')),
    save: when(isTrap, switched<Check>('A check escapes it', { attribute: 'AGI' }, save)),
    success: outcome('When it is disarmed', 'On a success'),
    failure: when((feature: Flat) => feature.trial || isTrap(feature), outcome('When it is sprung', 'On a failure')),
    when: tucked(
      WHEN,
      optionalPick(
        'Only',
        [
          ['calm', 'Once no foe stands'],
          ['fight', 'During a fight'],
          ['last-foe', 'When one foe is left'],
        ],
        'At any time',
      ),
    ),
    once: when((feature: Flat) => feature.trial && !isTrap(feature), tucked(WHEN, toggle('One try only'))),
    needs: tucked(WHEN, someThings(adventure, 'Only after', [...others, ...room.foes])),
  });
  // In a new feature, whatever has not been typed follows its kind.
  return (start, place) => {
    const kind = FEATURE_KINDS.find((each) => !start.id && each !== start.kind && each === place.typed.kind);
    return reshaped(flat, fields, featureOf)(kind ? { ...BLANK_FEATURES[kind], at: start.at } : start, place);
  };
}
