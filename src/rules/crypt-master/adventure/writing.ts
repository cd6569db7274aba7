import { addedFoes, bosses } from '../data/added-foes';
import { foes } from '../data/foes';
import { items } from '../data/items';
import { squaresOf } from '../map/squares';
import type { Carried, FoeKind, Layout, Square, Treasure } from '../model';
import type { Countdown, Ending, Exit, Feature, Room, RoomFoe } from '../model/adventure';
import { lootId } from '../scene';

// Shorthand for the adventures that come with the app.

export function kindOf(kindId: string): FoeKind {
  const kind = foes[kindId] ?? addedFoes[kindId] ?? bosses[kindId];
  if (!kind) throw new Error(`The bestiary has no ${kindId}.`);
  return kind;
}

export function foe(id: string, kindId: string, at: Square, marks: Partial<RoomFoe> = {}): RoomFoe {
  return { id, kindId, kind: kindOf(kindId), ...marks, at };
}

export function room(id: string, name: string, rest: Partial<Room> & Pick<Room, 'readAloud'>): Room {
  return { id, name, notes: '', foes: [], features: [], ...rest };
}

type Rest<Part> = Omit<Part, 'id' | 'kind' | 'name' | 'from' | 'to'>;

export function feature(kind: Feature['kind'], id: string, name: string, rest: Rest<Feature>): Feature {
  return { id, name, kind, ...rest };
}

export function exit(kind: Exit['kind'], id: string, from: string, to: string, rest?: Rest<Exit>): Exit {
  return { id, from, to, kind, ...rest };
}

export const ending = (id: string, name: string, rest: Rest<Ending>): Ending => ({ id, name, ...rest });

export const loot = (gold: string, exp: number, ...items: Carried[]): Treasure => ({ gold, exp, items });
export const found = (item: string, count = 1): Carried => ({ item, name: items[item]?.name ?? item, count });
export const keepsake = (name: string): Carried => ({ item: lootId(name), name, count: 1 });

/** A room from its picture, in which `#` is rock, `~` water, `_` a chasm and `@` a starting square. */
export function drawn(at: Square, ...rows: string[]): Layout {
  const layout: Layout = { at, width: rows[0]?.length ?? 0, height: rows.length };
  for (const [ground, sign] of Object.entries({ rock: '#', water: '~', chasm: '_', start: '@' })) {
    const squares = squaresOf(layout).filter(([x, y]) => rows[y]?.[x] === sign);
    if (squares.length > 0) Object.assign(layout, { [ground]: squares });
  }
  return layout;
}

/** Too much noise brings these. */
export const alarm = (name: string, from: number, boss: string, text: string, ...kindIds: string[]): Countdown => ({
  id: 'noise',
  name,
  counts: 'noise',
  from,
  until: [boss],
  outcome: { text, wanderers: kindIds.map((kindId) => ({ kindId, kind: kindOf(kindId) })) },
});
