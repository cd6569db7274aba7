// How foes behave when the app plays them, for the odds and at a table with no GM alike.

import type { Die } from '../../dice/seeded-dice';
import { alliesOf, enemiesOf, sideOf } from '../forecasts/targets';
import type { CreatureId, Foe } from '../model/creature';
import { peaceOf } from '../queries/peace';
import { isDead } from '../queries/stats';
import { looseGearOf } from '../scene/carrying';
import { foeAt, type Scene } from '../scene/scene';
import { hindranceOf, thisTurnOf } from '../turn/state';
import { assault, bestSpell, type Intent, type Picker } from './intent';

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
  const hindrance = hindranceOf(scene, id, 'attack');
  if (hindrance) return foe.missesTurn && !isDead(scene, id) ? 'misses this turn' : `is ${hindrance}`;
  if (thisTurnOf(scene, id).actions < 1) return 'has already acted';
  if (bears(scene, id, 'spell/slime')) return 'is a slime';
  return bears(scene, id, 'ability/pacify') && foe.damage === 0 ? 'is calm' : undefined;
}

/** Whether it is timid, and the last of its side. A large animal stays until it is wounded. */
function losesHeart(scene: Scene, id: CreatureId, { kind, boss, summoned, stolen, damage }: Foe): boolean {
  const isTimid = stolen !== undefined || (kind.type === 'Animal' && (damage > 0 || kind.stats.HP <= 2));
  if (!isTimid || boss || summoned || hindranceOf(scene, id, 'move')) return false;
  const side = sideOf(scene, true);
  const hadFellows = side.length > 1 || scene.fight.fallen.length > 0;
  return hadFellows && side.findLastIndex((other) => other !== id && !isDead(scene, other)) < 0;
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
  if (losesHeart(scene, id, foe)) return { flees: true, reason: 'is the last one standing' };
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

/** What a foe would do if everyone were in reach. Its target is any one of them. */
export const planOf = (scene: Scene, id: CreatureId): Intent => foeIntent(scene, id, () => 1);
