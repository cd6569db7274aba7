// The form of a power: its steps, whom it aims at and what can stop it. Then a spell's, which adds a cost.

import type { Check, Cost, Power, Spell } from '../../../../rules/crypt-master/model';
import { BOARD, FOE_TYPES, MOST_SHAPES, RANGES, SCHOOLS } from '../../../../rules/crypt-master/model';
import { leastCost } from '../../../../rules/crypt-master/queries';
import { AREA_NAMES, sideOf } from '../../../../rules/crypt-master/wording/power-text';
import { checked, fixed, listOf, objectOf, reshaped, titled, tucked, when } from '../../../kit/forms/combinators';
import type { Editor, Editors, Part, Place } from '../../../kit/forms/editor';
import { nameField, numberField, within } from '../../../kit/forms/editor';
import {
  optionalNumber,
  optionalPick,
  optionsIn,
  optionsOf,
  passage,
  phrase,
  pickField,
  someOf,
  switched,
  toggle,
} from '../../../kit/forms/field-kinds';
import { checkForm, MORE, stepsForm } from './steps';

const TARGETS: Record<Power['target'], string> = {
  foe: 'One foe',
  foes: 'Several foes',
  ally: 'One ally',
  party: 'The party',
  self: 'The user',
};

/** Until a target is picked, it follows the steps: a foe once they harm, and an ally once they help. */
function likelyTarget(began: Power, now: Power): Power['target'] {
  const side = sideOf(now.steps);
  const hostile = began.target === 'foe' || began.target === 'foes';
  return side && side !== sideOf(began.steps) && hostile !== (side === 'foe') ? side : began.target;
}

const PRECONDITIONS = 'What can stop it';
const SIDE = [1, BOARD.height] as const;
const SIDES = [2, 100] as const;
const foeTypes = optionsOf(FOE_TYPES);
const acts = ({ steps }: Power): boolean => steps.length > 0;
const precondition = <T>(edit: Editor<T | undefined>): Editor<T | undefined, Power> =>
  when(acts, tucked(PRECONDITIONS, edit));

const userCheck = precondition(switched<Check>('It needs a check', { attribute: 'INT' }, checkForm));

const contestForm = objectOf<NonNullable<Power['contest']>>({
  sides: numberField('Sides of the die', SIDES),
  needs: numberField('Works from', RANGES.turns),
  perLevelOver: numberField('Bonus a level over', RANGES.turns),
  perLevelUnder: numberField('Penalty a level under', RANGES.turns),
});
const EVEN_CONTEST = { sides: 10, needs: 4, perLevelOver: 1, perLevelUnder: 2 };
const verdictForm = objectOf<NonNullable<Power['verdict']>>({
  is: phrase('It must be'),
  always: optionalPick('Always true of', foeTypes, 'No type'),
});
const mostTargetsField = optionalNumber('Most targets', RANGES.amount, 'Blank: any number');
export const powerFields: Editors<Power> = {
  steps: stepsForm,
  target: (start, place) =>
    acts(place.now) || 'cost' in place.now
      ? pickField('Target', optionsIn(TARGETS))(likelyTarget(place.began, place.now), place)
      : fixed(start),
  mostTargets: when(({ target }: Power) => target === 'foes', mostTargetsField),
  area: when(
    ({ target, steps }: Power) => target === 'foes' || steps.some((step) => step.do === 'effect' && step.zone),
    optionalPick('Area on the board', optionsIn(AREA_NAMES), 'None: choose the targets'),
  ),
  range: when(acts, tucked(MORE, optionalNumber('Range in squares', RANGES.level, 'Blank: as far as can be seen'))),
  fiery: when(acts, tucked(MORE, toggle('Fire, which melts a wall of ice'))),
  resist: precondition(switched<Check>('The target can resist', { attribute: 'CON' }, checkForm)),
  check: userCheck,
  missDie: precondition(
    switched('It can miss', 8, (start, place) =>
      numberField('Sides of the miss die', SIDES, 'It misses on the highest face')(start, within(place, 'sides')),
    ),
  ),
  contest: precondition(switched('It is a contest of levels', EVEN_CONTEST, contestForm)),
  verdict: precondition(switched('The GM judges the target', { is: 'evil' }, verdictForm)),
  only: precondition(titled('Works only on', someOf(foeTypes))),
};

