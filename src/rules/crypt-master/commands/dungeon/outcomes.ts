// What a feature does once it is known how the attempt went.

import { counted } from '../../../basics';
import { type Rolling, refuse } from '../../../dice/rolling';
import { toneHeading, totalHeading } from '../../../results/event-words';
import { aside, asPart, eventsSoFar, headWith, report, say, sayFirst } from '../../../results/telling';
import { type Count, endingsOf, runningCountdowns, taleOf } from '../../dungeon/endings';
import { boardFor } from '../../dungeon/room-board';
import { cheapest, distance } from '../../map/squares';
import type { Cause, CreatureId, Entrant, Impact, Mark, Outcome, RoomFoe, Treasure, Tried } from '../../model';
import { ELSEWHERE, MOST_COMBATANTS, MOST_TALES, PROSE_LENGTH } from '../../model';
import { hasFallen, hasFight, isDead, leaderOf, living, statOf } from '../../queries';
import { carrierFor, dealtOut, hoardOf, sharersOf } from '../../queries/spoils';
import type { Place, Scene } from '../../scene';
import { changeRun, creatureFor, isLurking, note, placeNow, withDarkness } from '../../scene';
import { change, changeFight, foeAt, guestAt, isInFight, lurkerIds, nameOf, without } from '../../scene/scene';
import { fightersOf } from '../../turn/order';
import { passTurn } from '../../turn/pass';
import { foesText } from '../../wording/room-text';
import { rout } from '../fight/combatants';
import { endTableFight, pay } from '../fight/end-fight';
import { placeFoes, reveal } from '../fight/foes';
import { placesLeft } from '../fight/joining';
import { deliverToEach } from '../impacts/deliver';
import { runSteps } from '../powers/steps';

export function* requirePlace(scene: Scene): Rolling<Place> {
  return placeNow(scene) ?? (yield* refuse('No room is open.'));
}

const roomLurkers = (scene: Scene): string[] => lurkerIds(scene).filter((id) => foeAt(scene, id)?.from);

/** What is hidden in a room stays there. */
export const outOfRoom = (scene: Scene): Scene =>
  changeFight(without(scene, roomLurkers(scene)), { rooms: undefined, dark: undefined });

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
  const heroes = fightersOf(scene).filter((each) => !guestAt(scene, each));
  const leaders = [...new Set(heroes.map((each) => leaderOf(scene, each)))];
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

/** The adventure and room that it happens in, what brought it about, and who tried. */
export interface Occasion {
  key: string;
  room: string;
  cause: Cause;
  by?: CreatureId;
  /** How their roll went, if they made one. */
  tried?: Tried;
}

export const livingParty = (scene: Scene): string[] => living(scene, fightersOf(scene));

export const markAll = (scene: Scene, ids: readonly string[], cause: Cause, mark: Mark): Rolling<Scene> =>
  deliverToEach(scene, ids, { ...cause, marks: [mark] });

/** The story is the result on this phone, and goes to the linked phone of whoever tried. */
export function* tell(scene: Scene, { cause, by = '', tried }: Occasion, text: string): Rolling<Scene> {
  yield* say(text);
  const story: Mark = { do: 'story', tried, text: [...text].slice(0, PROSE_LENGTH).join('') };
  return yield* markAll(scene, scene.remote.has(by) ? [by] : [], cause, story);
}

const onTable = (scene: Scene, key: string, foes: readonly string[] = []): CreatureId[] =>
  foes.flatMap((foe) => creatureFor(scene, key, foe) ?? []).filter((id) => !isDead(scene, id));

/** Features, exits and foes become known. A foe that is on the Table joins the fight. */
export function* uncover(start: Scene, key: string, ids: readonly string[] = []): Rolling<Scene> {
  let scene = note(start, key, 'found', ids);
  for (const id of onTable(start, key, ids).filter((each) => foeAt(start, each)?.lurking)) {
    yield* say(`${nameOf(scene, id)} joins the fight.`);
    scene = yield* asPart(reveal(scene, id));
  }
  return scene;
}

/** Gold and EXP are shared. An item goes to the hero whom it suits, or else to whoever tried. */
function* takeTreasure(scene: Scene, { cause, by = '' }: Occasion, { gold, exp, items }: Treasure): Rolling<Scene> {
  const sharers = sharersOf(scene);
  const finder = sharers.find((id) => carrierFor(scene, id) === by && !isDead(scene, by));
  const dealt = dealtOut(scene, items, sharers, finder);
  return yield* pay(scene, { slain: [], hoards: [hoardOf(cause.name, gold)], exp, items: dealt, sharers }, cause);
}

