// What lies on a creature from its own effects, from others' and from the room.

import type { Condition } from '../data/tables';
import type { CreatureId } from '../model';
import { cached, creatureOf, isHeroAt, isInFight, partyOf, type Scene } from './scene';

/** The conditions that creatures lay on everyone else in the fight, and who lays each. */
const aurasIn = ({ creatures, book }: Scene): [CreatureId, Condition][] =>
  [...creatures].flatMap(([id, { effects }]) =>
    effects.flatMap(({ aura }): [CreatureId, Condition][] => (aura ? [[id, book.conditions[aura]]] : [])),
  );

/** Another's Time Stop holds this one, who takes no turn until it ends (ruling 46). */
export function isHeldStill(scene: Scene, id: string): boolean {
  const stops = cached(scene, aurasIn).filter(([, { stopsTime }]) => stopsTime);
  return stops.some(([by]) => isInFight(scene, by)) && stops.every(([by]) => by !== id);
}

/** Those of the creature's own effects, and those that others lay on the whole fight. */
export function conditionsOn(scene: Scene, id: CreatureId): Condition[] {
  const conditions: Condition[] = [];
  for (const { condition } of creatureOf(scene, id).effects)
    if (condition) conditions.push(scene.book.conditions[condition]);
  for (const [by, aura] of cached(scene, aurasIn)) if (by !== id && isInFight(scene, id)) conditions.push(aura);
  return conditions;
}

const LIGHTS = ['item/lamp', 'spell/light', 'spell/great-light'];

/** Ruling 52. One hero's light serves the party, but Dark Vision only its caster. */
export function isInTheDark(scene: Scene, id: CreatureId): boolean {
  const bears = (hero: CreatureId, topics: readonly string[]): boolean =>
    creatureOf(scene, hero).effects.some(({ topic = '' }) => topics.includes(topic));
  return (
    scene.fight.dark === true &&
    isHeroAt(scene, id) &&
    !bears(id, ['spell/dark-vision']) &&
    !partyOf(scene, id).some((hero) => bears(hero, LIGHTS))
  );
}
