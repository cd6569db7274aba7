// On the phone that runs the adventure: getting a verdict on an attempt, and what follows from it.

import { counted, listed } from '../../../basics';
import { choose, done, type Rolling, refuse } from '../../../dice/rolling';
import { offer, say } from '../../../results/telling';
import { SEARCH_COUNT } from '../../dungeon/endings';
import { featuresOf, foesFacing, isExitKnown, isFound, isLive, stateOf, trapOn } from '../../dungeon/features';
import { exitsFrom } from '../../map/exits';
import type { Attempt, Cause, CreatureId, Feature, Ids, TaskId, Tried, Verdict } from '../../model';
import { VERDICTS } from '../../model';
import { hasFight } from '../../queries';
import { abilitiesOf, foesOf, isHere, isWithoutGm, nameOf, note, type Place, type Scene } from '../../scene';
import { timeOfTask } from '../../turn/time';
import { tooLateText, trialText, VERDICT_NAMES } from '../../wording/room-text';
import { rollTrial } from '../changes/checks';
import { feelsTime } from '../changes/ticker';
import { applyOutcome, countDown, livingParty, markAll, type Occasion, tell, uncover } from './outcomes';

export const causeOf = ({ name, task }: Pick<Attempt, 'name' | 'task'>): Cause => ({
  name,
  origin: 'table',
  topic: task ? `action/${task.id}` : 'rule/checks',
});

/** The GM asks a player who has no sheet here, and taps in how it went. */
function* askAloud(scene: Scene, id: string, attempt: Attempt): Rolling<Verdict> {
  const trial = trialText(scene.book, attempt);
  if (!trial) return 'passed';
  const answer = yield* choose(
    `verdict/${id}`,
    `${nameOf(scene, id) || 'Someone'} rolls for ${attempt.name}: ${trial}`,
    VERDICTS.map((verdict) => ({ id: verdict, label: VERDICT_NAMES[verdict] })),
  );
  return answer === 'passed' || answer === 'fumbled' ? answer : 'failed';
}

/** A hero here rolls now. A linked hero's phone is asked, and the attempt is settled when it answers. */
export function* callFor(scene: Scene, place: Place, id: string, attempt: Attempt, open: boolean): Rolling<Scene> {
  if (scene.remote.has(id) && (attempt.task ?? attempt.check)) {
    yield* say(`${nameOf(scene, id)} is asked to roll: ${trialText(scene.book, attempt)}.`);
    return yield* markAll(scene, [id], causeOf(attempt), { do: 'attempt', attempt });
  }
  const tried = isHere(scene, id)
    ? yield* rollTrial(scene, id, attempt, open)
    : { verdict: yield* askAloud(scene, id, attempt) };
  return yield* settle(scene, place, attempt, tried, id);
}

/** The trap is spent, and each of them saves against it if it allows a save. */
export function* spring(start: Scene, place: Place, trap: Feature, ids: Ids, open = false): Rolling<Scene> {
  const { key, room } = place;
  let scene = note(note(start, key, 'found', [trap.id]), key, 'failed', [trap.id]);
  yield* say(`${trap.name}: the trap is sprung.`);
  const attempt: Attempt = { name: trap.name, room: room.id, feature: trap.id, check: trap.save, saving: true };
  for (const id of ids)
    scene = yield* trap.save
      ? callFor(scene, place, id, attempt, open)
      : settle(scene, place, attempt, { verdict: 'failed' }, id);
  return scene;
}

/** Springs whatever trap guards any of these exits or features, at whoever `victim` gives. */
export function* springGuards(start: Scene, place: Place, guarded: Ids, victim: () => Rolling<string>): Rolling<Scene> {
  const { key, adventure } = place;
  let scene = start;
  for (const trap of guarded.flatMap((id) => trapOn(adventure, id) ?? [])) {
    const room = adventure.rooms.find(({ features }) => features.includes(trap));
    if (room) scene = yield* spring(scene, { key, adventure, room }, trap, [yield* victim()]);
  }
  return scene;
}

/** Names what has come to light. `ids` may hold what is known already. */
export function* bringToLight(scene: Scene, place: Place, occasion: Occasion, ids: Ids): Rolling<Scene> {
  const { key, adventure, room } = place;
  const features = featuresOf(adventure, room).filter((each) => ids.includes(each.id) && !isFound(adventure, each));
  const exits = exitsFrom(adventure, room.id).filter((each) => ids.includes(each.id) && !isExitKnown(adventure, each));
  const names = [...features.map(({ name }) => name), ...exits.map(() => 'a secret way out')];
  const words = names.length > 0 ? `Found: ${listed(names)}.` : 'You find nothing new, and have missed nothing.';
  const told = yield* tell(scene, occasion, words);
  const found = [...features, ...exits].map(({ id }) => id);
  return yield* uncover(told, key, found);
}

export const hiddenFeatures = ({ adventure, room }: Place): Feature[] =>
  featuresOf(adventure, room).filter(({ hidden }) => hidden === 'search');
