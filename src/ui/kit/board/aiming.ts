// A spell or an ability that waits for a tap on the board.

import { signal } from '@preact/signals';
import { go, route } from '../../../app/browser/routes';
import type { CreatureCommand } from '../../../rules/crypt-master/model/commands';
import type { Power } from '../../../rules/crypt-master/model/content';
import { isPlaced } from '../../../rules/crypt-master/model/content';
import { act, scene } from '../../phone';

export type Aimable = Extract<CreatureCommand, { type: 'cast' | 'ability' }>;

export const aiming = signal<Aimable | undefined>(undefined);

const subjectOf = (command: Aimable): string =>
  `${command.actor} ${command.type === 'cast' ? command.spell : command.ability}`;

export const isAiming = (command: Aimable): boolean =>
  aiming.value !== undefined && subjectOf(aiming.value) === subjectOf(command);

/** Carries it out, unless its squares or, with the board in view, its one target are to be tapped. Again, it is put down. */
export function doOrAim(command: Aimable, power: Pick<Power, 'target' | 'area'> | undefined): unknown {
  const isInView = route.value === 'table';
  const isTapped = power && (isPlaced(power) || (isInView && (power.target === 'foe' || power.target === 'ally')));
  if (!scene.value.fight.board?.at[command.actor] || !isTapped) return act(command);
  aiming.value = isInView && isAiming(command) ? undefined : command;
  return isInView || go('table');
}
