// The form of each kind of step.

import { spells } from '../../../../rules/crypt-master/data/spells';
import { spellTables } from '../../../../rules/crypt-master/data/tables';
import type { Check, EffectStep, Modifiers, Step, StepOf, ZoneKind } from '../../../../rules/crypt-master/model';
import { MOST_STEPS, PROSE_LENGTH, type SpellTableId } from '../../../../rules/crypt-master/model';
import { AILMENTS, ATTRIBUTES, CONDITIONS, RANGES } from '../../../../rules/crypt-master/model/vocabulary';
import { combatDiceIn } from '../../../../rules/dice/notation';
import {
  checked,
  fixed,
  listOf,
  objectOf,
  optional,
  reshaped,
  titled,
  tucked,
  when,
} from '../../../kit/forms/combinators';
import type { Editor, Editors, Options } from '../../../kit/forms/editor';
import {
  fieldsFor,
  modifierField,
  optionalNumber,
  optionalPhrase,
  optionalPick,
  optionsIn,
  optionsOf,
  passage,
  pickField,
  toggle,
} from '../../../kit/forms/field-kinds';
import { diceField, optionalDice } from './dice-fields';

export const MORE = 'More options';

const fighting = { ATT: modifierField('ATT'), DEF: modifierField('DEF'), Move: modifierField('Move') };
const attributes = fieldsFor(ATTRIBUTES, (each) => tucked('Attributes', modifierField(each)));

export const modifiersForm = optional({}, objectOf<Modifiers>({ ...fighting, ...attributes }));

export const attributeField = pickField('Attribute', optionsOf(ATTRIBUTES));
export const ailmentField = pickField('Ailment', optionsOf(AILMENTS));

export const checkForm = objectOf<Check>({
  attribute: attributeField,
  modifier: modifierField('Modifier'),
  against: optionalPick('Counts as against', optionsOf(AILMENTS), 'Nothing special'),
});

/** What spells' effects and homebrew effects have in common. */
export const influenceFields = {
  moves: checked<number | undefined, { turns?: string | number }>(
    (moves, { turns }) =>
      moves !== undefined && turns !== undefined && 'It lasts turns or movement rolls. Clear one of them.',
    optionalNumber('Movement rolls', [1, RANGES.turns[1]], 'In place of turns'),
  ),
  modifiers: modifiersForm,
  condition: optionalPick('Condition', optionsOf(CONDITIONS)),
  aura: optionalPick('Everyone else is', optionsOf(CONDITIONS), 'Unaffected'),
  note: optionalPhrase('Note', undefined, PROSE_LENGTH),
};

const lastingSpells: Options = Object.entries(spells)
  .filter(([, { steps }]) => steps.some((step) => step.do === 'effect'))
  .map(([id, { name }]) => [`spell/${id}`, name]);

const ZONE_NAMES: Record<ZoneKind, string> = {
  wall: 'A wall that affects whoever crosses it',
  ice: 'A wall of ice',
  bridge: 'A bridge',
  sanctuary: 'A place where nobody fights',
  'no-magic': 'A place where no magic works',
};

const effectForm = objectOf<EffectStep>({
  do: fixed,
  turns: optionalDice('Turns', { most: RANGES.turns[1] }, 'Blank: until ended'),
  ...influenceFields,
  part: tucked(MORE, optionalPhrase('Name of this part', 'Tells two effects apart')),
  sameAs: tucked(MORE, optionalPick('Never adds to', lastingSpells, 'Only itself')),
  countsTurnInHand: tucked(MORE, toggle('On its user, this turn counts as the first')),
  apart: tucked(MORE, toggle('Each casting is a separate thing, like a wall')),
  zone: tucked(MORE, optionalPick('On the board, its squares become', optionsIn(ZONE_NAMES), 'Nothing')),
  passesThrough: tucked(MORE, toggle('Its bearer walks through rock and foes')),
  figures: fixed,
  endsWithFight: tucked(MORE, toggle('Ends with the fight')),
});

const harmFields = {
  undefendable: toggle('No defence'),
  elemental: tucked(MORE, toggle('Elemental, so a Ward stops it')),
};

