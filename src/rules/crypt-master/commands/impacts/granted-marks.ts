import type { Rolling } from '../../../dice/rolling';
import { refuse, sayOf } from '../../../dice/rolling';
import { clamp } from '../../../parts';
import type { CreatureId } from '../../model/creature';
import { isHero } from '../../model/creature';
import type { MarkOf } from '../../model/impact';
import { changesText } from '../../queries/effect-text';
import { isDead, statOf } from '../../queries/stats';
import { suggestedGains } from '../../scene/levels';
import type { Scene } from '../../scene/scene';
import { change, creatureOf, heroOf, isHere, isHeroAt, nameOf, ownHeroIds } from '../../scene/scene';
import { healthText, wound } from '../creature/health';
import { withServiceRecorded } from '../creature/hirelings';
import { changeQuest } from '../creature/quest';
import { gainLevel } from '../creature/sheet';

// Marks that only the GM sends.

export function* takeDamage(
  start: Scene,
  id: CreatureId,
  { amount }: MarkOf<'hurt'>,
): Rolling<{ scene: Scene; dealt: number }> {
  const scene = yield* wound(start, id, amount);
  if (!isDead(scene, id)) yield* sayOf(nameOf(scene, id), `${healthText(scene, id)} left`);
  return { scene, dealt: amount };
}

export function* takeMana(scene: Scene, id: CreatureId, { by }: MarkOf<'mana'>): Rolling<Scene> {
  const most = statOf(scene, id, 'Mana');
  const mana = clamp(creatureOf(scene, id).mana + by, 0, most);
  yield* sayOf(nameOf(scene, id), most > 0 ? `${mana} of ${most} mana` : 'no mana to change');
  return change(scene, id, { mana });
}

export function* takeLevel(start: Scene, id: CreatureId): Rolling<Scene> {
  if (!isHeroAt(start, id)) return yield* refuse('Only a hero can be given that.');
  const hero = heroOf(start, id);
  const level = hero.level + 1;
  const gains = start.book.house.suggestedLevels ? suggestedGains(hero.class, level) : undefined;
  yield* sayOf(
    hero.name,
    `level ${level}, with ${gains ? changesText(gains) : 'any gains to be edited on the full sheet'}`,
  );
  return yield* gainLevel(start, id, gains ?? {});
}

/** The hirelings who have served this hero leave too. */
export function* takeNewQuest(start: Scene, id: CreatureId): Rolling<Scene> {
  if (!isHeroAt(start, id)) return yield* refuse('Only a hero has a quest.');
  let scene = withServiceRecorded(start);
  const leaving = [...scene.creatures].flatMap(([each, other]) =>
    isHero(other) && other.hiredBy === id && other.served && isHere(scene, each) ? each : [],
  );
  if (!heroOf(scene, id).served) yield* sayOf(nameOf(scene, id), 'full mana, abilities ready and spells ended');
  for (const each of [id, ...leaving]) scene = yield* changeQuest(scene, each, ownHeroIds(scene));
  return scene;
}