type Scaled = Extract<Cost, { per: string }>;
type Shape = Extract<Cost, { shapes: unknown }>['shapes'][number];
type CostKind = 'fixed' | 'shapes' | Scaled['per'];

const COSTS: Record<CostKind, string> = {
  fixed: 'Fixed',
  square: 'By the square',
  foe: 'By the foe',
  level: 'By the foe’s level',
  weight: 'By the 50 pounds',
  mana: 'As the caster likes',
  shapes: 'By the shape',
};

const scaledForm = objectOf<Scaled>({
  per: fixed,
  base: numberField('Base mana', RANGES.pool),
  each: numberField('Mana for each', RANGES.amount),
  least: numberField('At least', RANGES.turns),
  most: checked<number | undefined, Scaled>(
    (most, { least }) => most !== undefined && most < least && `It cannot be under “At least”, which is ${least}.`,
    optionalNumber('At most', RANGES.turns, 'Blank: no limit'),
  ),
});

const shapesForm = listOf<Shape>({
  blanks: { shape: { label: 'Shape', blank: { label: '', mana: 2 } } },
  title: (_, position) => `Shape ${position}`,
  edit: objectOf<Shape>({
    label: phrase('Shape', 'Such as 2×3'),
    mana: numberField('Mana', RANGES.pool),
    sides: reshaped<Shape['sides'], Record<'across' | 'down', number | undefined>>(
      (sides) => ({ across: sides?.[0], down: sides?.[1] }),
      objectOf({ across: optionalNumber('Squares across', SIDE), down: optionalNumber('Squares down', SIDE) }),
      ({ across, down }) => (across || down ? [across ?? 1, down ?? 1] : undefined),
    ),
  }),
  least: 1,
  most: MOST_SHAPES,
});

function costOfKind(kind: CostKind, start: Cost, place: Place): Part<Cost> {
  const mana = leastCost(start);
  const [scaled, shaped] = typeof start === 'number' ? [] : 'per' in start ? [start] : [undefined, start];
  if (kind === 'fixed') return numberField('Mana', RANGES.pool)(mana, within(place, 'mana'));
  if (kind !== 'shapes') return scaledForm({ base: 0, each: mana || 1, least: 1, ...scaled, per: kind }, place);
  const { rows, value } = shapesForm(shaped?.shapes ?? [{ label: '1×1', mana }], within(place, 'shapes'));
  return { rows, value: { shapes: value } };
}

const costForm: Editor<Cost> = (start, place) => {
  const began = typeof start === 'number' ? 'fixed' : 'per' in start ? start.per : 'shapes';
  const kind = pickField('Cost', optionsIn(COSTS))(began, place);
  const { rows, value } = costOfKind(kind.value, start, place);
  return { rows: [...kind.rows, ...rows], value };
};

/** Casting has a roll of its own, and rolls no check. */
const castFields: Editors<Power> = { ...powerFields, check: when(() => false, userCheck) };

const contactForm = objectOf<Power>({ ...castFields, target: fixed });
const STING: Power = { target: 'self', steps: [{ do: 'damage', amount: '2' }] };
const rebateForm = objectOf<NonNullable<Spell['rebate']>>({
  when: phrase('When'),
  cost: numberField('It then costs', RANGES.pool),
});
const BACKLASH = 'The caster checks, or loses a point for good';
export const schoolField = pickField('School', optionsOf(SCHOOLS));
export const spellForm = objectOf<Spell>({
  name: nameField,
  school: schoolField,
  level: numberField('Level', RANGES.spellLevel),
  cost: costForm,
  ...castFields,
  text: passage('Text'),
  contact: tucked(MORE, switched<Power>('It affects whoever crosses it', STING, contactForm)),
  rebate: tucked(MORE, switched('It can turn out cheaper', { when: '', cost: 1 }, rebateForm)),
  backlash: tucked(MORE, switched<Check>(BACKLASH, { attribute: 'CON' }, checkForm)),
});
