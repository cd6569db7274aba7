import type { CombatSymbol } from '../dice/requests';
import type { FoeKind, Homebrew, HouseRules, Item, PresetEffect, Spell } from './content';
import { type Ability, abilities } from './data/abilities';
import { classes, type HeroClass, type Race, races } from './data/classes';
import { items } from './data/items';
import { spells } from './data/spells';
import { ailments, castingPenalties, conditions, RAISING_PRICE_A_LEVEL, spellTables, tasks } from './data/tables';

export type { Condition, SpellTable, TableRow, Task } from './data/tables';
export type { Ability, HeroClass, Race };

/** A deleted homebrew entry stays on its shelf, `hidden`, so that heroes who use it keep working. */
export type Shelved<Entry> = Entry & { homebrew?: boolean; hidden?: boolean };
export type Shelf<Entry> = ReadonlyMap<string, Shelved<Entry>>;

/** Printed content, homebrew and house rules together: all that the rules read. */
export interface Book {
  classes: ReadonlyMap<string, HeroClass>;
  races: ReadonlyMap<string, Race>;
  abilities: ReadonlyMap<string, Ability>;
  spells: Shelf<Spell>;
  items: Shelf<Item>;
  effects: Shelf<PresetEffect>;
  /** The printed foes load with the Table: see `bestiaryOf`. */
  homebrewFoes: Shelf<FoeKind>;
  spellTables: typeof spellTables;
  conditions: typeof conditions;
  ailments: typeof ailments;
  tasks: typeof tasks;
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

const shelfOf = <Entry>(printed: Record<string, Entry>): Map<string, Entry> => new Map(Object.entries(printed));

function amend<Entry>(shelf: Map<string, Entry>, id: string, change: (entry: Entry) => Entry): void {
  const entry = shelf.get(id);
  if (entry) shelf.set(id, change(entry));
}

const lowerAttackAndDefence = (spell: Spell): Spell => ({
  ...spell,
  steps: spell.steps.map((step) =>
    step.do === 'effect' && step.modifiers?.ATT && step.modifiers.DEF
      ? { ...step, modifiers: { ATT: -step.modifiers.ATT, DEF: -step.modifiers.DEF } }
      : step,
  ),
});

/** House rules are applied here, once, so rolls, odds, cards and Lookup cannot disagree about them. */
export function bookOf(house: HouseRules = {}, homebrew: readonly HomebrewCopy[] = []): Book {
  const shelves = {
    spell: shelfOf<Shelved<Spell>>(spells),
    item: shelfOf<Shelved<Item>>(items),
    effect: shelfOf<Shelved<PresetEffect>>({}),
    foe: shelfOf<Shelved<FoeKind>>({}),
  };
  if (house.blessingLowers) amend(shelves.spell, 'major-blessing', lowerAttackAndDefence);
  if (house.remedyAlwaysCures) {
    amend(shelves.item, 'herbal-remedy', (item) => ({ ...item, use: item.use && { ...item.use, check: undefined } }));
  }
  for (const { id, body, hidden } of homebrew) {
    const shelf: Map<string, Shelved<Homebrew['entry']>> = shelves[body.shelf];
    shelf.set(id, { ...body.entry, homebrew: true, hidden });
  }
  return {
    classes: shelfOf(classes),
    races: shelfOf(races),
    abilities: shelfOf(abilities),
    spells: shelves.spell,
    items: shelves.item,
    effects: shelves.effect,
    homebrewFoes: shelves.foe,
    spellTables,
    conditions,
    ailments,
    tasks,
    castingPenalties: house.twoLevelsAddFive ? castingPenalties.with(2, 5) : castingPenalties,
    foeShield: house.foesBlockOnBlack ? 'black' : 'white',
    discountShops: house.guildDiscount ? ['Armory', 'Mage Guild'] : ['Armory'],
    raisingPrice: RAISING_PRICE_A_LEVEL,
    thresholds: (house.ownLevelTable && house.thresholds) || [],
    house,
  };
}

/** The entries that lists offer: all but deleted homebrew. */
export const onOffer = <Entry>(shelf: Shelf<Entry>): [string, Shelved<Entry>][] =>
  [...shelf].filter(([, entry]) => !entry.hidden);
