// Ruling 48: a summoned creature from the bestiary joins the fight on its summoner's side.

import { counted, listed, span } from '../../../basics';
import { type Rolling, refuse } from '../../../dice/rolling';
import { say, send } from '../../../results/telling';
import { allFoes } from '../../book';
import type { FightCommand } from '../../model';
import { changeFight, foeAt, foeIds, isInFight, nameOf, type Scene, without } from '../../scene/scene';
import { placeFoes } from './foes';

type Summons = Omit<Extract<FightCommand, { type: 'summon' }>, 'on' | 'type'>;

export function* summon(scene: Scene, summons: Summons): Rolling<Scene> {
  const { kindId, count, summoned } = summons;
  const kind = allFoes(scene.book).get(kindId) ?? (yield* refuse('That foe is not in the book.'));
  if (scene.host) {
    const words = `Tell the host: add ${counted(count, kind.name)}, ${summoned.forHeroes ? 'on your side' : 'against you'}.`;
    yield* send({ command: { on: 'fight', type: 'summon', ...summons }, words });
    return scene;
  }
  const after = yield* placeFoes(
    scene,
    span(1, count).map(() => ({ kindId, kind, summoned })),
  );
  const names = foeIds(after)
    .filter((id) => !isInFight(scene, id))
    .map((id) => nameOf(after, id));
  yield* say(`${listed(names)} ${count > 1 ? 'join' : 'joins'} the order.`);
  return after;
}

/** Sends away whatever one casting called. */
export function* unsummon(start: Scene, casting: string): Rolling<Scene> {
  const called = foeIds(start).filter((id) => foeAt(start, id)?.summoned?.casting === casting);
  if (called.length === 0) return start;
  const names = listed(called.map((id) => nameOf(start, id)));
  if (start.host) {
    yield* send({ command: { on: 'fight', type: 'unsummon', casting }, words: `Tell the host: remove ${names}.` });
    return start;
  }
  yield* say(`${names} ${called.length > 1 ? 'vanish' : 'vanishes'}.`);
  return changeFight(without(start, called), { seats: start.fight.seats.filter((id) => !called.includes(id)) });
}
