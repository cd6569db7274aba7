import { type CreatureId, isHero } from '../../model/creature';
import { cached, change, creatureOf, foeIds, isHere, isInFight, type Scene } from '../../scene/scene';

// Ruling 49: a hireling's one quest begins with a first turn or fight.

export function withServiceBegun(scene: Scene, id: CreatureId): Scene {
  const hero = scene.creatures.get(id);
  const isNew = hero && isHero(hero) && hero.hiredBy && !hero.served && isHere(scene, id);
  return isNew ? change(scene, id, { served: true }) : scene;
}

const isInAction = (scene: Scene, id: CreatureId): boolean =>
  creatureOf(scene, id).turn > 0 || (isInFight(scene, id) && foeIds(scene).length > 0);

const newHirelings = ({ creatures }: Scene): CreatureId[] =>
  [...creatures].flatMap(([id, hero]) => (isHero(hero) && hero.hiredBy && !hero.served ? id : []));

/** The end of a fight clears its turn counts, so service is recorded while they still show it. */
export function withServiceRecorded(start: Scene): Scene {
  let scene = start;
  for (const id of cached(start, newHirelings)) if (isInAction(start, id)) scene = withServiceBegun(scene, id);
  return scene;
}