export const secretExits = ({ adventure, room }: Place): string[] =>
  exitsFrom(adventure, room.id).flatMap((exit) => (isExitKnown(adventure, exit) ? [] : exit.id));

export const allHidden = (place: Place): string[] => [
  ...hiddenFeatures(place).map(({ id }) => id),
  ...secretExits(place),
];

export function hasMageSight({ book, creatures }: Scene, id = ''): boolean {
  const creature = creatures.get(id);
  return creature !== undefined && abilitiesOf(book, creature).some(([key]) => key === 'mage-sight');
}

/** A search goes along every wall, so Mage Sight shows the secret doors however the roll falls. */
function* search(scene: Scene, place: Place, occasion: Occasion, verdict: Verdict): Rolling<Scene> {
  const doors = secretExits(place);
  if (verdict === 'passed') {
    const searched = note(scene, place.key, 'searched', [place.room.id]);
    return yield* bringToLight(searched, place, occasion, allHidden(place));
  }
  const missed = note(scene, place.key, 'missed', [place.room.id]);
  if (hasMageSight(scene, occasion.by) && doors.length > 0) return yield* bringToLight(missed, place, occasion, doors);
  yield* say('The search turns up nothing.');
  return missed;
}

function* workOn(start: Scene, place: Place, feature: Feature, occasion: Occasion, verdict: Verdict): Rolling<Scene> {
  const { key } = place;
  const { id, kind, task, once, success, failure } = feature;
  const { by } = occasion;
  const isOver = foesOf(place.adventure, place.room).length > 0 && foesFacing(start, place) === 0;
  const told = verdict === 'passed' || once ? [...(isOver ? [place.room.id] : []), id] : [];
  let scene = note(note(start, key, 'found', [id]), key, 'told', told);
  if (by) scene = yield* springGuards(scene, place, [id, ...(success?.opens ?? [])], () => done(by));
  if (verdict === 'passed') {
    const text = success?.text ?? (task && task.id !== 'search' ? start.book.tasks[task.id].passed : undefined);
    return yield* applyOutcome(note(scene, key, 'done', [id]), occasion, { ...success, text });
  }
  // As in the rulebook, only a critical failure to disarm a trap sets it off.
  if (kind === 'trap' && verdict === 'failed')
    return yield* tell(note(scene, key, 'missed', [id]), occasion, 'The trap is still set.');
  const isFinal = once || kind === 'trap';
  const text =
    failure?.text ??
    (kind === 'trap' ? 'The trap goes off.' : isFinal ? 'There is no second try.' : 'It can be tried again.');
  return yield* applyOutcome(note(scene, key, isFinal ? 'failed' : 'missed', [id]), occasion, { ...failure, text });
}

/** Ruling 55. It is offered to a GM, and only when someone would feel it. */
function* offerTime(scene: Scene, { room: { layout } }: Place, task: TaskId | undefined): Rolling<void> {
  const isFelt = livingParty(scene).some((id) => scene.creatures.has(id) && feelsTime(scene, id));
  if (!task || hasFight(scene) || isWithoutGm(scene) || !isFelt) return;
  const turns = timeOfTask(task, layout);
  yield* offer(`Pass the ${counted(turns, 'turn')} it took`, { on: 'fight', type: 'pass-time', turns });
}

/** Two players may try one thing at once, so an attempt that comes too late is no fault. */
export function* settle(
  scene: Scene,
  { key, room, ...was }: Place,
  attempt: Pick<Attempt, 'feature' | 'saving'>,
  tried: Tried,
  by?: CreatureId,
): Rolling<Scene> {
  const { verdict } = tried;
  const place = { key, room, adventure: scene.adventures?.get(key) ?? was.adventure };
  if (!attempt.feature) {
    const cause = causeOf({ name: 'Search the room', task: { id: 'search', modifier: 0 } });
    const searched = yield* search(scene, place, { key, room: room.id, cause, by, tried }, verdict);
    const after = yield* countDown(searched, key, SEARCH_COUNT);
    yield* offerTime(after, place, 'search');
    return after;
  }
  const feature =
    featuresOf(place.adventure, room).find(({ id }) => id === attempt.feature) ??
    (yield* refuse('That is no longer in the room.'));
  const rolled = attempt.saving ? feature.save : (feature.task ?? feature.check);
  const occasion = { key, room: room.id, cause: causeOf(feature), by, tried: rolled && tried };
  if (attempt.saving) {
    if (verdict !== 'passed') return yield* applyOutcome(scene, occasion, feature.failure);
    return yield* tell(scene, occasion, `${nameOf(scene, by ?? '') || 'The hero'} escapes it.`);
  }
  const state = stateOf(place.adventure, feature);
  if (!isLive(state)) return yield* tell(scene, occasion, tooLateText(feature, state));
  const after = yield* workOn(scene, place, feature, occasion, verdict);
  yield* offerTime(after, place, feature.task?.id);
  return after;
}
