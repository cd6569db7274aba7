import { percent } from '../../basics';
import { certain, chanceOfAtLeast, combatOdds, combined, type Odds } from '../../dice/odds';
import type { Ability } from '../book';
import type { CreatureId } from '../model';
import { abilitiesOf } from '../scene/class-and-gear';
import { creatureOf, foeAt, type Scene } from '../scene/scene';
import { attackPool, type Strike, shieldOf } from './attack-pool';
import { stageEnds, stagesOver } from './stages';
import { hitPointsLeft, statOf } from './stats';

export interface Threat {
  wound: number;
  kill: number;
}

export const threatText = ({ wound, kill }: Threat): string => `${percent(wound)} to wound · ${percent(kill)} to kill`;

export const defenceDice = (scene: Scene, id: CreatureId, guard = 0): number =>
  Math.max(0, statOf(scene, id, 'DEF') + guard);

/** The damage that gets past a creature's defence. */
export function afterDefence(scene: Scene, id: CreatureId, damage: Odds, undefendable = false, guard = 0): Odds {
  const blocks = undefendable ? certain(0) : combatOdds(defenceDice(scene, id, guard), [shieldOf(scene, id)]);
  return combined(damage, blocks, (dealt, blocked) => Math.max(0, dealt - blocked));
}

export const threatOf = (scene: Scene, id: CreatureId, dealt: Odds): Threat => ({
  wound: chanceOfAtLeast(dealt, 1),
  kill: stagesOver(scene, id) < stageEnds(scene, id).length - 1 ? 0 : chanceOfAtLeast(dealt, hitPointsLeft(scene, id)),
});

export type WoundRoll = NonNullable<Ability['onWound']> & { name: string };

/** The rolls that follow this attacker's wounds. */
export const woundRolls = (scene: Scene, id: CreatureId, blade: boolean, target?: CreatureId): WoundRoll[] =>
  abilitiesOf(scene.book, creatureOf(scene, id)).flatMap(([, { name, onWound }]) => {
    const immune = onWound?.causes === 'death' && target !== undefined && foeAt(scene, target)?.boss;
    return onWound && (blade || !onWound.bladeOnly) && !immune ? [{ name, ...onWound }] : [];
  });

export function attackThreat(scene: Scene, id: CreatureId, strike: Strike, target: CreatureId): Threat {
  const { dice, scoring, weapon } = attackPool(scene, id, strike, target);
  const threat = threatOf(scene, target, afterDefence(scene, target, combatOdds(dice, scoring)));
  return woundRolls(scene, id, weapon?.edge === 'blade', target).reduce(
    ({ wound, kill }, { causes, upTo, sides }) => ({
      wound,
      kill: causes === 'death' ? kill + ((wound - kill) * upTo) / sides : kill,
    }),
    threat,
  );
}
