import { clamp, explain, figure, type Part, percent, totalOf } from '../../basics';
import { CHECK_DIE, type Check, type CreatureId, type TaskId, type Trial } from '../model';
import { abilitiesOf, atHand, creatureOf, gearOf, isInTheDark, type Scene } from '../scene';
import { partsOf } from './stats';

export interface Prospect {
  /** The check, and any ability that bears on it alone. */
  name: string;
  /** The attribute with every modifier, unclamped. */
  target: number;
  /** The highest face that passes: a 1 always does, and a 12 never. */
  needs: number;
  chance: number;
  working: string;
}

const term = (modifier: number): string => (modifier ? ` ${modifier < 0 ? '−' : '+'} ${Math.abs(modifier)}` : '');

/** `CON − 2` */
export const checkName = ({ attribute, modifier = 0 }: Check): string => attribute + term(modifier);

export const modified = (check: Check, by = 0): Check => ({ ...check, modifier: (check.modifier ?? 0) + by });

export function prospectOf(scene: Scene, id: CreatureId, check: Check): Prospect {
  const creature = creatureOf(scene, id);
  const hardiness = abilitiesOf(scene.book, creature).flatMap(([, { name, againstPoison }]): Part[] =>
    againstPoison && check.against === 'poison' ? [{ label: name, amount: againstPoison }] : [],
  );
  const parts = [...partsOf(scene.book, creature, check.attribute), ...hardiness];
  const target = totalOf(parts) + (check.modifier ?? 0);
  const needs = clamp(target, 1, CHECK_DIE - 1);
  const name = [checkName(check), ...hardiness.map(({ label, amount }) => `+ ${label} ${amount}`)].join(' ');
  return { name, target, needs, chance: needs / CHECK_DIE, working: explain(parts) + term(check.modifier ?? 0) };
}

export const needsText = ({ needs }: Prospect): string => (needs === 1 ? 'a 1' : `${figure(needs)} or less`);

/** `7 or less · 58%` */
export const prospectText = (prospect: Prospect): string => `${needsText(prospect)} · ${percent(prospect.chance)}`;

/** The best check that this creature has for a task, from the book, its class or its tools. */
export function taskCheck(scene: Scene, id: CreatureId, task: TaskId): Check {
  const creature = creatureOf(scene, id);
  const { check } = scene.book.tasks[task];
  const trained = abilitiesOf(scene.book, creature).flatMap(([, ability]) => ability.tasks?.[task] ?? []);
  const tooled = gearOf(creature).flatMap((carried) => {
    const item = scene.book.items.get(carried.item);
    return task === 'trap' && item?.disarms && atHand(carried) ? [item.use?.check?.modifier ?? 0] : [];
  });
  const darkness = task === 'search' && isInTheDark(scene, id) ? -2 : 0;
  return { ...check, modifier: Math.max(check.modifier ?? 0, ...trained, ...tooled) + darkness };
}

/** What a creature rolls for a trial. Nothing, if trying is enough. */
export const trialCheck = (scene: Scene, id: CreatureId, { task, check }: Trial): Check | undefined =>
  task ? modified(taskCheck(scene, id, task.id), task.modifier) : check;
