// The ways that an attempt begins: a hero's own tap, the GM's call, or word from a linked phone.

import { choose, forbid, type Rolling, refuse } from '../../../dice/rolling';
import { report } from '../../../results/telling';
import { attemptAt, attemptsFor, attemptsIn, searchOf } from '../../dungeon/attempts';
import { featuresOf, isLive, stateOf, waitsFor } from '../../dungeon/features';
import { dungeonInPlay, roomHere } from '../../dungeon/views';
import type { Feature } from '../../model/adventure';
import type { FightCommand } from '../../model/commands';
import type { CreatureId } from '../../model/creature';
import type { Attempt } from '../../model/impact';
import type { TaskId } from '../../model/vocabulary';
import { prospectOf, prospectText, trialCheck } from '../../queries/check-odds';
import { living } from '../../queries/stats';
import { note, type Place, placeNow, roomIn } from '../../scene/runs';
import { isHeroAt, isWithoutGm, nameOf, type Scene } from '../../scene/scene';
import { tooLateText } from '../../wording/room-text';
import { attemptTask, rollTrial, tellHost } from '../changes/checks';
import { forbidIfDead } from '../changes/the-dead';
import { requirePlace } from './endings';
import { callFor, causeOf, settle, spring } from './settling';

const announce = (attempt: Pick<Attempt, 'name' | 'task'>): Rolling<void> =>
  report({ what: attempt.name, headline: attempt.name, topic: causeOf(attempt).topic });

function* requireFeature({ adventure, room }: Place, id: string): Rolling<Feature> {
  const feature =
    featuresOf(adventure, room).find((each) => each.id === id) ?? (yield* refuse('That is not in this room.'));
  const state = stateOf(adventure, feature);
  yield* announce(feature);
  if (!isLive(state)) yield* refuse(tooLateText(feature, state));
  return feature;
}

function* makeAttempt(scene: Scene, id: CreatureId, attempt: Attempt): Rolling<Scene> {
  yield* announce(attempt);
  yield* forbidIfDead(scene, id, 'try that');
  if (scene.host) return yield* tellHost(scene, id, attempt, yield* rollTrial(scene, id, attempt));
  return yield* putTo(scene, id, attempt.feature);
}

export function* tryFeature(scene: Scene, id: CreatureId, feature: string): Rolling<Scene> {
  const view = dungeonInPlay(scene);
  const attempt = attemptsIn(view).find((each) => each.feature === feature);
  if (attempt) return yield* makeAttempt(scene, id, attempt);
  const seen = roomHere(view)?.features.find((each) => each.id === feature);
  if (seen && !isLive(seen.state)) return yield* refuse(tooLateText(seen, seen.state));
  return yield* refuse(seen?.waits ? `${seen.name} can be tried only ${seen.waits}.` : 'That cannot be tried.');
}

const ANOTHER = 'another';

/** A search, lock or trap check acts on the open room, where the players can see something for it to act on. */
export function* doTask(scene: Scene, id: CreatureId, task: TaskId): Rolling<Scene> {
  const view = isHeroAt(scene, id) ? dungeonInPlay(scene) : undefined;
  const attempts = attemptsFor(view, task);
  const isInRoom = view?.here !== undefined && !view.ending;
  if (isInRoom && attempts.length === 0 && isWithoutGm(scene)) {
    yield* report({ what: scene.book.tasks[task].name, topic: `action/${task}` });
    yield* forbid(task === 'trap' ? 'No trap has been found here.' : 'There is no lock to pick here.');
  }
  const options = attempts.map((attempt, index) => {
    const check = trialCheck(scene, id, attempt);
    return { id: String(index), label: attempt.name, detail: check && prospectText(prospectOf(scene, id, check)) };
  });
  const purpose = `${scene.book.tasks[task].name}: which?`;
  const chosen =
    options.length > 1
      ? yield* choose('attempt', purpose, [...options, { id: ANOTHER, label: 'Something else' }])
      : '0';
  const attempt = attempts[Number(chosen)];
  return yield* attempt ? makeAttempt(scene, id, attempt) : attemptTask(scene, id, task, isInRoom);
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
export function* hearVerdict(
  scene: Scene,
  { id, attempt, verdict, face }: Extract<FightCommand, { type: 'tried' }>,
): Rolling<Scene> {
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
