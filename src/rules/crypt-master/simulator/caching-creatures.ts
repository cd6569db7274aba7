import type { Whole } from '../../basics';
import { type Creature, type CreatureId, type Foe, type Hero, isHero } from '../model';
import type { Creatures, KnownStats, Scene } from '../scene';

// Naming every field is many times faster than a spread, and gives all heroes, and all foes, one shape in the engine.

const copyHero = (hero: Hero): Whole<Hero> => ({
  name: hero.name,
  level: hero.level,
  damage: hero.damage,
  overkill: hero.overkill,
  mana: hero.mana,
  turn: hero.turn,
  ailments: hero.ailments,
  ailingSince: hero.ailingSince,
  effects: hero.effects,
  adjustments: hero.adjustments,
  lastSpell: hero.lastSpell,
  missesTurn: hero.missesTurn,
  thisTurn: hero.thisTurn,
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
  quest: hero.quest,
  diedOn: hero.diedOn,
  actedInFight: hero.actedInFight,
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
  ailingSince: foe.ailingSince,
  effects: foe.effects,
  adjustments: foe.adjustments,
  lastSpell: foe.lastSpell,
  missesTurn: foe.missesTurn,
  thisTurn: foe.thisTurn,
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

// A simulated fight makes thousands of scenes a second, and nearly all differ only in wounds, mana and whose turn it is.
// Its creatures are kept in a map that is cheap to copy, and that keeps what the rules work out from their figures.

/** No stat, seat or side depends on these. A change to any other field empties the cache. */
const PASSING = new Set<string>([
  'damage',
  'mana',
  'turn',
  'ailments',
  'missesTurn',
  'thisTurn',
  'actedInFight',
  'diedOn',
  'overkill',
  'delayed',
  'attacksOwnSide',
  'lastSpell',
  'unconfirmedHit',
  'recent',
  'toggled',
  'spent',
] satisfies (keyof Hero | keyof Foe)[]);

interface Cached {
  book: Scene['book'];
  seats: unknown;
  guests: unknown;
  also: unknown;
  value: unknown;
}

class CachingCreatures implements Creatures {
  constructor(
    private readonly places: ReadonlyMap<CreatureId, number>,
    private readonly list: readonly Creature[],
    private readonly stats: readonly KnownStats[],
    private readonly cache: Map<unknown, Cached>,
  ) {}

  get(id: CreatureId): Creature | undefined {
    const place = this.places.get(id);
    return place === undefined ? undefined : this.list[place];
  }

  statsOf(id: CreatureId): KnownStats | undefined {
    const place = this.places.get(id);
    return place === undefined ? undefined : this.stats[place];
  }

  changed(id: CreatureId, fields: Partial<Hero> | Partial<Foe>): Creatures | undefined {
    const place = this.places.get(id);
    if (place === undefined) return undefined;
    const creature = copyOf(this.list[place] as Creature);
    let isPassing = true;
    for (const field in fields) {
      (creature as Record<string, unknown>)[field] = (fields as Record<string, unknown>)[field];
      isPassing &&= PASSING.has(field);
    }
    const list = this.list.slice();
    list[place] = creature;
    return isPassing
      ? new CachingCreatures(this.places, list, this.stats, this.cache)
      : new CachingCreatures(this.places, list, this.stats.with(place, new Map()), new Map());
  }

  cached<T>(scene: Scene, work: (scene: Scene) => T, also: unknown): T {
    const { book, fight } = scene;
    const { seats, guests } = fight;
    const known = this.cache.get(work);
    if (known?.book === book && known.seats === seats && known.guests === guests && known.also === also)
      return known.value as T;
    const value = work(scene);
    this.cache.set(work, { book, seats, guests, also, value });
    return value;
  }

  has(id: CreatureId): boolean {
    return this.places.has(id);
  }

  get size(): number {
    return this.list.length;
  }

  keys(): MapIterator<CreatureId> {
    return this.places.keys();
  }

  values(): MapIterator<Creature> {
    return this.list.values();
  }

  entries(): MapIterator<[CreatureId, Creature]> {
    return [...this.keys()].map((id, place): [CreatureId, Creature] => [id, this.list[place] as Creature]).values();
  }

  [Symbol.iterator](): MapIterator<[CreatureId, Creature]> {
    return this.entries();
  }

  forEach(visit: (creature: Creature, id: CreatureId, map: Creatures) => void): void {
    this.places.forEach((place, id) => {
      visit(this.list[place] as Creature, id, this);
    });
  }
}

/** The same scene, which the rules will give the same results for, sooner. */
export function withCache(scene: Scene): Scene {
  if (scene.creatures instanceof CachingCreatures) return scene;
  const places = new Map([...scene.creatures.keys()].map((id, place) => [id, place]));
  const list = [...scene.creatures.values()].map(copyOf);
  const stats = list.map(() => new Map());
  return { ...scene, creatures: new CachingCreatures(places, list, stats, new Map()) };
}
