import { peaceOf } from '../figures/peace';
import { isDead } from '../figures/stats';
import { alliesOf, enemiesOf } from '../kinds/targets';
import type { CreatureId, Foe } from '../model/creature';
import type { Scene } from '../scene/scene';
import { conditionsOn, foeAt } from '../scene/scene';
import type { Die } from './seeded-dice';
import type { Intent, Picker } from './tactics';
import { assault, bestSpell } from './tactics';

// How foes behave when the app plays them, for the odds and at a table with no GM alike.

export const FOE_TACTICS =
  'Foes strike heroes at random, and casters use their best affordable damage spell. Peace Aura, Sleep, Charm and ' +
  'Confuse all hold.';

/** What only the board can say. A list that is left out holds everyone. */
export interface Position {
  /** Those whom its weapon can strike, once it has moved. */
  inReach?: readonly CreatureId[];
  /** Those whom it can cast at. */
  inSight?: readonly CreatureId[];
}

const bears = (scene: Scene, id: CreatureId, key: string): boolean =>
  scene.creatures.get(id)?.effects.some((effect) => effect.key === key) ?? false;

/** Why the foe does nothing this turn, wherever it stands. */
function whyIdle(scene: Scene, id: CreatureId, foe: Foe): string | undefined {
  if (isDead(scene, id)) return 'is dead';
  if (foe.missesTurn) return 'misses this turn';
  const held = conditionsOn(scene, id).find(({ bars }) => bars?.includes('attack'));
  if (held) return `is ${held.adjective}`;
  if (bears(scene, id, 'spell/slime')) return 'is a slime';
  return bears(scene, id, 'ability/pacify') && foe.damage === 0 ? 'is calm' : undefined;
}

/** Those whom the foe would attack, wherever they stand: the ones to ask the table about. */
export function quarryOf(scene: Scene, id: CreatureId): CreatureId[] {
  const foe = foeAt(scene, id);
  if (!foe) return [];
  const enemies = enemiesOf(scene, id);
  const own = foe.effects.length > 0 ? alliesOf(scene, id) : [];
  const turns = foe.attacksOwnSide === true || foe.effects.some(({ condition }) => condition === 'charmed');
  return enemies.filter((each) => {
    const creature = scene.creatures.get(each);
    const isSpared = creature && (peaceOf(scene.book, creature) || bears(scene, each, 'spell/invisibility'));
    return !isSpared && own.includes(each) === turns;
  });
}

const within = (ids: CreatureId[], allowed?: readonly CreatureId[]): CreatureId[] =>
  allowed ? ids.filter((id) => allowed.includes(id)) : ids;

/** What a foe does with the turn that has just begun. `die` picks among equal targets. */
export function foeIntent(scene: Scene, id: CreatureId, die: Die, { inReach, inSight }: Position = {}): Intent {
  const foe = foeAt(scene, id);
  const idle = foe ? whyIdle(scene, id, foe) : 'has left the fight';
  if (!foe || idle) return { reason: idle };
  const quarry = quarryOf(scene, id);
  if (quarry.length === 0) return { reason: 'has nobody to attack' };
  const pick: Picker = (among) => among[die(among.length) - 1] ?? '';
  const seen = within(quarry, inSight);
  const sighted = foe.mana > 0 && seen.length > 0 ? pick(seen) : undefined;
  const spell = sighted ? bestSpell(scene, id, sighted) : undefined;
  if (sighted && spell) return assault(id, sighted, seen, pick, spell);
  const near = within(quarry, inReach);
  if (near.length === 0) return { reason: 'has nobody in reach' };
  return assault(id, sighted && near.includes(sighted) ? sighted : pick(near), near, pick);
}
