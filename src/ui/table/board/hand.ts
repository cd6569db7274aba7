// Who acts when the board is tapped, and with what.

import { computed, signal } from '@preact/signals';
import type { Square } from '../../../rules/crypt-master/model';
import { enemiesStanding, living } from '../../../rules/crypt-master/queries';
import { appPlaysFoes, foeAt, isHere, type Scene } from '../../../rules/crypt-master/scene';
import { hasMovedOn } from '../../../rules/crypt-master/turn/linked';
import { holdersOf, isSpent } from '../../../rules/crypt-master/turn/state';
import { aiming } from '../../kit/board/aiming';
import { head } from '../../phone';
import { actorsIn, ownHeroes } from '../dungeon/try-sheet';

/** The piece that was last tapped, of those that this phone may move. */
export const picked = signal('');
/** Any piece can be put anywhere. */
export const placing = signal(false);
/** An attack from where the hero stands keeps the move for afterwards. */
export const movesAfter = signal(false);
/** The squares that an area covers so far, and the way that a rectangle lies. */
export const covered = signal<readonly Square[]>([]);
export const lying = signal(0);

aiming.subscribe(() => {
  covered.value = [];
  lying.value = 0;
});

// What was being aimed is put down once it is done, at the first tap or by Overrule.
computed(() => head.value.last?.id).subscribe(() => {
  if (head.peek().last?.did === aiming.peek()?.type) aiming.value = undefined;
});

/** Those whom this phone may move now: whoever has the turn or, with no foe standing, its own heroes. */
export function moversIn(now: Scene): string[] {
  if (enemiesStanding(now) === 0) return [...actorsIn(now), ...ownHeroes(now)];
  return living(now, holdersOf(now)).filter(
    (id) => isHere(now, id) && (foeAt(now, id) ? !appPlaysFoes(now) : !hasMovedOn(now, id)),
  );
}

export function actorOn(now: Scene): string | undefined {
  const able = moversIn(now).filter((id) => now.fight.board?.at[id]);
  const fresh = enemiesStanding(now) > 0 ? able.filter((id) => !isSpent(now, id)) : able;
  const aimer = aiming.value?.actor;
  return (
    (aimer && now.fight.board?.at[aimer] && aimer) || (fresh.find((id) => id === picked.value) ?? fresh[0] ?? able[0])
  );
}
