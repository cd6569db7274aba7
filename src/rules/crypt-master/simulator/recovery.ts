import type { Die } from '../../dice/seeded-dice';
import type { Book } from '../book';
import { clearFightState } from '../commands/changes/quest';
import type { Hero } from '../model';
import { isDead, living } from '../queries';
import { creatureOf, heroOf } from '../scene/scene';
import { curing, healing } from '../tactics/heroes';
import { actedOn, partyScene, played } from './bout';

/** A disease can last a long time, and is then carried into the next fight. */
const MOST_TURNS = 20;

/**
 * The party after the pause that follows a fight. Turn by turn, heroes cure the ailing and heal whoever is down to half
 * their hit points, while poison and disease run their course. Mana and potions stay spent.
 */
export function recovered(book: Book, party: readonly Hero[], die: Die): Hero[] {
  let scene = partyScene(book, party);
  const heroes = scene.fight.seats;
  scene = heroes.reduce(clearFightState, scene);
  for (let turn = 0; turn < MOST_TURNS; turn++) {
    const before = scene;
    for (const actor of living(scene, heroes)) {
      if (creatureOf(scene, actor).ailments.length > 0)
        scene = played(scene, { on: 'creature', actor, type: 'next-turn' }, die) ?? scene;
      const intent = isDead(scene, actor) ? undefined : (curing(scene, actor) ?? healing(scene, actor, 1 / 2));
      if (intent) scene = actedOn(scene, actor, intent, die);
    }
    if (scene === before) break;
  }
  // Healing between fights does not cost a Cleric the next fight's Peace Aura.
  scene = heroes.reduce(clearFightState, scene);
  return heroes.map((id) => heroOf(scene, id));
}
