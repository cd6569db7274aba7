import { counted, span } from '../../basics';
import { allSpells, type Book, type Listed } from '../book';
import { CASTING_DIE, type Cost, type Creature, isFoe, type Spell } from '../model';
import { classOf } from '../scene';

export function knows(book: Book, creature: Creature, id: string, spell: Spell): boolean {
  if (isFoe(creature)) return creature.kind.magic?.school === spell.school && spell.level <= creature.kind.magic.upTo;
  const magic = classOf(book, creature)?.magic;
  return magic?.school === spell.school && (magic.only?.includes(id) ?? true);
}

/** By level. A deleted homebrew spell stays with the heroes who pinned or lately cast it. */
export function spellsKnown(book: Book, creature: Creature): [string, Listed<Spell>][] {
  const kept = isFoe(creature) ? [] : [...creature.pinned, ...creature.recent.map(({ spell }) => spell)];
  return [...allSpells(book)]
    .filter(([id, spell]) => knows(book, creature, id, spell) && (!spell.hidden || kept.includes(id)))
    .sort(([, a], [, b]) => a.level - b.level);
}

export interface CastingRoll {
  penalty: number;
  /** The highest face that works. */
  needs: number;
  chance: number;
}

/** `undefined` when the spell is too far above the caster. */
export function castingRoll(book: Book, casterLevel: number, spellLevel: number): CastingRoll | undefined {
  const penalty = book.castingPenalties[Math.max(0, spellLevel - casterLevel)];
  if (penalty === undefined) return undefined;
  const needs = CASTING_DIE - 1 - penalty;
  return { penalty, needs, chance: needs / CASTING_DIE };
}

type Scaled = Extract<Cost, { per: string }>;

/** One way to cast a spell whose cost varies. */
export interface Size {
  id: string;
  label: string;
  mana: number;
}

const POUNDS = 50;
const MOST_SIZES = 99;

const UNITS: Record<Scaled['per'], { ask: string; each: string; label: (count: number) => string }> = {
  square: { ask: 'how many squares?', each: 'a square', label: (count) => counted(count, 'square') },
  foe: { ask: 'how many foes?', each: 'a foe', label: (count) => counted(count, 'foe') },
  level: { ask: 'what class is the undead?', each: 'for each of its levels', label: (count) => `Class ${count}` },
  mana: { ask: 'how much mana?', each: '', label: String },
  weight: {
    ask: 'how heavy?',
    each: `for each whole ${POUNDS} pounds`,
    label: (count) => (count ? `${count * POUNDS} to ${(count + 1) * POUNDS - 1} lb` : `Under ${POUNDS} lb`),
  },
};

export const sizeOf = (cost: Scaled, count: number): Size => ({
  id: String(count),
  label: UNITS[cost.per].label(count),
  mana: cost.base + cost.each * count,
});

export const sizesOf = (cost: Exclude<Cost, number>): Size[] =>
  'shapes' in cost
    ? cost.shapes.map((shape) => ({ id: shape.label, ...shape }))
    : span(cost.least, Math.max(cost.least, cost.most ?? MOST_SIZES)).map((count) => sizeOf(cost, count));

export const sizeQuestion = (cost: Exclude<Cost, number>): string =>
  'shapes' in cost ? 'what shape?' : UNITS[cost.per].ask;

export function leastCost(cost: Cost): number {
  if (typeof cost === 'number') return cost;
  return 'shapes' in cost ? Math.min(...cost.shapes.map(({ mana }) => mana)) : sizeOf(cost, cost.least).mana;
}

/** `5 mana`, `1 mana plus 2 a square` */
export function costText(cost: Cost): string {
  if (typeof cost === 'number') return `${cost} mana`;
  if ('shapes' in cost) return cost.shapes.map(({ label, mana }) => `${mana} mana for ${label}`).join(', ');
  if (cost.per === 'mana') return `${leastCost(cost)} to ${sizesOf(cost).at(-1)?.mana} mana, as you choose`;
  return `${cost.base ? `${cost.base} mana plus ${cost.each}` : `${cost.each} mana`} ${UNITS[cost.per].each}`;
}
