import type { CombatSymbol } from '../../dice/requests';
import { explain, type Part, totalOf } from '../../parts';
import type { Item } from '../model/content';
import { type Creature, type CreatureId, type Foe, isFoe, isHero } from '../model/creature';
import type { Ability } from '../scene/rulebook';
import { abilitiesOf, creatureOf, foeAt, type Scene, weaponOf } from '../scene/scene';
import { partsOf } from './stats';

/** How an attack is made. With neither field it is a plain one, with the weapon in hand. */
export interface Strike {
  ability?: string;
  /** A carried weapon to throw. */
  throws?: string;
}

export interface Pool {
  dice: number;
  working: string;
  scoring: CombatSymbol[];
  weapon?: Item;
  weaponId?: string;
  thrown: boolean;
}

const matches = ({ bonus }: Ability, foe: Foe | undefined): boolean =>
  bonus?.foe === 'orc' ? foe?.kind.orc === true : foe?.kind.type === 'Undead';

function bonusParts(scene: Scene, attacker: Creature, foe: Foe | undefined): Part[] {
  return abilitiesOf(scene.book, attacker).flatMap(([id, ability]) => {
    // A foe on this phone settles the question, whatever the toggle says.
    const holds = foe && ability.bonus?.foe ? matches(ability, foe) : isHero(attacker) && attacker.toggled.includes(id);
    return ability.bonus && holds ? [{ label: ability.name, amount: ability.bonus.dice }] : [];
  });
}

function weaknessParts(foe: Foe | undefined, weapon: Item | undefined, thrown: boolean): Part[] {
  const notes = foe?.kind.attackedWith;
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
    ? ([...book.items].find(([, item]) => item.name === attacker.kind.weapon) ?? [])
    : (weaponOf(book, attacker) ?? []);
  const thrown = Boolean(thrownId || weapon?.returnDie);
  const foe = target ? foeAt(scene, target) : undefined;
  const parts = [
    ...partsOf(book, attacker, 'ATT'),
    ...(ability?.strike?.dice ? [{ label: ability.name, amount: ability.strike.dice }] : []),
    ...bonusParts(scene, attacker, foe),
    ...weaknessParts(foe, weapon, thrown),
  ];
  const scoring: CombatSymbol[] = weapon?.returnDie ? ['skull', 'white'] : ['skull'];
  return { dice: Math.max(0, totalOf(parts)), working: explain(parts), scoring, weapon, weaponId, thrown };
}

export const shieldOf = (scene: Scene, id: CreatureId): CombatSymbol =>
  foeAt(scene, id) ? scene.book.foeShield : 'white';

export const canBeThrown = (item: Item): boolean =>
  item.returnDie !== undefined || (item.reach?.includes('ranged') === true && item.reach.length > 1);
