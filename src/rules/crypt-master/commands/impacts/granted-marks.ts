// Marks that only the GM sends.

import { clamp } from '../../../basics';
import { type Rolling, refuse } from '../../../dice/rolling';
import { sayOf } from '../../../results/telling';
import type { CreatureId, MarkOf } from '../../model';
import { changesText, statOf } from '../../queries';
import { suggestedGains } from '../../scene/levels';
import { change, creatureOf, heroOf, isHeroAt, nameOf, type Scene } from '../../scene/scene';
import { gainLevel } from '../changes/sheet';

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
