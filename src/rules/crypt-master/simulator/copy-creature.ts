import type { Whole } from '../../parts';
import { type Creature, type Foe, type Hero, isHero } from '../model/creature';

// Naming every field is many times faster than a spread, and gives all heroes, and all foes, one shape in the engine.

const copyHero = (hero: Hero): Whole<Hero> => ({
  name: hero.name,
  level: hero.level,
  damage: hero.damage,
  overkill: hero.overkill,
  mana: hero.mana,
  turn: hero.turn,
  ailments: hero.ailments,
  effects: hero.effects,
  adjustments: hero.adjustments,
  lastSpell: hero.lastSpell,
  missesTurn: hero.missesTurn,
  class: hero.class,
  race: hero.race,
  alignment: hero.alignment,
  startingMana: hero.startingMana,
  gold: hero.gold,
  exp: hero.exp,
  notes: hero.notes,
  gear: hero.gear,
  toggled: hero.toggled,
  spent: hero.spent,
  pinned: hero.pinned,
  recent: hero.recent,
  unconfirmedHit: hero.unconfirmedHit,
  facing: hero.facing,
  lastTurn: hero.lastTurn,
  received: hero.received,
  hiredBy: hero.hiredBy,
  served: hero.served,
  benched: hero.benched,
  colour: hero.colour,
});

const copyFoe = (foe: Foe): Whole<Foe> => ({
  name: foe.name,
  level: foe.level,
  damage: foe.damage,
  overkill: foe.overkill,
  mana: foe.mana,
  turn: foe.turn,
  ailments: foe.ailments,
  effects: foe.effects,
  adjustments: foe.adjustments,
  lastSpell: foe.lastSpell,
  missesTurn: foe.missesTurn,
  kindId: foe.kindId,
  number: foe.number,
  kind: foe.kind,
  boss: foe.boss,
  lurking: foe.lurking,
  attacksOwnSide: foe.attacksOwnSide,
  summoned: foe.summoned,
  from: foe.from,
  stolen: foe.stolen,
  delayed: foe.delayed,
});

export const copyOf = (creature: Creature): Creature => (isHero(creature) ? copyHero(creature) : copyFoe(creature));
