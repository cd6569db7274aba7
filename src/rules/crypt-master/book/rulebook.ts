import type { CombatSymbol } from '../../dice/requests';
import { type Ability, abilities } from '../data/abilities';
import { classes, type HeroClass, type Race, races } from '../data/classes';
import { items } from '../data/items';
import * as tables from '../data/tables';
import type { FoeKind, Homebrew, HouseRules, Item, PresetEffect, Spell } from '../model';

export type { Condition, SpellTable, TableRow, Task } from '../data/tables';
export type { Ability, HeroClass, Race };

/** A deleted homebrew entry stays on its shelf, `hidden`, so that heroes who use it keep working. */
export type Listed<Thing> = Thing & { homebrew?: boolean; hidden?: boolean };
export type Shelf<Thing> = ReadonlyMap<string, Listed<Thing>>;

/** Printed content, homebrew and house rules together: all that the rules read. */
export interface Book extends Pick<typeof tables, 'spellTables' | 'conditions' | 'ailments' | 'tasks'> {
  classes: ReadonlyMap<string, HeroClass>;
  races: ReadonlyMap<string, Race>;
  abilities: ReadonlyMap<string, Ability>;
  items: Shelf<Item>;
  effects: Shelf<PresetEffect>;
  /** `allSpells` and `allFoes` join the printed ones to these. */
  homebrewSpells: Shelf<Spell>;
  homebrewFoes: Shelf<FoeKind>;
  castingPenalties: readonly number[];
  foeShield: CombatSymbol;
  discountShops: readonly Item['shop'][];
  raisingPrice: number;
  thresholds: readonly number[];
  house: HouseRules;
}

export interface HomebrewCopy {
  id: string;
  body: Homebrew;
  hidden?: boolean;
}

const shelfOf = <Thing>(printed: Record<string, Thing>): Map<string, Thing> => new Map(Object.entries(printed));

/** House rules are applied to the content itself, so rolls, odds, cards and Lookup cannot disagree about them. */
export function bookOf(house: HouseRules = {}, homebrew: readonly HomebrewCopy[] = []): Book {
  const shelves = {
    spell: shelfOf<Listed<Spell>>({}),
    item: shelfOf<Listed<Item>>(items),
    effect: shelfOf<Listed<PresetEffect>>({}),
    foe: shelfOf<Listed<FoeKind>>({}),
  };
  const remedy = shelves.item.get('herbal-remedy');
  if (house.remedyAlwaysCures && remedy?.use)
    shelves.item.set('herbal-remedy', { ...remedy, use: { ...remedy.use, check: undefined } });
  for (const { id, body, hidden } of homebrew) {
    const shelf: Map<string, Listed<Homebrew['entry']>> = shelves[body.shelf];
    shelf.set(id, { ...body.entry, homebrew: true, hidden });
  }
  const own = (house.ownLevelTable && house.thresholds) || [];
  return {
    classes: shelfOf(classes),
    races: shelfOf(races),
    abilities: shelfOf(abilities),
    homebrewSpells: shelves.spell,
    items: shelves.item,
    effects: shelves.effect,
    homebrewFoes: shelves.foe,
    spellTables: tables.spellTables,
    conditions: tables.conditions,
    ailments: tables.ailments,
    tasks: tables.tasks,
    castingPenalties: house.twoLevelsAddFive ? tables.castingPenalties.with(2, 5) : tables.castingPenalties,
    foeShield: house.foesBlockOnBlack ? 'black' : 'white',
    discountShops: house.guildDiscount ? ['Armory', 'Mage Guild'] : ['Armory'],
    raisingPrice: tables.RAISING_PRICE_A_LEVEL,
    thresholds: own.length === 0 && house.suggestedLevels ? tables.SUGGESTED_THRESHOLDS : own,
    house,
  };
}

/** The entries that lists offer: all but deleted homebrew. */
export const onOffer = <Thing>(shelf: Shelf<Thing>): [string, Listed<Thing>][] =>
  [...shelf].filter(([, entry]) => !entry.hidden);
