// A spell or an ability that waits for a tap on the board.

import { signal } from '@preact/signals';
import { go, route } from '../../../app/browser/routes';
import { type CreatureCommand, isPlaced, type Power } from '../../../rules/crypt-master/model';
import { act, scene } from '../../phone';

export type Aimable = Extract<CreatureCommand, { type: 'cast' | 'ability' }>;

export const aiming = signal<Aimable | undefined>(undefined);

const subjectOf = (command: Aimable): string =>
  `${command.actor} ${command.type === 'cast' ? command.spell : command.ability}`;

export const isAiming = (command: Aimable): boolean =>
  aiming.value !== undefined && subjectOf(aiming.value) === subjectOf(command);

type Aim = Pick<Power, 'target' | 'area'>;

const isInView = (): boolean => route.value === 'table';

/** Its squares are to be tapped on the board or, with that in view, its one target. */
export const isTappedOut = (actor: string, power: Aim | undefined): boolean =>
  power !== undefined &&
  scene.value.fight.board?.at[actor] !== undefined &&
  (isPlaced(power) || (isInView() && (power.target === 'foe' || power.target === 'ally')));

/** Carries it out, or takes it up to be aimed. Again, it is put down. */
export function doOrAim(command: Aimable, power: Aim | undefined): unknown {
  if (!isTappedOut(command.actor, power)) return act(command);
  aiming.value = isInView() && isAiming(command) ? undefined : command;
  return isInView() || go('table');
}
