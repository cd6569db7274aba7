import type { Die } from '../../dice/seeded-dice';
import { alliesOf, enemiesOf, sideOf } from '../kinds/targets';
import type { CreatureId, Foe } from '../model/creature';
import { peaceOf } from '../queries/peace';
import { isDead } from '../queries/stats';
import { looseGearOf } from '../scene/carrying';
import type { Scene } from '../scene/scene';
import { conditionsOn, foeAt } from '../scene/scene';
import type { Intent, Picker } from './intent';
import { assault, bestSpell } from './intent';

// How foes behave when the app plays them, for the odds and at a table with no GM alike.

export const FOE_TACTICS =
  'Foes strike heroes at random, casters use their best affordable damage spell, and thieves steal once. The last ' +
  'animal of a pack flees, and so does a thief left alone with its prize. Peace Aura, Fear, Sleep, Charm and Confuse all hold.';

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

/** Why the foe leaves the fight this turn. */
function whyFleeing(scene: Scene, id: CreatureId, foe: Foe): string | undefined {
  const { kind, boss, summoned, stolen, damage, effects } = foe;
  if (summoned || kind.immobile) return undefined;
  const isScared = effects.some(({ key }) => key === 'spell/fear' || key === 'spell/turn-undead');
  // A large animal stays until it is wounded.
  const isTimid = !boss && (stolen !== undefined || (kind.type === 'Animal' && (damage > 0 || kind.stats.HP <= 2)));
  if (!isScared && !isTimid) return undefined;
  if (conditionsOn(scene, id).some(({ bars }) => bars?.includes('move'))) return undefined;
  if (isScared) return 'is terrified';
  const side = sideOf(scene, true);
  const hadFellows = side.length > 1 || scene.fight.fallen.length > 0;
  return hadFellows && side.findLastIndex((other) => other !== id && !isDead(scene, other)) < 0
    ? 'is the last one standing'
    : undefined;
}

/** Ruling 53. A linked hero's pack is out of sight, and so is worth one try. */
function isWorthRobbing(scene: Scene, id: CreatureId, thief: Foe): boolean {
  const creature = scene.creatures.get(id);
  return scene.remote.has(id) ? thief.turn <= 1 : !!creature && looseGearOf(creature).length > 0;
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
  const fleeing = whyFleeing(scene, id, foe);
  if (fleeing) return { command: { on: 'fight', type: 'flee', id }, reason: fleeing };
  const quarry = quarryOf(scene, id);
  if (quarry.length === 0) return { reason: 'has nobody to attack' };
  const pick: Picker = (among) => among[die(among.length) - 1] ?? '';
  const seen = within(quarry, inSight);
  const sighted = foe.mana > 0 && seen.length > 0 ? pick(seen) : undefined;
  const spell = sighted ? bestSpell(scene, id, sighted) : undefined;
  if (sighted && spell) return assault(id, sighted, seen, pick, spell);
  const near = within(quarry, inReach);
  if (near.length === 0) return { reason: 'has nobody in reach' };
  const laden = foe.kind.steals && !foe.stolen ? near.filter((each) => isWorthRobbing(scene, each, foe)) : [];
  if (laden.length > 0)
    return { ...assault(id, pick(laden), laden, pick), command: { on: 'creature', actor: id, type: 'steal' } };
  return assault(id, sighted && near.includes(sighted) ? sighted : pick(near), near, pick);
}
