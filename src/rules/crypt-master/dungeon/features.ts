// What can be tried in a room, and how each thing stands.

import { exitsFrom, rivalsOf } from '../map/exits';
import type { Adventure, Exit, Feature, FeatureState, Room } from '../model';
import { enemiesStanding, isDead } from '../queries';
import { creatureFor, has, isLurking, openPlaces, type Place, type Scene, treasureId, waitingFoes } from '../scene';
import { nameOfThing, openedByFeatures, thingsIn } from './links';

export const EXIT_NAMES: Record<Exit['kind'], string> = { door: 'door', gap: 'opening', stairs: 'stairs' };

/** It leads to a room that the party passed over at a fork. No key opens it. */
export const isShut = (adventure: Adventure, { from, to }: Exit): boolean =>
  [from, to].some(
    (room) =>
      !has(adventure, 'opened', room) &&
      exitsFrom(adventure, room).some(
        (way) => way.to === room && rivalsOf(adventure, way).some((rival) => has(adventure, 'opened', rival.to)),
      ),
  );

export const isLocked = (adventure: Adventure, exit: Exit): boolean =>
  (exit.locked === true && !has(adventure, 'unlocked', exit.id)) || isShut(adventure, exit);

export const isExitKnown = (adventure: Adventure, exit: Exit): boolean =>
  !exit.secret || has(adventure, 'found', exit.id);

const plainLock = (exit: Exit): Feature => ({
  id: `${exit.id}/lock`,
  name: `The locked ${EXIT_NAMES[exit.kind]}`,
  kind: 'lock',
  task: { id: 'lock', modifier: 0 },
  success: { opens: [exit.id] },
});

/** A room's own features, then a lock for each locked exit that nothing else opens, then its own treasure. */
export function featuresOf(adventure: Adventure, room: Room): Feature[] {
  const { features, treasure } = room;
  const locks = exitsFrom(adventure, room.id).filter(
    (exit) => exit.locked && isExitKnown(adventure, exit) && !openedByFeatures(adventure.rooms).has(exit.id),
  );
  const id = treasureId(room);
  const loose: Feature = { id, name: 'Treasure', kind: 'chest', hidden: 'search', when: 'calm', success: { treasure } };
  return [...features, ...locks.map(plainLock), ...(treasure ? [loose] : [])];
}

export function stateOf(adventure: Adventure, { id, kind, success }: Feature): FeatureState {
  const ended = (['done', 'failed', 'closed'] as const).find((state) => has(adventure, state, id));
  if (ended) return ended;
  // A lock on a door that has been opened some other way.
  if (kind === 'lock' && success?.opens?.length && success.opens.every((exit) => has(adventure, 'unlocked', exit)))
    return 'closed';
  return has(adventure, 'missed', id) ? 'missed' : 'untouched';
}

/** Whether it can still be tried, or sprung. */
export const isLive = (state: FeatureState): boolean => state === 'untouched' || state === 'missed';

export const isFound = (adventure: Adventure, { id, hidden }: Feature): boolean =>
  !hidden || has(adventure, 'found', id) || has(adventure, 'done', id);

export function isDefeated(scene: Scene, { key, adventure }: Omit<Place, 'room'>, foe: string): boolean {
  const id = creatureFor(scene, key, foe);
  return id ? isDead(scene, id) : has(adventure, 'gone', foe);
}

/** Those in the fight, and those that the party has broken off from. */
export function foesFacing(scene: Scene, place: Place): number {
  const waiting = waitingFoes(scene, place).filter((foe) => !isLurking(scene.book, place.adventure, foe));
  const isOpen = openPlaces(scene).some(({ key, room }) => key === place.key && room.id === place.room.id);
  return waiting.length + (isOpen ? enemiesStanding(scene) : 0);
}

/** What a feature waits for before it can be tried, in words to follow its name. Empty when its time has come. */
export function waitsFor(scene: Scene, place: Place, { when, needs = [] }: Feature): string {
  const { adventure, room } = place;
  const unmet = needs.filter((id) => !has(adventure, 'done', id) && !isDefeated(scene, place, id));
  const [lacking] = unmet.flatMap((id) => thingsIn(adventure.rooms).get(id) ?? []);
  if (lacking) return `after ${nameOfThing(lacking)}`;
  if (!when) return '';
  const foes = foesFacing(scene, place);
  if (when === 'calm' && foes > 0) return 'once no foe stands';
  if (when === 'last-foe' && foes !== 1) return 'when one foe is left';
  if (when === 'fight' && foes === 0) return 'during a fight';
  // Wandering foes do not bring back what belonged to the room's own fight.
  const isOver = room.foes.length > 0 && room.foes.every(({ id }) => isDefeated(scene, place, id));
  return when !== 'calm' && isOver ? 'only against the room’s own foes' : '';
}

/** The unsprung trap, if any, that guards an exit or a feature. */
export const trapOn = (adventure: Adventure, id: string): Feature | undefined =>
  adventure.rooms
    .flatMap(({ features }) => features)
    .find((each) => each.kind === 'trap' && each.guards === id && isLive(stateOf(adventure, each)));

/** The unsprung traps that guard a feature, or what it opens. */
export const trapsOn = (adventure: Adventure, { id, success }: Feature): Feature[] =>
  [id, ...(success?.opens ?? [])].flatMap((each) => trapOn(adventure, each) ?? []);
