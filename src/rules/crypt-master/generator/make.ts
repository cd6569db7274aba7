import { listed } from '../../wording';
import type { Adventure } from '../model/adventure';
import { type Band, bandOf } from '../simulator/bands';
import { balance } from './balance';
import { draft, type Order } from './draft';
import { withMap } from './floor-plan';
import { dieFor } from './themes';

export interface Made {
  adventure: Adventure;
  /** What it was measured to be: the nearest, if this party cannot be given the one asked for. */
  band: Band;
}

/** The same order gives the same dungeon on any phone. */
export function makeDungeon(order: Order, onProgress: (share: number) => void = () => {}): Made {
  const { party, difficulty, seed } = order;
  const { strength, ...figures } = balance(order, onProgress);
  const { adventure, shapes } = draft(order, strength);
  const band = bandOf(figures);
  const heroes = party.length > 4 ? `${party.length} heroes` : listed(party.map(({ name }) => name));
  const nearest = band === difficulty ? '' : `, the nearest to ${difficulty} that they can be given`;
  const about = `Made ${band} for ${heroes}${nearest} · seed ${seed.trim()}`;
  return { adventure: { ...withMap(adventure, shapes, dieFor(seed, 'map')), about }, band };
}
