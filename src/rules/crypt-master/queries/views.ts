// What other phones are shown of a creature. A new field fails the type check until it is shown or blanked here.

import type { Whole } from '../../basics';
import { type Creature, type Foe, type FoeKind, type Hero, STATS } from '../model';
import { isVeiled, type Scene } from '../scene';
import { isDead } from './stats';

const shown = <Shape, Key extends keyof Shape>(from: Shape, ...keys: Key[]): { [Each in Key & string]: Shape[Each] } =>
  Object.fromEntries(keys.map((key) => [key, from[key]])) as Pick<Shape, Key>;

const vitalsView = (creature: Creature): Whole<Pick<Creature, keyof Creature>> => ({
  ...shown(creature, 'name', 'level', 'damage', 'mana', 'turn', 'ailments', 'effects', 'adjustments', 'missesTurn'),
  ...shown(creature, 'thisTurn', 'ailingSince'),
  overkill: undefined,
  lastSpell: creature.lastSpell && shown(creature.lastSpell, 'id', 'order', 'name', 'reached', 'countered'),
});

export const heroView = (hero: Hero): Whole<Hero> => ({
  ...vitalsView(hero),
  ...shown(hero, 'class', 'race', 'alignment', 'colour', 'startingMana', 'gold', 'exp', 'toggled', 'spent'),
  ...shown(hero, 'unconfirmedHit', 'facing', 'hiredBy', 'quest', 'diedOn', 'actedInFight', 'lastTurn', 'benched'),
  gear: hero.gear.filter(({ equipped }) => equipped),
  received: undefined,
  notes: '',
  pinned: [],
  recent: [],
});

const NO_FIGURES = { ...Object.fromEntries(STATS.map((stat) => [stat, 0])), HP: 1 } as FoeKind['stats'];

const foeKindView = (kind: FoeKind, veiled: boolean): Whole<FoeKind> => ({
  ...shown(kind, 'name', 'type', 'level', 'weapon', 'wields', 'armor', 'inflicts', 'magic', 'attackedWith'),
  ...shown(kind, 'orc', 'steals', 'immobile', 'flies', 'lurks', 'guard', 'job', 'picture'),
  // What each stage brings is told when it comes.
  stages: kind.stages?.map(() => ''),
  greatBlow: veiled ? undefined : kind.greatBlow,
  stats: veiled ? NO_FIGURES : kind.stats,
  text: '',
  gold: '0',
  exp: 0,
});

export const foeView = (scene: Scene, id: string, foe: Foe): Whole<Foe> => ({
  ...vitalsView(foe),
  ...shown(foe, 'kindId', 'number', 'boss', 'lurking', 'attacksOwnSide', 'summoned', 'stolen', 'delayed'),
  from: undefined,
  kind: foeKindView(foe.kind, isVeiled(scene, id)),
  ...(isVeiled(scene, id) && { adjustments: [], mana: 0, damage: Number(isDead(scene, id)) }),
});
