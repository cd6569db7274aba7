import { addedFoes, bosses } from '../data/added-foes';
import { foes } from '../data/foes';
import { items } from '../data/items';
import { plus, squaresOf } from '../map/squares';
import type { RoomFoe } from '../model/adventure';
import type { Square } from '../model/board';
import type { Carried } from '../model/creature';
import { lootId } from '../scene/carrying';

// Shorthand for the adventures that come with the app.

export function foe(id: string, kindId: string, at: Square, marks: Partial<RoomFoe> = {}): RoomFoe {
  const kind = foes[kindId] ?? addedFoes[kindId] ?? bosses[kindId];
  if (!kind) throw new Error(`The bestiary has no ${kindId}.`);
  return { id, kindId, kind, ...marks, at };
}

export const found = (item: string, count = 1): Carried => ({ item, name: items[item]?.name ?? item, count });
export const keepsake = (name: string): Carried => ({ item: lootId(name), name, count: 1 });

export const area = (x: number, y: number, width: number, height: number): Square[] =>
  squaresOf({ at: [0, 0], width, height }).map((square) => plus(square, [x, y]));
