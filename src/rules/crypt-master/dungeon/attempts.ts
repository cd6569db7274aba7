import type { Trial } from '../model/adventure';
import type { DungeonView, FeatureView } from '../model/dungeon-view';
import type { Attempt } from '../model/impact';
import type { TaskId } from '../model/vocabulary';
import { isLive } from './features';
import { roomHere } from './views';

export const attemptAt = (
  room: string,
  { id, name, task, check }: Pick<FeatureView, 'id' | 'name'> & Trial,
): Attempt => ({
  name,
  room,
  feature: id,
  task,
  check,
});

export const searchOf = (room: string, modifier = 0): Attempt => ({
  name: 'Search the room',
  room,
  task: { id: 'search', modifier },
});

/** What the players can see to try, the search first. It needs only their view, so any phone can offer it. */
export function attemptsIn(view: DungeonView | undefined): Attempt[] {
  const { here, ending } = view ?? {};
  if (!here || ending) return [];
  const features = (roomHere(view)?.features ?? []).filter(
    // A trap with nothing to roll cannot be disarmed by hand.
    ({ state, waits, kind, task, check }) => isLive(state) && !waits && (kind !== 'trap' || task || check),
  );
  return [searchOf(here.id, here.search), ...features.map((feature) => attemptAt(here.id, feature))];
}

export const attemptsFor = (view: DungeonView | undefined, task: TaskId): Attempt[] =>
  attemptsIn(view).filter((attempt) => attempt.task?.id === task);
