import { foesHavePlayed } from '../dungeon/without-gm';
import type { Trial } from '../model/adventure';
import type { CreatureId } from '../model/creature';
import type { DungeonView } from '../model/dungeon-view';
import { prospectOf, trialCheck } from '../queries/check-odds';
import { enemiesStanding, hasFallen } from '../queries/spoils';
import { isDead, living, statOf } from '../queries/stats';
import type { Scene } from '../scene/scene';
import { creatureOf, foeAt, isHeroAt } from '../scene/scene';
import type { Health } from '../tactics/exploring';
import { leadsIn } from '../tactics/exploring';
import { foeIntent } from '../tactics/foes';
import type { Intent } from '../tactics/intent';
import { fightersOf } from './order';
import type { Blow } from './play-foes';
import { blowWaiting } from './play-foes';
import { actingFoes } from './state';

// The one thing that a table with no GM does next. Every phone works it out from what the players know.

export type Prompt =
  | { kind: 'ended' | 'fallen' | 'loot' | 'foes' | 'pass' }
  | { kind: 'defend'; blow: Blow }
  | { kind: 'hero'; id: CreatureId }
  | { kind: 'explore'; leads: string[] };

/** What a foe would do if everyone were in reach. The target is only a stand-in. */
export const planOf = (scene: Scene, id: CreatureId): Intent => foeIntent(scene, id, () => 1);

/** In a fight. It needs no adventure, so it also serves a GM who has handed over only the foes. */
export function fightPrompt(scene: Scene): Prompt {
  const blow = blowWaiting(scene);
  if (blow) return { kind: 'defend', blow };
  const { current = '' } = scene.fight;
  if (current && !foeAt(scene, current) && !isDead(scene, current)) return { kind: 'hero', id: current };
  const isDue = !foesHavePlayed(scene) && actingFoes(scene).some(({ id }) => planOf(scene, id).command);
  return { kind: isDue ? 'foes' : 'pass' };
}

/** The living heroes in the party, on whichever phone. */
export const heroesAble = (scene: Scene): CreatureId[] =>
  living(scene, fightersOf(scene)).filter((id) => isHeroAt(scene, id));

function healthOf(scene: Scene): Health {
  const heroes = heroesAble(scene).map((id) => ({ id, ...creatureOf(scene, id) }));
  if (heroes.some(({ id, damage }) => 2 * damage >= statOf(scene, id, 'HP'))) return 'wounded';
  return heroes.some(({ id, damage, mana }) => damage > 0 || mana < statOf(scene, id, 'Mana')) ? 'weary' : 'fresh';
}

export function promptOf(scene: Scene, view: DungeonView): Prompt {
  if (view.ending) return { kind: 'ended' };
  if (hasFallen(scene)) return { kind: 'fallen' };
  if (enemiesStanding(scene) > 0 || blowWaiting(scene)) return fightPrompt(scene);
  if (view.withoutGm?.hasFight) return { kind: 'loot' };
  return { kind: 'explore', leads: leadsIn(view, healthOf(scene)) };
}

/** The highest roll that passes, for one hero. */
export function needsOf(scene: Scene, id: CreatureId, trial: Trial): number {
  const check = trialCheck(scene, id, trial);
  return check ? prospectOf(scene, id, check).needs : 0;
}

/** Best first. Equals keep their order. */
export const rankedFor = (scene: Scene, ids: readonly CreatureId[], trial: Trial): CreatureId[] =>
  ids.toSorted((a, b) => needsOf(scene, b, trial) - needsOf(scene, a, trial));
