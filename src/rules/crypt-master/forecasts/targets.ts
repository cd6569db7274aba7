// Whom an attack or a power can be aimed at.

import { type CreatureId, ELSEWHERE, type Power, type Spell, type Traits } from '../model';
import { living } from '../queries';
import { cached, foeAt, foeIds, guestAt, heroIds, isEnemy, isInFight, knowsEveryone, type Scene } from '../scene';
import { stepKind } from '../traits/steps';
import { combatants } from '../turn/order';

/** Those on this phone, by side, and everyone in the fight whom the enemies can strike. */
const sidesIn = (scene: Scene): Record<'heroes' | 'enemies' | 'opposed', string[]> => ({
  heroes: [...heroIds(scene), ...foeIds(scene).filter((id) => !isEnemy(scene, id))],
  enemies: foeIds(scene).filter((id) => isEnemy(scene, id)),
  opposed: combatants(scene).filter((id) => !isEnemy(scene, id)),
});

export const sideOf = (scene: Scene, enemies: boolean): readonly string[] =>
  cached(scene, sidesIn)[enemies ? 'enemies' : 'heroes'];

export const alliesOf = (scene: Scene, actor: CreatureId): CreatureId[] =>
  living(scene, [actor, ...sideOf(scene, isEnemy(scene, actor)).filter((id) => id !== actor)]);

export const guestsInFight = (scene: Scene): string[] =>
  living(scene, scene.fight.seats).filter((id) => guestAt(scene, id));

/** The other side first; then, for a foe that is charmed or confused, its own. */
export function enemiesOf(scene: Scene, actor: CreatureId): string[] {
  const others = isEnemy(scene, actor) ? cached(scene, sidesIn).opposed : sideOf(scene, true);
  const turncoat = foeAt(scene, actor)?.effects.some(
    ({ condition }) => condition === 'charmed' || condition === 'confused',
  );
  return living(scene, turncoat ? [...others, ...alliesOf(scene, actor).filter((id) => id !== actor)] : others);
}

export type Aim = Pick<Power, 'target' | 'mostTargets' | 'only'> & Partial<Pick<Spell, 'steps' | 'cost'>>;

/** It covers squares, and so can catch its caster (ruling 45). */
export const isArea = ({ target, steps = [], cost }: Aim): boolean =>
  target === 'foes' &&
  (steps.some((step) => stepKind(step).spread === 'area') ||
    (typeof cost === 'object' && ('shapes' in cost || cost.per === 'square')));

/** Everyone whom something with several targets could catch, the user's own side last. */
function bystandersOf(scene: Scene, actor: CreatureId, aim: Aim): string[] {
  const enemies = enemiesOf(scene, actor);
  if (enemies.length === 0) return [];
  const side = [...alliesOf(scene, actor), ...(isEnemy(scene, actor) ? [] : guestsInFight(scene))];
  const friends = side.filter((id) => id !== actor && isInFight(scene, id) && !enemies.includes(id));
  return [...enemies, ...friends, ...(isArea(aim) ? [actor] : [])];
}

export const suits = ({ only }: Aim, traits: Traits | undefined): boolean =>
  !only || only.some((type) => type === traits?.type);

/** Someone who is to be told aloud, unless the app knows everyone. */
const othersOf = (scene: Scene): string[] => (knowsEveryone(scene) ? [] : [ELSEWHERE]);

export function candidatesFor(scene: Scene, actor: CreatureId, aim: Aim): string[] {
  if (aim.target === 'ally')
    return [...alliesOf(scene, actor), ...(isEnemy(scene, actor) ? [] : guestsInFight(scene)), ...othersOf(scene)];
  const pool = aim.target === 'foes' ? bystandersOf(scene, actor, aim) : enemiesOf(scene, actor);
  return [...(aim.only ? pool.filter((id) => suits(aim, foeAt(scene, id)?.kind)) : pool), ...othersOf(scene)];
}
