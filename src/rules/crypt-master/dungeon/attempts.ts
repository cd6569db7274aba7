import type { Attempt, DungeonView, FeatureView, TaskId, Trial } from '../model';
import { isLive } from './features';
import { roomHere } from './views';

export const attemptAt = (
  room: string,
  { id, name, task, check }: Pick<FeatureView, 'id' | 'name'> & Trial,
): Attempt => ({ name, room, feature: id, task, check });

export const searchOf = (room: string, modifier = 0): Attempt => ({
  name: 'Search the room',
  room,
  task: { id: 'search', modifier },
});

/** A trap with nothing to roll cannot be disarmed by hand. */
const canBeTried = ({ state, waits, kind, task, check }: FeatureView): boolean =>
  isLive(state) && !waits && (kind !== 'trap' || Boolean(task ?? check));

/** What the players can see to try, the search first. It needs only their view, so any phone can offer it. */
export function attemptsIn(view: DungeonView | undefined): Attempt[] {
  const { here, ending } = view ?? {};
  if (!here || ending) return [];
  const features = roomHere(view)?.features.filter(canBeTried) ?? [];
  return [searchOf(here.id, here.search), ...features.map((feature) => attemptAt(here.id, feature))];
}

export const attemptsFor = (view: DungeonView | undefined, task: TaskId): Attempt[] =>
  attemptsIn(view).filter((attempt) => attempt.task?.id === task);

/** Every room that the players know is cleared and searched, with nothing left to try and no new way out. */
export const isStuck = ({ rooms }: DungeonView): boolean =>
  rooms.every(
    ({ opened, foes, searched, features, exits }) =>
      !opened ||
      (searched && foes.length === 0 && !features.some(canBeTried) && exits.every(({ to, locked }) => to ?? locked)),
  );

/** The numbers that tie the room's features and new ways out to their squares, by id. */
export function numbersIn(view: DungeonView | undefined): Map<string, number> {
  const { features = [], exits = [], layout } = roomHere(view) ?? {};
  const things = layout ? [...features, ...exits.filter(({ to }) => !to)].filter(({ at }) => at) : [];
  return new Map(things.map(({ id }, nth) => [id, nth + 1]));
}

/** A warning for whoever is about to leave the room: a chest that opens with no roll is still shut. */
export function untakenText(view: DungeonView): string | undefined {
  const chest = roomHere(view)?.features.find(
    (each) => each.kind === 'chest' && canBeTried(each) && !each.task && !each.check,
  );
  return chest && `Not taken yet: ${chest.name}.`;
}