function* changeFoes(start: Scene, { key, by = '' }: Occasion, outcome: Outcome): Rolling<Scene> {
  const { reveals, yields = [], delays, first } = outcome;
  let scene = yield* uncover(start, key, reveals);
  for (const id of onTable(scene, key, delays)) {
    yield* say(`${nameOf(scene, id)} will miss the next turn.`);
    scene = change(scene, id, { delayed: true });
  }
  for (const id of onTable(scene, key, yields).filter((each) => isInFight(scene, each)))
    scene = yield* asPart(rout(scene, id, 'yield'));
  const absent = yields.filter((foe) => !creatureFor(scene, key, foe));
  scene = note(scene, key, 'gone', absent);
  const striker = first === 'foe' ? onTable(scene, key, reveals)[0] : first && by;
  if (!striker || !isInFight(scene, striker) || isDead(scene, striker)) return scene;
  yield* say(`${nameOf(scene, striker)} strikes first.`);
  return yield* asPart(passTurn(scene, striker));
}

/** Puts some of a room's foes on the Table, as the party left them. Those for whom the fight has no place wait. */
export function* bringFoes(start: Scene, { key, adventure }: Place, foes: readonly RoomFoe[]): Rolling<Scene> {
  const places = placesLeft(start);
  const extra = foes.length - places;
  if (extra > 0) yield* aside(`A fight holds ${MOST_COMBATANTS}, so ${counted(extra, 'foe')} must wait for the next.`);
  const arrivals = foes.slice(0, places).map((foe) => ({
    ...foe,
    lurking: isLurking(start.book, adventure, foe),
    from: { adventure: key, id: foe.id },
  }));
  let scene = yield* placeFoes(start, arrivals);
  for (const { id: foe, damage, ...was } of adventure.run?.left ?? []) {
    const id = creatureFor(scene, key, foe);
    // Its hit points may have been edited since.
    if (id && !start.creatures.has(id))
      scene = change(scene, id, { ...was, damage: Math.min(damage, statOf(scene, id, 'HP') - 1) });
  }
  return scene;
}

/** They come in by the known exit that is furthest from where the party did, and belong to this room from then on. */
function* bringWanderers(start: Scene, wanderers: readonly Entrant[]): Rolling<Scene> {
  const place = yield* requirePlace(start);
  const { key, adventure, room } = place;
  const [earlier, { exits = [], entrance }] = [adventure.run?.wandering ?? [], start.fight.board ?? boardFor(place)];
  const at = room.layout && cheapest(exits, (each) => -distance(each, entrance));
  const foes = wanderers.map((foe, nth) => ({ ...foe, id: `wandering/${earlier.length + nth}`, at }));
  const wandering = [...earlier, ...foes.map((foe) => ({ room: room.id, foe }))];
  yield* report({ tone: 'bad' });
  yield* say(`${foesText(foes)} ${foes.length > 1 ? 'come' : 'comes'} in.`);
  return yield* bringFoes(changeRun(start, key, { wandering }), place, foes);
}

/** Takes a cost off the countdowns, and brings about the outcome of each that runs out. */
export function* countDown(start: Scene, key: string, cost: Count): Rolling<Scene> {
  let scene = start;
  for (const { id, name, counts, from, outcome } of runningCountdowns(start, key).filter((each) => cost[each.counts])) {
    const { counted, at = '', ending } = scene.adventures?.get(key)?.run ?? {};
    const gone = Math.min(from, (counted?.[id] ?? 0) + (cost[counts] ?? 0));
    if (ending) break;
    scene = changeRun(scene, key, { counted: { ...counted, [id]: counts === 'noise' ? gone % from : gone } });
    if (gone < from) continue;
    const occasion: Occasion = { key, room: at, cause: { name, origin: 'table', topic: 'rule/countdowns' } };
    const text = outcome.text ?? `${name} has run out.`;
    yield* sayFirst(text);
    yield* report({ total: counts === 'noise' ? 'You are heard' : 'Time is up' });
    // Its own noise and time are not counted, or it could set itself off for ever.
    const rest = { ...outcome, text: undefined, noise: 0, time: 0, everyone: true };
    scene = yield* applyOutcome(scene, occasion, rest);
  }
  return scene;
}

export function* applyOutcome(start: Scene, occasion: Occasion, outcome: Outcome = {}): Rolling<Scene> {
  const { key, room, cause, by } = occasion;
  const { text, steps = [], everyone, treasure, rest, lights, opens = [], closes = [], wanderers, ending } = outcome;
  let scene = text ? yield* tell(start, occasion, text) : start;
  scene = note(note(scene, key, 'unlocked', opens), key, 'closed', closes);
  if (lights) scene = withDarkness(note(scene, key, 'lit', [room]));
  const party = livingParty(scene).length > 0 ? livingParty(scene) : [ELSEWHERE];
  if (steps.length > 0) {
    scene = yield* runSteps(scene, steps, { ...cause, targets: everyone ? party : [by ?? ELSEWHERE] });
    yield* headWith(totalHeading);
    if (toneHeading(yield* eventsSoFar()).tone === 'bad') yield* report({ tone: 'bad' });
  }
  if (rest) scene = yield* markAll(scene, party, cause, { do: 'rest', heal: rest.heal });
  if (treasure) scene = yield* takeTreasure(scene, occasion, treasure);
  scene = yield* changeFoes(scene, occasion, outcome);
  if (ending) return yield* endAdventure(scene, ending);
  return yield* countDown(wanderers?.length ? yield* bringWanderers(scene, wanderers) : scene, key, outcome);
}
