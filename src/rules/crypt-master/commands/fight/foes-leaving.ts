// Foes leave the order: slain, fled, yielded or removed.

import { type Rolling, refuse } from '../../../dice/rolling';
import { happened } from '../../../results/telling';
import type { CreatureId, FoeKind, Impact } from '../../model';
import { isDead, withoutGold } from '../../queries';
import { change, changeFight, foeAt, noteGone, type Scene, subjectOf, without } from '../../scene';
import { deliver } from '../impacts/deliver';

/** Ruling 53: what a thief took goes back to its owners. */
export function* returnStolen(start: Scene, id: CreatureId): Rolling<Scene> {
  const { name, stolen } = foeAt(start, id) ?? {};
  if (!stolen) return start;
  let scene = change(start, id, { stolen: undefined });
  for (const { owner, ...item } of stolen) {
    const marks: Impact['marks'] = [{ do: 'gift', items: [item] }];
    scene = yield* deliver(scene, { to: owner, impact: { name: `Back from ${name}`, origin: 'table', marks } });
  }
  return scene;
}

/** `worth` is what it still adds to the loot. A summoned foe adds nothing. */
export function* dropFoe(start: Scene, id: CreatureId, worth?: FoeKind): Rolling<Scene> {
  const { seats, acted, fallen } = start.fight;
  const scene = without(noteGone(isDead(start, id) ? yield* returnStolen(start, id) : start, [id]), [id]);
  return changeFight(scene, {
    seats: seats.filter((each) => each !== id),
    acted: acted.filter((each) => each !== id),
    fallen: worth && !foeAt(start, id)?.summoned ? [...fallen, worth] : fallen,
  });
}

/** Ruling 54: it leaves the order, and gives its EXP but no gold. One that flees keeps what it stole. */
export function* giveUpFight(scene: Scene, id: CreatureId, how: 'fled' | 'yielded', reason?: string): Rolling<Scene> {
  const foe = foeAt(scene, id) ?? (yield* refuse('That foe has left the fight.'));
  const kept = how === 'fled' ? (foe.stolen ?? []).map(({ name }) => name) : [];
  yield* happened({ type: how, who: subjectOf(scene, id), reason, kept });
  return yield* dropFoe(how === 'yielded' ? yield* returnStolen(scene, id) : scene, id, withoutGold(foe));
}
