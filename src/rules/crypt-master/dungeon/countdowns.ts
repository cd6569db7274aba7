import { listed } from '../../basics';
import { type Adventure, COUNTS, type Countdown, type Counts } from '../model';
import { has } from '../scene/runs';
import type { Scene } from '../scene/scene';
import { isDefeated } from './features';
// Noise that brings wandering foes, and time that runs out.

export type Count = Partial<Record<Counts, number>>;

export const SEARCH_COUNT: Count = { noise: 1, time: 1 };
export const EXIT_COUNT: Count = { time: 1 };

export const countLeft = ({ run }: Adventure, { id, from }: Countdown): number => from - (run?.counted?.[id] ?? 0);

export function runningCountdowns(scene: Scene, key: string): Countdown[] {
  const adventure = scene.adventures?.get(key);
  if (!adventure?.countdowns || adventure.run?.ending) return [];
  const hasHappened = (id: string): boolean => has(adventure, 'done', id) || isDefeated(scene, { key, adventure }, id);
  return adventure.countdowns.filter(
    (each) =>
      countLeft(adventure, each) > 0 &&
      (!each.after?.length || each.after.some(hasHappened)) &&
      !each.until?.some(hasHappened),
  );
}

/** `2 noise and 1 time`, of what some countdown counts. */
export const countText = (countdowns: readonly Pick<Countdown, 'counts'>[] = [], cost: Count = {}): string =>
  listed(
    COUNTS.flatMap((counts) =>
      cost[counts] && countdowns.some((each) => each.counts === counts) ? `${cost[counts]} ${counts}` : [],
    ),
  );
