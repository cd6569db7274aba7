import type { Rolling } from '../../../dice/rolling';
import { refuse, say } from '../../../dice/rolling';
import type { Carried, CreatureId, Effect, Hero } from '../../model/creature';
import { statOf } from '../../queries/stats';
import type { Book } from '../../scene/rulebook';
import type { Scene } from '../../scene/scene';
import { change, classOf, heroOf, isHere, isHeroAt, nameOf, without } from '../../scene/scene';
import { acquire, changePurse } from './belongings';
import { clearFightState } from './leave-fight';

// What the end of a quest does to one hero.

/** What a hireling carries beyond the starting gear. */
export function takingsOf(book: Book, hireling: Hero): Carried[] {
  const own = classOf(book, hireling)?.gear ?? [];
  return hireling.gear
    .map((carried) => ({ ...carried, count: carried.count - own.filter((item) => item === carried.item).length }))
    .filter(({ count }) => count > 0);
}

/** An unspent elixir and an open-ended effect of the table's own are not spells, so they stay. */
const outlastsQuest = ({ origin, turns, moves }: Effect): boolean =>
  origin === 'custom' ? turns === undefined : origin === 'item' && moves !== undefined;

/** A mercenary leaves with what he came with, and hands the rest to his employer or, failing that, to another hero. */
function* dismiss(start: Scene, id: CreatureId, mercenary: Hero, heirs: readonly CreatureId[]): Rolling<Scene> {
  const given = takingsOf(start.book, mercenary);
  yield* say(`${mercenary.name} leaves the party.`);
  let scene = without(start, [id]);
  if (given.length + mercenary.gold === 0) return scene;
  const heir =
    [mercenary.hiredBy ?? '', ...heirs].find(
      (each) => isHere(scene, each) && isHeroAt(scene, each) && !heroOf(scene, each).hiredBy,
    ) ?? (yield* refuse(`${mercenary.name} has nobody to hand gold and gear to. Bring back or create a hero first.`));
  for (const carried of given) {
    yield* say(`${nameOf(scene, heir)} is handed the ${carried.name}.`);
    scene = yield* acquire(scene, heir, carried);
  }
  if (mercenary.gold > 0) yield* say(`${nameOf(scene, heir)} is handed ${mercenary.gold} gold.`);
  return yield* changePurse(scene, heir, mercenary.gold);
}

/** A hireling who has served leaves. Anyone else has full mana, ready abilities and no spells on them. */
export function* changeQuest(scene: Scene, id: CreatureId, heirs: readonly CreatureId[] = []): Rolling<Scene> {
  const hero = heroOf(scene, id);
  if (hero.served) return yield* dismiss(scene, id, hero, heirs);
  // Ruling 49: the quest that was paid for is still to come.
  if (hero.hiredBy) yield* say(`${hero.name} comes along.`);
  const rested = { mana: statOf(scene, id, 'Mana'), spent: [], effects: hero.effects.filter(outlastsQuest) };
  return change(clearFightState(scene, id), id, rested);
}
