// With miniatures and no GM, the players say whom each foe can reach.

import { computed, signal } from '@preact/signals';
import { strikeReach } from '../../../rules/crypt-master/board/reach';
import { briefName, isDead, living } from '../../../rules/crypt-master/queries';
import { appPlaysFoes, foeAt, foeIds, nameOf, type Scene } from '../../../rules/crypt-master/scene';
import { planOf, quarryOf } from '../../../rules/crypt-master/tactics/foes';
import type { FoeOrders } from '../../../rules/crypt-master/turn/button';
import { nextStep } from '../../../rules/crypt-master/turn/next-step';
import { hindranceOf, holdersOf, turnId } from '../../../rules/crypt-master/turn/state';
import { Select } from '../../kit/controls';
import { scene } from '../../phone';

/** What has been said on this turn. A foe that is not named can reach anyone. */
export const reach = signal<NonNullable<FoeOrders['reach']>>({});
computed(() => turnId(scene.value)).subscribe(() => (reach.value = {}));

/** The foes that the app is about to play. */
export const foesAsking = (now: Scene): string[] =>
  appPlaysFoes(now) && !now.fight.board && nextStep(now).kind === 'foes'
    ? living(now, holdersOf(now)).filter((id) => foeAt(now, id))
    : [];

export function instruction(now: Scene, ids: readonly string[]): string {
  const isDistant = (id: string): boolean => planOf(now, id).command?.type === 'cast' || strikeReach(now, id).ranged;
  const fighters = ids.filter((id) => !isDistant(id));
  const aim = quarryOf(now, ids[0] ?? '').some((id) => foeAt(now, id)) ? 'foe' : 'hero';
  const movers = fighters.filter((id) => !hindranceOf(now, id, 'move'));
  const guards =
    movers.some((id) => foeAt(now, id)?.kind.guard) &&
    foeIds(now).some((id) => foeAt(now, id)?.boss && !isDead(now, id));
  const goal = guards ? `between the boss and the nearest ${aim}` : `towards the nearest ${aim}`;
  return [
    movers.length > 0 && `Move ${movers.length > 1 ? 'each' : nameOf(now, movers.join())} ${goal}.`,
    fighters.length > 0 && 'Who is in reach?',
    ids.some(isDistant) &&
      `An archer or a caster moves only to see a ${aim}.${fighters.length > 0 ? '' : ' Who is in sight?'}`,
  ]
    .filter(Boolean)
    .join(' ');
}

const ANY = '*';

/** In a foe's row: anyone, as at first, or one hero, or nobody. A foe that will not attack says why. */
export function ReachPicker({ id }: { id: string }): VNode {
  const now = scene.value;
  const { target, reason } = planOf(now, id);
  if (!target) return <small>{reason}</small>;
  const quarry = quarryOf(now, id);
  const reaching = (hero: string): string => `Reaches ${briefName(now, hero)}`;
  const options: [string, string][] = [
    [ANY, quarry.length > 1 ? 'Reaches anyone' : reaching(quarry.join())],
    ...(quarry.length > 1 ? quarry : []).map((hero): [string, string] => [hero, reaching(hero)]),
    ['', 'Reaches nobody'],
  ];
  const choose = (hero: string): void => {
    const { [id]: _, ...others } = reach.value;
    reach.value = hero === ANY ? others : { ...others, [id]: hero ? [hero] : [] };
  };
  const chosen = reach.value[id]?.join() ?? ANY;
  return <Select label={`In reach of ${nameOf(now, id)}`} value={chosen} options={options} onChange={choose} />;
}
