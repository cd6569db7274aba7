import { explain, type Part, percent, totalOf } from '../../basics';
import { certain, chanceOfAtLeast, combatOdds, combined, type Odds } from '../../dice/odds';
import type { CombatSymbol } from '../../dice/requests';
import type { Ability } from '../book';
import { type Creature, type CreatureId, type Item, isFoe, isHero, type Traits } from '../model';
import { abilitiesOf, creatureOf, foeAt, isInTheDark, type Scene, traitsOf, weaponOf } from '../scene';
import { stageEnds, stagesOver } from './fight-state';
import { figureOf, hitPointsLeft, partsOf, statOf } from './stats';

/** How an attack is made. With neither field it is a plain one, with the weapon in hand. */
export interface Strike {
  ability?: string;
  /** A carried weapon to throw. */
  throws?: string;
  /** Dice that the table adds to this one attack, or takes from it. */
  dice?: number;
}

export interface Pool {
  dice: number;
  working: string;
  scoring: CombatSymbol[];
  weapon?: Item;
  weaponId?: string;
  thrown: boolean;
}

const matches = ({ bonus }: Ability, foe: Traits | undefined): boolean =>
  bonus?.foe === 'orc' ? foe?.orc === true : foe?.type === 'Undead';

function bonusParts(scene: Scene, attacker: Creature, foe: Traits | undefined): Part[] {
  const parts: Part[] = [];
  for (const [id, ability] of abilitiesOf(scene.book, attacker)) {
    // A foe that is known settles the question, whatever the toggle says.
    const holds = foe && ability.bonus?.foe ? matches(ability, foe) : isHero(attacker) && attacker.toggled.includes(id);
    if (ability.bonus && holds) parts.push({ label: ability.name, amount: ability.bonus.dice });
  }
  return parts;
}

function weaknessParts(foe: Traits | undefined, weapon: Item | undefined, thrown: boolean): Part[] {
  const notes = foe?.attackedWith;
  if (!notes || !weapon) return [];
  const ranged = thrown || weapon.reach?.every((reach) => reach === 'ranged');
  return [
    ...(ranged ? [{ label: 'at range', amount: notes.ranged }] : []),
    ...(weapon.edge === 'blunt' ? [{ label: 'blunt', amount: notes.blunt }] : []),
  ];
}

function holding(scene: Scene, creature: Creature, weaponId: string | undefined): Creature {
  if (!weaponId || isFoe(creature)) return creature;
  const gear = creature.gear.map((carried) =>
    scene.book.items.get(carried.item)?.slot === 'weapon'
      ? { ...carried, equipped: carried.item === weaponId }
      : carried,
  );
  return { ...creature, gear };
}

/** The dice that an attack rolls. The button, the odds and the roll all read this. */
export function attackPool(scene: Scene, id: CreatureId, strike: Strike = {}, target?: CreatureId): Pool {
  const { book } = scene;
  const ability = book.abilities.get(strike.ability ?? '');
  const thrownId = strike.throws ?? ability?.strike?.weapon;
  const attacker = holding(scene, creatureOf(scene, id), thrownId);
  const [weaponId, weapon] = isFoe(attacker)
    ? [attacker.kind.wields, book.items.get(attacker.kind.wields ?? '')]
    : (weaponOf(book, attacker) ?? []);
  const thrown = Boolean(thrownId || weapon?.returnDie);
  const foe = traitsOf(scene, id, target);
  const parts = [
    ...(thrownId ? partsOf(book, attacker, 'ATT') : figureOf(scene, id, 'ATT').parts),
    ...(ability?.strike?.dice ? [{ label: ability.name, amount: ability.strike.dice }] : []),
    ...bonusParts(scene, attacker, foe),
    ...weaknessParts(foe, weapon, thrown),
    ...(isInTheDark(scene, id) ? [{ label: 'darkness', amount: -1 }] : []),
    ...(strike.dice ? [{ label: 'by hand', amount: strike.dice }] : []),
  ];
  const scoring: CombatSymbol[] = weapon?.hitsOnWhite ? ['skull', 'white'] : ['skull'];
  return { dice: Math.max(0, totalOf(parts)), working: explain(parts), scoring, weapon, weaponId, thrown };
}

export const shieldOf = (scene: Scene, id: CreatureId): CombatSymbol =>
  foeAt(scene, id) ? scene.book.foeShield : 'white';

export const canBeThrown = (item: Item): boolean =>
  item.returnDie !== undefined || (item.reach?.includes('ranged') === true && item.reach.length > 1);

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

type WoundRoll = NonNullable<Ability['onWound']> & { name: string };

/** The rolls that follow this attacker's wounds. */
export const woundRolls = (scene: Scene, id: CreatureId, blade: boolean, target?: CreatureId): WoundRoll[] =>
  abilitiesOf(scene.book, creatureOf(scene, id)).flatMap(([, { name, onWound }]) => {
    const immune = onWound?.causes === 'death' && target !== undefined && foeAt(scene, target)?.boss;
    return onWound && (blade || !onWound.bladeOnly) && !immune ? [{ name, ...onWound }] : [];
  });

export function attackThreat(scene: Scene, id: CreatureId, strike: Strike, target: CreatureId): Threat {
  const { dice, scoring, weapon } = attackPool(scene, id, strike, target);
  let { wound, kill } = threatOf(scene, target, afterDefence(scene, target, combatOdds(dice, scoring)));
  for (const { causes, upTo, sides } of woundRolls(scene, id, weapon?.edge === 'blade', target))
    if (causes === 'death') kill += ((wound - kill) * upTo) / sides;
  return { wound, kill };
}
