import { capitalized } from '../../../rules/basics';
import type { Book } from '../../../rules/crypt-master/book';
import { exitText } from '../../../rules/crypt-master/dungeon/descriptions';
import { exitsFrom } from '../../../rules/crypt-master/map/exits';
import type { Adventure, Check, Feature, FeatureKind, Outcome, Room, Trial } from '../../../rules/crypt-master/model';
import { ATTRIBUTES, type Attribute, FEATURE_KINDS, TASKS, type TaskId } from '../../../rules/crypt-master/model';
import { fixed, objectOf, optional, reshaped, tucked, when } from '../../kit/forms/combinators';
import type { Editor, Options } from '../../kit/forms/editor';
import {
  modifierField,
  optionalPassage,
  optionalPhrase,
  optionalPick,
  optionsIn,
  optionsOf,
  pickField,
  switched,
  toggle,
} from '../../kit/forms/field-kinds';
import { attributeField } from '../homebrew/form/steps';
import { linksField, outcomeForm } from './outcome-form';
import { NO_TREASURE } from './part-forms';

const blank = (kind: FeatureKind, rest?: Partial<Feature>): Feature => ({ id: '', name: '', kind, ...rest });
const BLAST: Outcome = { steps: [{ do: 'blast', dice: 2 }] };

/** What a new feature starts as. It gets its id when it is saved. */
export const BLANK_FEATURES: Record<FeatureKind, Feature> = {
  trap: blank('trap', { hidden: 'search', task: { id: 'trap', modifier: 0 }, failure: BLAST }),
  chest: blank('chest', { success: { treasure: { ...NO_TREASURE, gold: '2d6' } } }),
  lock: blank('lock', { task: { id: 'lock', modifier: 0 } }),
  lever: blank('lever'),
  captive: blank('captive'),
  choice: blank('choice'),
};

const WHEN = 'When it can be tried';
const TIMES = optionsIn({ calm: 'Once no foe stands', fight: 'During a fight', 'last-foe': 'When one foe is left' });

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
  const elsewhere = adventure.rooms.flatMap((each) => (each.id === room.id ? [] : [...each.features, ...each.foes]));
  const guardable = [
    ...exitsFrom(adventure, room.id).map((exit) => [exit.id, capitalized(exitText(adventure, exit, room.id))] as const),
    ...others.map(({ id, name }) => [id, name] as const),
  ];
  const outcome =
    (ofTrap: string, ofOther: string): Editor<Outcome | undefined, Flat> =>
    (start, place) =>
      tucked(isTrap(place.now) ? ofTrap : ofOther, optional({}, outcomeForm(book, adventure, room, own)))(start, place);
  const modifier = modifierField('Modifier to escape');
  const save = objectOf<Check>({ attribute: attributeField, modifier, against: fixed });
  const fields = objectOf<Flat>({
    id: fixed,
    at: fixed,
    name: optionalPhrase('Name'),
    kind: pickField('Kind', optionsOf(FEATURE_KINDS)),
    trial: optionalPick('Check', TRIALS),
    modifier: when(({ trial }: Flat) => trial, modifierField('Modifier')),
    stakes: optionalPassage('What the players are told is at stake'),
    hidden: optionalPick('Hidden', optionsIn({ search: 'Until a search', reveal: 'Until revealed' }), 'No'),
    guards: when(isTrap, optionalPick('Springs at whoever tries', guardable, 'Only when I say')),
    save: when(isTrap, switched<Check>('A check escapes it', { attribute: 'AGI' }, save)),
    success: outcome('When it is disarmed', 'On a success'),
    failure: when((feature: Flat) => feature.trial || isTrap(feature), outcome('When it is sprung', 'On a failure')),
    when: tucked(WHEN, optionalPick('Only', TIMES, 'At any time')),
    once: when((feature: Flat) => feature.trial && !isTrap(feature), tucked(WHEN, toggle('One try only'))),
    needs: tucked(WHEN, linksField(adventure, 'needs', [...others, ...room.foes, ...elsewhere])),
  });
  // In a new feature, whatever has not been typed follows its kind.
  return (start, place) => {
    const kind = FEATURE_KINDS.find((each) => !start.id && each !== start.kind && each === place.typed.kind);
    return reshaped(flat, fields, featureOf)(kind ? { ...BLANK_FEATURES[kind], at: start.at } : start, place);
  };
}
