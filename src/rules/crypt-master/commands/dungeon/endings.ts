import { type Rolling, refuse } from '../../../dice/rolling';
import { report, say } from '../../../results/telling';
import { endingsOf, taleOf } from '../../dungeon/endings';
import { type Impact, MOST_TALES } from '../../model';
import { hasFallen, hasFight, leaderOf } from '../../queries';
import { changeRun, type Place, placeNow } from '../../scene/runs';
import { changeFight, foeAt, guestAt, lurkerIds, type Scene, without } from '../../scene/scene';
import { fightersOf } from '../../turn/order';
import { endTableFight } from '../fight/end-fight';
import { deliverToEach } from '../impacts/deliver';

export function* requirePlace(scene: Scene): Rolling<Place> {
  return placeNow(scene) ?? (yield* refuse('No room is open.'));
}

/** What is hidden in a room stays there. */
export const outOfRoom = (scene: Scene): Scene =>
  changeFight(
    without(
      scene,
      lurkerIds(scene).filter((id) => foeAt(scene, id)?.from),
    ),
    { rooms: undefined, dark: undefined },
  );

/** With no `id`, it is the first ending that fits how the party stands. A fight that is still open is paid first. */
export function* endAdventure(start: Scene, id?: string): Rolling<Scene> {
  const { key, adventure } = yield* requirePlace(start);
  if (adventure.run?.ending) yield* refuse(`${adventure.name} has already ended.`);
  const ending =
    endingsOf(adventure).find((each) => (id ? each.id === id : Boolean(each.lost) === hasFallen(start))) ??
    (yield* refuse('That ending is no longer in the adventure.'));
  if (ending.text) yield* say(ending.text);
  let scene = changeRun(hasFight(start) ? yield* endTableFight(start) : start, key, { ending });
  // Hirelings are named before they leave. A GM who opens a room after the ending, and ends it again, rewrites its tale.
  const tale = taleOf(scene, key, scene.adventures?.get(key) ?? adventure, ending);
  const { chronicle = [], quest } = scene.fight;
  const earlier = !quest && chronicle.at(-1)?.adventure === key ? chronicle.slice(0, -1) : chronicle;
  scene = changeFight(scene, { chronicle: [...earlier, tale].slice(-MOST_TALES), inTown: undefined });
  const impact: Impact = { name: ending.name, origin: 'table', marks: [{ do: 'story', text: ending.text }] };
  const leaders = [
    ...new Set(fightersOf(scene).flatMap((each) => (guestAt(scene, each) ? [] : leaderOf(scene, each)))),
  ];
  const linked = leaders.filter((each) => start.remote.has(each));
  scene = yield* deliverToEach(scene, linked, impact);
  scene = yield* deliverToEach(scene, leaders, { ...impact, marks: [{ do: 'quest-over' }] });
  yield* report({
    what: `End ${adventure.name}`,
    headline: ending.name,
    total: undefined,
    offers: undefined,
    tone: ending.lost ? 'bad' : 'good',
    moment: ending.lost ? undefined : 'triumph',
  });
  return changeFight(scene, { dark: undefined, quest: undefined });
}

/** Takes the adventure off the Table. Its run is kept. */
export function* putAway(scene: Scene): Rolling<Scene> {
  const { key, adventure, room } = yield* requirePlace(scene);
  yield* report({ what: `Put away ${adventure.name}`, headline: `${adventure.name} is put away` });
  if (hasFight(scene)) yield* refuse('End the fight first.');
  return outOfRoom(changeRun(scene, key, { at: room.id }));
}
