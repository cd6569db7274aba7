import type { Activity, Ailment, Check, ConditionId, SpellTableId, TaskId } from '../model';

export interface TableRow {
  /** The highest roll that lands on this row. */
  upTo: number;
  text: string;
  /** Rolled, and written before the text. */
  count?: string;
  /** Nothing comes, and the spell costs only this. */
  cost?: number;
  /** A spell that lands on the caster. */
  grants?: string;
  damage?: number;
  /** That is all of the turn (ruling 46). */
  missesTurn?: boolean;
  attacksOwnSide?: boolean;
}

export interface SpellTable {
  name: string;
  sides: number;
  rows: readonly TableRow[];
}

export const spellTables: Record<SpellTableId, SpellTable> = {
  'minor-summoning': {
    name: 'Minor Summoning',
    sides: 12,
    rows: [
      { upTo: 1, text: 'a lesser pit fiend, which turns on you' },
      { upTo: 2, text: 'a ratlord' },
      { upTo: 3, text: 'a spirit of Kanzu' },
      { upTo: 4, text: 'a genie, who gives you Major Blessing and vanishes', grants: 'major-blessing' },
      { upTo: 5, text: 'two Hellhounds' },
      { upTo: 6, text: 'an Earth Elemental' },
      { upTo: 7, text: 'nothing', cost: 4 },
      { upTo: 8, text: 'skeletons', count: '1d4' },
      { upTo: 9, text: 'a Water Elemental' },
      { upTo: 10, text: 'an Air Elemental' },
      { upTo: 11, text: 'a Fire Elemental' },
      { upTo: 12, text: 'a Drake' },
    ],
  },
  'major-summoning': {
    name: 'Major Summoning',
    sides: 10,
    rows: [
      { upTo: 1, text: 'a Daemon, which turns on you' },
      { upTo: 3, text: 'the spirit of Kaandu' },
      { upTo: 5, text: 'the spirit of Necron' },
      { upTo: 7, text: 'the Elder Mage Artai' },
      { upTo: 9, text: 'the spirit of Woldon' },
      { upTo: 10, text: 'an Elder Dragon' },
    ],
  },
  confuse: {
    name: 'Confuse',
    sides: 4,
    rows: [
      { upTo: 1, text: 'runs blindly into the walls', damage: 1, missesTurn: true },
      { upTo: 2, text: 'attacks one of its own side, at random', attacksOwnSide: true },
      { upTo: 3, text: 'screams, sits down and does nothing', missesTurn: true },
      { upTo: 4, text: 'attacks a hero' },
    ],
  },
};

export interface Condition {
  adjective: string;
  bars?: readonly Activity[];
  halvesDefence?: boolean;
  /** Rolled on each of the bearer's turns: passing ends the effect. */
  escape?: { check: Check; otherwise: string; missesTurn?: boolean };
  /** The bearer's other effects lose no turns, and its ailments are not rolled. */
  stopsTime?: boolean;
  /** Rolled on each of the bearer's turns. */
  table?: SpellTableId;
  moveRolls?: number;
}

const ANY_ACTIVITY: readonly Activity[] = ['attack', 'move', 'cast'];

export const conditions: Record<ConditionId, Condition> = {
  charmed: {
    adjective: 'under the caster’s command',
    escape: { check: { attribute: 'INT', modifier: -5 }, otherwise: 'still obeys' },
  },
  confused: { adjective: 'confused', table: 'confuse' },
  prone: {
    adjective: 'knocked down',
    escape: { check: { attribute: 'DEX', modifier: -2 }, otherwise: 'misses the turn', missesTurn: true },
  },
  asleep: { adjective: 'asleep', bars: ANY_ACTIVITY },
  paralyzed: { adjective: 'paralyzed', bars: ANY_ACTIVITY, halvesDefence: true },
  webbed: { adjective: 'pinned in place', bars: ['move'], halvesDefence: true },
  silenced: { adjective: 'silenced', bars: ['cast'] },
  stilled: { adjective: 'frozen in time', stopsTime: true, bars: ANY_ACTIVITY, halvesDefence: true },
  hurried: { adjective: 'hurried', moveRolls: 2 },
};

/** Each turn the victim tries `recover`. Failing that, it takes the damage unless it passes `resist`. */
export const ailments: Record<Ailment, { recover: Check; resist?: Check; damage: number }> = {
  poison: { recover: { attribute: 'CON', modifier: -2, against: 'poison' }, damage: 1 },
  disease: {
    recover: { attribute: 'CON', modifier: -6, against: 'disease' },
    resist: { attribute: 'CON', against: 'disease' },
    damage: 1,
  },
};

export interface Task {
  name: string;
  check: Check;
  time: string;
  passed: string;
  fumbled?: string;
}

export const tasks: Record<TaskId, Task> = {
  search: {
    name: 'Search a room',
    check: { attribute: 'INT', modifier: -2 },
    time: '1 turn for every 2 whole squares, and at least 1',
    passed: 'The GM reveals treasure and traps.',
  },
  lock: { name: 'Pick a lock', check: { attribute: 'DEX', modifier: -3 }, time: '2 turns', passed: 'The lock opens.' },
  trap: {
    name: 'Disarm a trap',
    check: { attribute: 'DEX', modifier: -4 },
    time: '2 turns',
    passed: 'The trap is disarmed.',
    fumbled: 'The trap goes off.',
  },
};

/** Added to the casting roll for a spell 0, 1, 2 or 3 levels above its caster. */
export const castingPenalties: readonly number[] = [0, 3, 6, 10];

/** Ours (ruling 56): the total EXP for level 2, then level 3, and so on. */
export const SUGGESTED_THRESHOLDS: readonly number[] = [300, 750, 1400, 2300, 3500, 5100, 7100];

export const RAISING_PRICE_A_LEVEL = 100;
