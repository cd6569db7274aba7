import { listed } from '../../basics';
import type { Adventure, Countdown, Counts, Ending, Tale } from '../model';
import { isDead } from '../queries';
import { has, nameOf, type Scene } from '../scene';
import { fightersOf } from '../turn/order';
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

/** `2 noise and 1 time`, of what some countdown counts, with a warning if that is all that it has `left`. */
export const countText = (countdowns: readonly { counts: Counts; left?: number }[] = [], cost: Count = {}): string =>
  listed(
    countdowns.flatMap(({ counts, left = Infinity }, nth) => {
      const [due = 0, isFirst] = [cost[counts], countdowns.findIndex((each) => each.counts === counts) === nth];
      return due > 0 && isFirst ? `${due} ${counts}${due < left ? '' : `, and ${RUN_OUT[counts]}`}` : [];
    }),
  );
const RUN_OUT: Record<Counts, string> = { noise: 'that brings a fight', time: 'that makes you late' };

const WON: Ending = {
  id: 'ending/won',
  name: 'The adventure is over',
  text: 'The party comes home with a tale to tell.',
};
const FALLEN: Ending = {
  id: 'ending/fallen',
  name: 'The party has fallen',
  text: 'Nobody walks out. The Shrine can raise the dead, for a price.',
  lost: true,
};
export const LEFT: Ending = {
  id: 'ending/left',
  name: 'The party turns back',
  text: 'The work is left undone, and the road to town is long.',
  lost: true,
};

/** An adventure's own endings, then plain ones for whatever it does not provide for. */
export const endingsOf = ({ endings = [] }: Adventure): Ending[] => [
  ...endings,
  ...(endings.some(({ lost }) => !lost) ? [] : [WON]),
  ...(endings.some(({ lost }) => lost) ? [] : [FALLEN]),
  LEFT,
];

export function taleOf(scene: Scene, key: string, { name: title, run = {} }: Adventure, ending: Ending): Tale {
  const [{ name, lost, remembered }, { opened = [], gone = [], gold = 0, exp = 0 }] = [ending, run];
  const named = (dead: boolean): string[] =>
    fightersOf(scene).flatMap((id) => (isDead(scene, id) === dead ? nameOf(scene, id) : []));
  const deeds = { rooms: opened.length, foes: gone.length, gold, exp };
  const survivors = named(false);
  return { adventure: key, title, ending: name, lost, remembered, survivors, dead: named(true), ...deeds };
}
