// How a fight stands.

import { span } from '../../basics';
import type { CreatureId, Effect } from '../model';
import { cached, creatureOf, foeAt, foeIds, isEnemy, type Scene } from '../scene';
import { fightersOf } from '../turn/order';
import { canAct, hindranceOf, isFighting } from '../turn/state';
import { hitPointsLeft, isDead, living, statOf } from './stats';

// A boss's stages, and the great blow that it has shown.

/** The key of the effect that a foe bears while its great blow is shown. */
export const GREAT_BLOW = 'great-blow';

/** The damage at which each stage of so many hit points ends. The last is its death. */
export function endsOf(most: number, stages: readonly string[] = []): number[] {
  const count = Math.min(most, 1 + stages.length);
  return count === 1 ? [most] : span(1, count).map((stage) => Math.ceil((most * stage) / count));
}

export const stageEnds = (scene: Scene, id: CreatureId): number[] =>
  endsOf(statOf(scene, id, 'HP'), foeAt(scene, id)?.kind.stages);

/** How many of its stages are over. */
export const stagesOver = (scene: Scene, id: CreatureId): number =>
  stageEnds(scene, id).filter((end) => end <= creatureOf(scene, id).damage).length;

export const shownBlow = (scene: Scene, id: CreatureId): Effect | undefined =>
  foeAt(scene, id)?.effects.find(({ key }) => key === GREAT_BLOW);

/** Those that may yet fall. A foe that is to miss its turn loses its blow. */
export const shownBlows = (scene: Scene): Effect[] =>
  scene.fight.seats.flatMap((id) => {
    const blow = shownBlow(scene, id);
    return blow && !foeAt(scene, id)?.delayed && !isDead(scene, id) ? blow : [];
  });

/** A lookout or a looter finishes its job in this turn of its own, and a sleeper wakes. A missed turn is not counted, but to be held in it is to fail. */
export const JOB_TURNS = 2;

/** Whether its job takes the turn that it has begun, in place of an attack. */
export function isAtJob(scene: Scene, id: CreatureId): boolean {
  const { kind, turn = 0 } = foeAt(scene, id) ?? {};
  if (!kind?.job || kind.job === 'leader') return false;
  const last = JOB_TURNS - Number(kind.job === 'sleeper');
  return turn <= last && canAct(scene, id) && !isWonOver(scene, id) && !isRouted(scene, id);
}

const hasLostLeader = (scene: Scene): boolean =>
  scene.fight.fallen.some(({ job }) => job === 'leader') || cached(scene, leaderIds).some((id) => isDead(scene, id));
const leaderIds = (scene: Scene): CreatureId[] =>
  enemyIds(scene).filter((id) => foeAt(scene, id)?.kind.job === 'leader');

/** Everyone who fought is dead or down. */
export function hasFallen(scene: Scene): boolean {
  const fighters = fightersOf(scene);
  return fighters.length > 0 && fighters.every((id) => isDead(scene, id));
}

const enemyIds = (scene: Scene): CreatureId[] => foeIds(scene).filter((id) => isEnemy(scene, id));

export const enemiesStanding = (scene: Scene): number => living(scene, cached(scene, enemyIds)).length;

/** Whether End fight has anything to settle. */
export const hasFight = (scene: Scene): boolean =>
  foeIds(scene).length + scene.fight.fallen.length > 0 || scene.fight.treasure !== undefined;

/** Ruling 61: under Fear or Turn Undead, and able to run. One whose leader is gone gives up even if it cannot. */
export function isRouted(scene: Scene, id: CreatureId): boolean {
  const foe = foeAt(scene, id);
  const isScared = foe?.effects.some(({ key }) => key === 'spell/fear' || key === 'spell/turn-undead') ?? false;
  const isLeaderless = isEnemy(scene, id) && !foe?.boss && hasLostLeader(scene);
  return isLeaderless || (isScared && !hindranceOf(scene, id, 'move'));
}

/** A foe that Pacify has calmed, and that nobody has hurt. */
export function isCalm(scene: Scene, id: CreatureId): boolean {
  const foe = foeAt(scene, id);
  return foe?.damage === 0 && foe.effects.some(({ key }) => key === 'ability/pacify');
}

/** Ruling 61: a fight whose last foes are charmed or pacified can be ended as won. */
export const isWonOver = (scene: Scene, id: CreatureId): boolean =>
  isEnemy(scene, id) &&
  (isCalm(scene, id) || foeAt(scene, id)?.effects.some(({ condition }) => condition === 'charmed') === true);

/** The enemies who would still be there if the fight ended now. */
export const enemiesUnbeaten = (scene: Scene): number =>
  living(scene, enemyIds(scene)).filter((id) => !isRouted(scene, id) && !isWonOver(scene, id)).length;

/** The fight is won or lost, and only End fight is left to do. */
export function isDecided(scene: Scene): boolean {
  const { fallen, treasure } = scene.fight;
  const hadFoes = foeIds(scene).some((id) => isEnemy(scene, id));
  if (hasFallen(scene) && hadFoes) return true;
  return enemiesUnbeaten(scene) === 0 && (hadFoes || fallen.length > 0 || !!treasure);
}

/** Whether End fight, for this hero, ends the Table's fight and pays its loot. */
export function endsTableFight(scene: Scene, id: CreatureId): boolean {
  const { fallen, treasure } = scene.fight;
  return !scene.host && (isFighting(scene) || fallen.length > 0 || !!treasure) && fightersOf(scene).includes(id);
}

/** With no GM, the party may spare the last foe once it is down to one hit point, unless that is a boss. */
export function stragglerOf(scene: Scene): CreatureId | undefined {
  const all = enemyIds(scene);
  const [id = '', ...others] = living(scene, all);
  const foe = foeAt(scene, id);
  const isLast = foe && others.length === 0 && all.length + scene.fight.fallen.length > 1;
  return isLast && !foe.boss && !foe.summoned && hitPointsLeft(scene, id) === 1 ? id : undefined;
}