/** Damage by ordinary dice and by combat dice share a form, where `4c` makes the one into the other. */
type Hurt = Omit<StepOf<'damage'>, 'do'> & Omit<StepOf<'blast'>, 'do' | 'dice'>;
const inCombatDice = ({ amount }: Hurt): boolean => combatDiceIn(amount) !== undefined;

const weakFacesField = optionalNumber('Weak faces', RANGES.turns, 'Each die up to this does 1 less');
const splashField = optionalNumber('Splash', RANGES.turns, 'Combat dice on the squares around');
const hurtForm = reshaped<StepOf<'damage' | 'blast'>, Hurt>(
  (step) => (step.do === 'damage' ? step : { ...step, amount: `${step.dice}c` }),
  objectOf<Hurt>({
    amount: diceField('Damage', { most: RANGES.amount[1], combat: RANGES.turns[1] }, '2d6+1, or 4c for combat dice'),
    weakUpTo: when((hurt: Hurt) => !inCombatDice(hurt), tucked(MORE, weakFacesField)),
    splash: when(inCombatDice, tucked(MORE, splashField)),
    ...harmFields,
  }),
  ({ amount, ...rest }) => {
    const dice = combatDiceIn(amount);
    return dice === undefined ? { do: 'damage', amount, ...rest } : { do: 'blast', dice, ...rest };
  },
);

interface Kind<Shape extends Step> {
  title: string;
  blank: Shape;
  edit: Editor<Shape, unknown, Step>;
}

const kind = <Shape extends Step>(
  title: string,
  blank: NoInfer<Shape>,
  fields: NoInfer<Omit<Editors<Shape>, 'do'>>,
): Kind<Shape> => ({ title, blank, edit: objectOf({ do: fixed, ...fields } as Editors<Shape>) });

const healing = optionalDice('Healing', { most: RANGES.amount[1] }, 'Blank heals fully');
const arrowDiceField = diceField('Combat dice each', { most: 20, combat: 20 }, 'Such as 3 or 2d4');
const volley = {
  shots: diceField('Arrows', { most: 10 }, 'Such as 3 or 1d6'),
  dice: reshaped<string, string>(String, arrowDiceField, (made) => String(combatDiceIn(made) ?? made)),
  ...harmFields,
};
const tables = Object.entries(spellTables).map(([id, { name }]) => [id as SpellTableId, name] as const);
const holding = titled('A spell holds if its caster passes', checkForm);

/** Every kind of step has a row here, or the types fail. */
const KINDS: { [Do in Step['do']]: Kind<StepOf<Do>> } = {
  damage: { title: 'Damage', blank: { do: 'damage', amount: '1d6' }, edit: hurtForm },
  heal: kind('Healing', { do: 'heal', amount: '1d6' }, { amount: healing }),
  effect: { title: 'Effect', blank: { do: 'effect', turns: '2' }, edit: effectForm },
  blast: { title: 'Damage by combat dice', blank: { do: 'blast', dice: 4 }, edit: hurtForm },
  volley: kind('Volley of arrows', { do: 'volley', shots: '1d4', dice: '2' }, volley),
  cure: kind('Cure an ailment', { do: 'cure', ailment: 'poison' }, { ailment: ailmentField }),
  afflict: kind('Inflict an ailment', { do: 'afflict', ailment: 'poison' }, { ailment: ailmentField }),
  slay: kind('Kill outright', { do: 'slay' }, {}),
  theft: kind('Steal', { do: 'theft' }, {}),
  tell: kind('Say what happens', { do: 'tell', text: '' }, { text: passage('What happens', true) }),
  summon: kind('Summon', { do: 'summon', table: 'minor-summoning' }, { table: pickField('Table', tables) }),
  dispel: kind('Dispel', { do: 'dispel', save: { attribute: 'INT' } }, { save: holding }),
  counter: kind('Counter a spell', { do: 'counter' }, {}),
};

const COMMON: readonly string[] = ['damage', 'heal', 'effect'] satisfies Step['do'][];

export const stepsForm = listOf<Step>({
  blanks: Object.fromEntries(
    Object.entries(KINDS).map(([key, { title, blank }]) => [key, { label: title, blank, rare: !COMMON.includes(key) }]),
  ),
  title: (step, position) => `${position}. ${KINDS[step.do].title}`,
  edit: (step, place) => (KINDS[step.do] as Kind<Step>).edit(step, place),
  most: MOST_STEPS,
});
