import { explain, type Part, totalOf } from '../../basics';
import type { Book } from '../book';
import { type Creature, type CreatureId, isFoe, type Stat, type StatChanges } from '../model';
import type { KnownStats, Scene } from '../scene';
import { classOf, conditionsOn, creatureOf, equippedOn, guestAt, isHeroAt, weaponOf } from '../scene';

const partIn = (label: string, changes: StatChanges | undefined, stat: Stat): Part[] =>
  changes?.[stat] ? [{ label, amount: changes[stat] }] : [];

function printedParts(book: Book, creature: Creature, stat: Stat): Part[] {
  if (isFoe(creature)) return [{ label: 'Base', amount: creature.kind.stats[stat] }];
  const heroClass = classOf(book, creature);
  const printed: StatChanges = { HP: 1, ...heroClass?.stats, Mana: creature.startingMana };
  // An Elf's extra mana goes only to a class that has any.
  const race = stat === 'Mana' && !heroClass?.magic ? undefined : book.races.get(creature.race);
  return [
    { label: heroClass?.name ?? 'Unknown class', amount: printed[stat] ?? 0 },
    ...partIn(race?.name ?? '', race?.changes, stat),
  ];
}

/** The creature's own figure: what is printed and what has changed for good, with no gear or effects. */
const ownParts = (book: Book, creature: Creature, stat: Stat): Part[] => [
  ...printedParts(book, creature, stat),
  ...creature.adjustments.flatMap(({ label, changes }) => partIn(label, changes, stat)),
];

export const ownStat = (book: Book, creature: Creature, stat: Stat): number => totalOf(ownParts(book, creature, stat));

const effectParts = (creature: Creature, stat: Stat): Part[] =>
  creature.effects.flatMap(({ name, modifiers }) => partIn(name, modifiers, stat));

function gearParts(book: Book, creature: Creature, stat: Stat): Part[] {
  const bothHandsFull = weaponOf(book, creature)?.[1].twoHanded;
  return equippedOn(book, creature).flatMap(([, item]) => {
    const parts = partIn(item.name, item.modifiers, stat);
    const idle = item.slot === 'shield' && bothHandsFull;
    return idle ? parts.map(() => ({ label: `${item.name} (no hand free)`, amount: 0 })) : parts;
  });
}

export function partsOf(book: Book, creature: Creature, stat: Stat): Part[] {
  const changed = creature.effects.find(({ figures }) => figures);
  if (changed) return [{ label: changed.name, amount: changed.figures?.[stat] ?? 0 }, ...effectParts(creature, stat)];
  const held = stat === 'ATT' ? weaponOf(book, creature)?.[1] : undefined;
  const lasting = held?.ownDiceOnly
    ? partIn(held.name, held.modifiers, stat)
    : [...ownParts(book, creature, stat), ...gearParts(book, creature, stat)];
  return [...lasting, ...effectParts(creature, stat)];
}

const isHalved = (scene: Scene, id: CreatureId, stat: Stat): boolean =>
  stat === 'DEF' && conditionsOn(scene, id).some((condition) => condition.halvesDefence);

/** A creature is never changed in place, and a screen asks for each of its figures many times. */
const statsByCreature = new WeakMap<Creature, KnownStats>();

function knownStats(creature: Creature): KnownStats {
  const known = statsByCreature.get(creature) ?? new Map();
  statsByCreature.set(creature, known);
  return known;
}

/** `partsOf`, and their total. */
export function figureOf(scene: Scene, id: CreatureId, stat: Stat): { parts: readonly Part[]; total: number } {
  const { book } = scene;
  const stats = scene.creatures.statsOf?.(id) ?? knownStats(creatureOf(scene, id));
  const known = stats.get(stat);
  if (known?.book === book) return known;
  const parts = partsOf(book, creatureOf(scene, id), stat);
  const figure = { book, parts, total: totalOf(parts) };
  stats.set(stat, figure);
  return figure;
}

/** Attributes and Move are never clamped. Dice pools stop at 0, and halving comes last. */
export function statOf(scene: Scene, id: CreatureId, stat: Stat): number {
  const { total } = figureOf(scene, id, stat);
  if (stat === 'HP') return Math.max(1, total);
  if (stat !== 'ATT' && stat !== 'DEF' && stat !== 'Mana') return total;
  return Math.floor(Math.max(0, total) / (isHalved(scene, id, stat) ? 2 : 1));
}

export const workingOf = (scene: Scene, id: CreatureId, stat: Stat): string =>
  explain(partsOf(scene.book, creatureOf(scene, id), stat)) + (isHalved(scene, id, stat) ? ', halved' : '');

export const hitPointsLeft = (scene: Scene, id: CreatureId): number =>
  Math.max(0, statOf(scene, id, 'HP') - creatureOf(scene, id).damage);

/** A player who is not linked counts as dead while noted as down. */
export function isDead(scene: Scene, id: CreatureId): boolean {
  const creature = scene.creatures.get(id);
  if (!creature) return guestAt(scene, id)?.down === true;
  return creature.damage > 0 && creature.damage >= statOf(scene, id, 'HP');
}

export const living = (scene: Scene, ids: readonly CreatureId[]): CreatureId[] =>
  ids.filter((id) => !isDead(scene, id));

/** Including any who sit out. */
export const deadHeroes = (scene: Scene): CreatureId[] =>
  [...scene.creatures.keys()].filter((id) => isHeroAt(scene, id) && isDead(scene, id));

/** The first thing worn that counts towards DEF, which a shield does not while both hands are full. */
export const armorOf = (book: Book, creature: Creature): string | undefined =>
  gearParts(book, creature, 'DEF').find(({ amount }) => amount > 0)?.label;
