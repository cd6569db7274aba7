import type { Obstacle } from '../../rules/crypt-master/model/adventure';
import type { Step } from '../../rules/crypt-master/model/content';
import type { Ailment, Attribute, TaskId } from '../../rules/crypt-master/model/vocabulary';
import { AILMENTS, ATTRIBUTES, TASKS } from '../../rules/crypt-master/model/vocabulary';
import { combatDiceIn } from '../../rules/dice/notation';
import { optionalDice } from '../homebrew/form/dice-fields';
import type { Options } from '../homebrew/form/editor';
import { fixed, objectOf, reshaped, when } from '../homebrew/form/editor';
import {
  modifierField,
  optionalPhrase,
  optionalPick,
  optionsOf,
  pickField,
  toggle,
} from '../homebrew/form/plain-fields';

/** An obstacle as its form has it. */
interface Flat {
  name?: string;
  trial: TaskId | Attribute;
  modifier?: number;
  damage?: string;
  undefendable?: boolean;
  ailment?: Ailment;
  /** Steps that arrived in a file and have no field here. */
  others: Step[];
}

const TRIALS: Options<Flat['trial']> = [
  ['lock', 'Pick a lock'],
  ['trap', 'Disarm a trap'],
  ['search', 'Search'],
  ...ATTRIBUTES.map((attribute) => [attribute, `${attribute} check`] as const),
];

const isTask = (trial: string): trial is TaskId => TASKS.some((each) => each === trial);
const nameFor = (trial: Flat['trial']): string =>
  trial === 'lock' ? 'Lock' : trial === 'search' ? 'Something hidden' : 'Trap';

function flat({ name, task, check, steps }: Obstacle): Flat {
  const harm = steps.find((step) => step.do === 'damage' || step.do === 'blast');
  const affliction = steps.find((step) => step.do === 'afflict');
  return {
    name,
    trial: task?.id ?? check?.attribute ?? 'lock',
    modifier: (task ?? check)?.modifier,
    damage: harm && (harm.do === 'blast' ? `${harm.dice}c` : harm.amount),
    undefendable: harm?.undefendable,
    ailment: affliction?.ailment,
    others: steps.filter((step) => step !== harm && step !== affliction),
  };
}

function obstacleOf({ name, trial, modifier, damage, undefendable, ailment, others }: Flat): Obstacle {
  const dice = combatDiceIn(damage ?? '');
  const steps: Step[] = [];
  if (damage) steps.push(dice ? { do: 'blast', dice, undefendable } : { do: 'damage', amount: damage, undefendable });
  if (ailment) steps.push({ do: 'afflict', ailment });
  return {
    name: name ?? nameFor(trial),
    ...(isTask(trial) ? { task: { id: trial, modifier: modifier ?? 0 } } : { check: { attribute: trial, modifier } }),
    steps: [...steps, ...others],
  };
}

export const NEW_OBSTACLE: Obstacle = { name: '', task: { id: 'lock', modifier: 0 }, steps: [] };

export const obstacleForm = reshaped(
  flat,
  objectOf<Flat>({
    name: optionalPhrase('Name'),
    trial: pickField('Check', TRIALS),
    modifier: modifierField('Modifier'),
    damage: optionalDice('Damage', { most: 999, combat: 99 }, '2, 1d4, or 3c for combat dice'),
    ailment: optionalPick('Ailment', optionsOf(AILMENTS)),
    undefendable: when(({ damage }: Flat) => damage, toggle('No defence against it')),
    others: fixed,
  }),
  obstacleOf,
);
