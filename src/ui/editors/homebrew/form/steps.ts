// The form of each kind of step.

import { spells } from '../../../../rules/crypt-master/data/spells';
import { spellTables } from '../../../../rules/crypt-master/data/tables';
import {
  type Check,
  type EffectStep,
  MOST_STEPS,
  PROSE_LENGTH,
  type Step,
  type StepOf,
} from '../../../../rules/crypt-master/model/content';
import {
  AILMENTS,
  ATTRIBUTES,
  CONDITIONS,
  changesIn,
  type Modifiers,
  RANGES,
  SPELL_TABLES,
  type ZoneKind,
} from '../../../../rules/crypt-master/model/vocabulary';
import { combatDiceIn } from '../../../../rules/dice/notation';
import { optionalPick, optionsOf, pickField, toggle } from '../../../kit/forms/choice-fields';
import { checked, fixed, objectOf, reshaped, titled, tucked, when } from '../../../kit/forms/combinators';
import type { Editor, Options } from '../../../kit/forms/editor';
import { fieldsFor, modifierField, optionalNumber, optionalPhrase, passage } from '../../../kit/forms/field-kinds';
import { listOf } from '../../../kit/forms/list';
import { diceField, optionalDice } from './dice-fields';

export const MORE = 'More options';

const fighting = { ATT: modifierField('ATT'), DEF: modifierField('DEF'), Move: modifierField('Move') };
const attributes = fieldsFor(ATTRIBUTES, (each) => tucked('Attributes', modifierField(each)));

export const modifiersForm = reshaped<Modifiers | undefined, Modifiers>(
  (start) => start ?? {},
  objectOf<Modifiers>({ ...fighting, ...attributes }),
  (made) => (changesIn(made).length > 0 ? made : undefined),
);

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
  zone: tucked(
    MORE,
    optionalPick('On the board, its squares become', Object.entries(ZONE_NAMES) as [ZoneKind, string][], 'Nothing'),
  ),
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

const hurtForm = reshaped<StepOf<'damage' | 'blast'>, Hurt>(
  (step) => (step.do === 'damage' ? step : { ...step, amount: `${step.dice}c` }),
  objectOf<Hurt>({
    amount: diceField('Damage', { most: RANGES.amount[1], combat: RANGES.turns[1] }, '2d6+1, or 4c for combat dice'),
    weakUpTo: when(
      (hurt: Hurt) => !inCombatDice(hurt),
      tucked(MORE, optionalNumber('Weak faces', RANGES.turns, 'Each die up to this does 1 less')),
    ),
    splash: when(
      inCombatDice,
      tucked(MORE, optionalNumber('Splash', RANGES.turns, 'Combat dice on the squares around')),
    ),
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

/** Every kind of step has a row here, or the types fail. */
const KINDS: { [Do in Step['do']]: Kind<StepOf<Do>> } = {
  damage: { title: 'Damage', blank: { do: 'damage', amount: '1d6' }, edit: hurtForm },
  heal: {
    title: 'Healing',
    blank: { do: 'heal', amount: '1d6' },
    edit: objectOf<StepOf<'heal'>>({
      do: fixed,
      amount: optionalDice('Healing', { most: RANGES.amount[1] }, 'Blank heals fully'),
    }),
  },
  effect: { title: 'Effect', blank: { do: 'effect', turns: '2' }, edit: effectForm },
  blast: { title: 'Damage by combat dice', blank: { do: 'blast', dice: 4 }, edit: hurtForm },
  volley: {
    title: 'Volley of arrows',
    blank: { do: 'volley', shots: '1d4', dice: '2' },
    edit: objectOf<StepOf<'volley'>>({
      do: fixed,
      shots: diceField('Arrows', { most: 10 }, 'Such as 3 or 1d6'),
      dice: reshaped<string, string>(
        String,
        diceField('Combat dice each', { most: 20, combat: 20 }, 'Such as 3 or 2d4'),
        (made) => String(combatDiceIn(made) ?? made),
      ),
      ...harmFields,
    }),
  },
  cure: {
    title: 'Cure an ailment',
    blank: { do: 'cure', ailment: 'poison' },
    edit: objectOf<StepOf<'cure'>>({ do: fixed, ailment: ailmentField }),
  },
  afflict: {
    title: 'Inflict an ailment',
    blank: { do: 'afflict', ailment: 'poison' },
    edit: objectOf<StepOf<'afflict'>>({ do: fixed, ailment: ailmentField }),
  },
  slay: { title: 'Kill outright', blank: { do: 'slay' }, edit: objectOf<StepOf<'slay'>>({ do: fixed }) },
  theft: { title: 'Steal', blank: { do: 'theft' }, edit: objectOf<StepOf<'theft'>>({ do: fixed }) },
  tell: {
    title: 'Say what happens',
    blank: { do: 'tell', text: '' },
    edit: objectOf<StepOf<'tell'>>({ do: fixed, text: passage('What happens', true) }),
  },
  summon: {
    title: 'Summon',
    blank: { do: 'summon', table: 'minor-summoning' },
    edit: objectOf<StepOf<'summon'>>({
      do: fixed,
      table: pickField(
        'Table',
        SPELL_TABLES.map((id) => [id, spellTables[id].name]),
      ),
    }),
  },
  dispel: {
    title: 'Dispel',
    blank: { do: 'dispel', save: { attribute: 'INT' } },
    edit: objectOf<StepOf<'dispel'>>({ do: fixed, save: titled('A spell holds if its caster passes', checkForm) }),
  },
  counter: { title: 'Counter a spell', blank: { do: 'counter' }, edit: objectOf<StepOf<'counter'>>({ do: fixed }) },
};

const COMMON: readonly string[] = ['damage', 'heal', 'effect'] satisfies Step['do'][];

export const stepsForm = listOf<Step>({
  blanks: Object.fromEntries(
    Object.entries(KINDS).map(([key, { title, blank }]) => [key, { label: title, blank, rare: !COMMON.includes(key) }]),
  ),
  title: (step, position) => `${position}. ${KINDS[step.do].title}`,
  edit: (step, place) => (KINDS[step.do] as Kind<Step>).edit(step, place),
  least: 0,
  most: MOST_STEPS,
});
