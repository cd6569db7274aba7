import { explain, type Part, totalOf } from '../../parts';
import { type Creature, type CreatureId, isFoe } from '../model/creature';
import type { Stat, StatChanges } from '../model/vocabulary';
import type { Book } from '../scene/rulebook';
import { classOf, conditionsOn, creatureOf, equippedOn, guestAt, type Scene, weaponOf } from '../scene/scene';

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
  const held = stat === 'ATT' ? weaponOf(book, creature)?.[1] : undefined;
  const lasting = held?.ownDiceOnly
    ? partIn(held.name, held.modifiers, stat)
    : [...ownParts(book, creature, stat), ...gearParts(book, creature, stat)];
  return [...lasting, ...effectParts(creature, stat)];
}

const isHalved = (scene: Scene, id: CreatureId, stat: Stat): boolean =>
  stat === 'DEF' && conditionsOn(scene, id).some((condition) => condition.halvesDefence);

/** Neither a creature nor a book is ever changed in place, and a simulated fight asks for each figure thousands of times. */
const totals = new WeakMap<Creature, { book: Book; stats: StatChanges }>();

function totalIn(book: Book, creature: Creature, stat: Stat): number {
  let known = totals.get(creature);
  if (known?.book !== book) {
    known = { book, stats: {} };
    totals.set(creature, known);
  }
  known.stats[stat] ??= totalOf(partsOf(book, creature, stat));
  return known.stats[stat];
}

/** Attributes and Move are never clamped. Dice pools stop at 0, and halving comes last. */
export function statOf(scene: Scene, id: CreatureId, stat: Stat): number {
  const total = totalIn(scene.book, creatureOf(scene, id), stat);
  if (stat === 'HP') return Math.max(1, total);
  if (stat !== 'ATT' && stat !== 'DEF' && stat !== 'Mana') return total;
  return Math.floor(Math.max(0, total) / (isHalved(scene, id, stat) ? 2 : 1));
}

export const workingOf = (scene: Scene, id: CreatureId, stat: Stat): string =>
  explain(partsOf(scene.book, creatureOf(scene, id), stat)) + (isHalved(scene, id, stat) ? ', halved' : '');

export const hitPointsLeft = (scene: Scene, id: CreatureId): number =>
  Math.max(0, statOf(scene, id, 'HP') - creatureOf(scene, id).damage);

/** A player who is not linked counts as dead while noted as down. */
export const isDead = (scene: Scene, id: CreatureId): boolean =>
  scene.creatures.has(id) ? hitPointsLeft(scene, id) === 0 : guestAt(scene, id)?.down === true;

export const living = (scene: Scene, ids: readonly CreatureId[]): CreatureId[] =>
  ids.filter((id) => !isDead(scene, id));
