// Attempts, on the phone that runs the dungeon: put to a hero, or heard of from a linked phone.

import { forbid, type Rolling, refuse } from '../../../dice/rolling';
import { report } from '../../../results/telling';
import { attemptAt, searchOf } from '../../dungeon/attempts';
import { featuresOf, isLive, stateOf, waitsFor } from '../../dungeon/features';
import type { Attempt, Feature, OrderOf } from '../../model';
import { living } from '../../queries';
import { nameOf, note, type Place, placeNow, roomIn, type Scene } from '../../scene';
import { tooLateText } from '../../wording/room-text';
import { requirePlace } from './outcomes';
import { callFor, causeOf, settle, spring } from './settling';

export const announce = (attempt: Pick<Attempt, 'name' | 'task'>): Rolling<void> =>
  report({ what: attempt.name, headline: attempt.name, topic: causeOf(attempt).topic });

function* requireFeature({ adventure, room }: Place, id: string): Rolling<Feature> {
  const feature =
    featuresOf(adventure, room).find((each) => each.id === id) ?? (yield* refuse('That is not in this room.'));
  const state = stateOf(adventure, feature);
  yield* announce(feature);
  if (!isLive(state)) yield* refuse(tooLateText(feature, state));
  return feature;
}

/** Has anyone in the party try a feature or, with none, search the room. Being put to the players makes it known. */
export function* putTo(start: Scene, id: string, featureId?: string): Rolling<Scene> {
  const place = yield* requirePlace(start);
  const { key, room } = place;
  const feature = featureId === undefined ? undefined : yield* requireFeature(place, featureId);
  const attempt = feature ? attemptAt(room.id, feature) : searchOf(room.id, room.search);
  yield* announce(attempt);
  yield* report({ who: nameOf(start, id) || 'Table' });
  if (living(start, [id]).length === 0) yield* forbid(`${nameOf(start, id)} is dead.`);
  const wait = feature && waitsFor(start, place, feature);
  if (wait) yield* forbid(`${attempt.name} can be tried only ${wait}.`);
  return yield* callFor(note(start, key, 'found', feature ? [feature.id] : []), place, id, attempt, true);
}

/** The party may have moved on since the roll. */
export function* hearVerdict(scene: Scene, { id, attempt, verdict, face }: OrderOf<'tried'>): Rolling<Scene> {
  const now = placeNow(scene);
  const room = now && roomIn(now.adventure, attempt.room);
  const feature = room && featuresOf(now.adventure, room).find((each) => each.id === attempt.feature);
  if (!room || (attempt.feature && !feature) || now.adventure.run?.ending) {
    yield* report({ what: 'An attempt', headline: 'Too late: that is no longer on the Table' });
    return scene;
  }
  yield* announce(feature ?? searchOf(room.id));
  yield* report({ who: nameOf(scene, id ?? '') || 'Table', tone: verdict === 'passed' ? 'good' : 'bad' });
  return yield* settle(scene, { ...now, room }, attempt, { verdict, face }, id);
}

export function* springTrap(scene: Scene, featureId: string, ids: readonly string[]): Rolling<Scene> {
  const place = yield* requirePlace(scene);
  const trap = yield* requireFeature(place, featureId);
  if (trap.kind !== 'trap') yield* refuse(`${trap.name} is not a trap.`);
  if (ids.length === 1) yield* report({ who: nameOf(scene, ids.join()) || 'Table' });
  return yield* spring(scene, place, trap, living(scene, ids), ids.length === 1);
}
