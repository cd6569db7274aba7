import { idsIn, OUTCOME_LISTS } from '../dungeon/links';
import type { Adventure, Feature, Outcome } from '../model/adventure';

// Features name other parts of the adventure by id. These keep that true as parts are copied and removed.

/** Gives an id's replacement, or nothing to drop it. */
type Renaming = (id: string) => string | undefined;

function renamedAll(ids: readonly string[] | undefined, rename: Renaming): string[] | undefined {
  const kept = ids?.flatMap((id) => rename(id) ?? []);
  return kept?.length ? kept : undefined;
}

const renamedOutcome = (outcome: Outcome | undefined, rename: Renaming): Outcome | undefined =>
  outcome && {
    ...outcome,
    ...Object.fromEntries(OUTCOME_LISTS.map((list) => [list, renamedAll(outcome[list], rename)])),
    ending: outcome.ending && rename(outcome.ending),
  };

export const renamedFeature = (feature: Feature, rename: Renaming): Feature => ({
  ...feature,
  id: rename(feature.id) ?? feature.id,
  needs: renamedAll(feature.needs, rename),
  guards: feature.guards && rename(feature.guards),
  success: renamedOutcome(feature.success, rename),
  failure: renamedOutcome(feature.failure, rename),
});

/** The adventure with no mention of what is no longer in it. */
export function withoutStrays(start: Adventure): Adventure {
  const isRoom = (id: string): boolean => start.rooms.some((room) => room.id === id);
  const adventure = { ...start, exits: start.exits?.filter(({ from, to }) => isRoom(from) && isRoom(to)) };
  const ids = new Set(idsIn(adventure));
  const kept: Renaming = (id) => (ids.has(id) ? id : undefined);
  return {
    ...adventure,
    rooms: adventure.rooms.map((room) => ({
      ...room,
      features: room.features.map((each) => renamedFeature(each, kept)),
    })),
  };
}
