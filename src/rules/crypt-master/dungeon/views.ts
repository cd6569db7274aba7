// The GM's view and the players' are made the same way, field by field, so nothing reaches the players by default.

import { beyond, endOf, exitsFrom, hintOf, rivalsOf } from '../map/exits';
import { type Adventure, type Feature, type Room, type RoomFoe, roomNumber } from '../model';
import type { DungeonView, ExitView, FeatureView, FoeView, RoomView } from '../model/dungeon-view';
import type { Place, Scene } from '../scene';
import { creatureFor, foeAt, foesOf, has, isDark, isLurking, placeNow, roomName } from '../scene';
import { trapWarning } from './descriptions';
import { countLeft, countText, runningCountdowns, taleOf } from './endings';
import { featuresOf, isDefeated, isExitKnown, isFound, isLive, isLocked, isShut, stateOf, waitsFor } from './features';
import { withoutGmView } from './without-gm';

/**
 * Gives marks such as `g2` for Goblin 2, in lower case because `G2` is a square. Unlike foes take unlike letters: from
 * the name's last word, or else any that is free.
 */
function tagger(): (name: string) => string {
  const letters = new Map<string, string>();
  return (name) => {
    const [, kind = '', number = ''] = /^(.*?) ?(\d*)$/s.exec(name) ?? [];
    const choices = [...`${kind.split(' ').at(-1)}ABCDEFGHIJKLMNOPQRSTUVWXYZ`.toUpperCase()];
    const letter = letters.get(kind) ?? choices.find((each) => ![...letters.values()].includes(each)) ?? '?';
    letters.set(kind, letter);
    return number ? letter.toLowerCase() + number : letter;
  };
}

/** Foes that are not on the Table are numbered as opening their room would number them: the hidden last. */
function foeViews(scene: Scene, place: Place): [RoomFoe, FoeView][] {
  const { key, adventure, room } = place;
  const lurks = (foe: RoomFoe): boolean => isLurking(scene.book, adventure, foe);
  const tagOf = tagger();
  const left = foesOf(adventure, room).filter(({ id }) => !isDefeated(scene, place, id));
  return left
    .toSorted((a, b) => Number(lurks(a)) - Number(lurks(b)))
    .map((foe, index, all) => {
      const creature = foeAt(scene, creatureFor(scene, key, foe.id) ?? '');
      const number = all.slice(0, index + 1).filter(({ kind }) => kind.name === foe.kind.name).length;
      const name = creature?.name ?? foe.name ?? `${foe.kind.name} ${number}`;
      const { kindId, kind, boss, at } = foe;
      const hidden = (creature ? creature.lurking : lurks(foe)) || undefined;
      return [foe, { name, tag: tagOf(name), kindId, type: kind.type, picture: kind.picture, boss, at, hidden }];
    });
}

const countdownViews = (scene: Scene, key: string, adventure: Adventure): DungeonView['countdowns'] =>
  runningCountdowns(scene, key).map((each) => {
    const { name, counts, from } = each;
    return { name, counts, from, left: countLeft(adventure, each) };
  });

function featureView(scene: Scene, place: Place, feature: Feature): FeatureView {
  const { id, name, kind, at, task, check, success, failure } = feature;
  const { adventure } = place;
  const state = stateOf(adventure, feature);
  const waits = (isLive(state) && waitsFor(scene, place, feature)) || undefined;
  // A chest is in plain sight while it must wait, but a choice that has not come up would give the story away.
  const isUnmet = waits !== undefined && (at === undefined || kind === 'choice' || feature.needs !== undefined);
  const isOffered = has(adventure, 'found', id) || (adventure.run?.withoutGm && state !== 'closed');
  const hidden = !isFound(adventure, feature) || isUnmet || (kind === 'choice' && !at && !isOffered) || undefined;
  const countdowns = countdownViews(scene, place.key, adventure);
  const [cost, failing] = [countText(countdowns, success), countText(countdowns, failure)];
  const costs = [cost && `Costs ${cost}.`, failing && `A failure costs ${failing}.`];
  const stakes = [trapWarning(place, feature), feature.stakes, ...costs].filter(Boolean).join(' ') || undefined;
  const brings = adventure.run?.withoutGm ? (success?.ending ? 'ending' : success?.rest && 'rest') : undefined;
  return { id, name, kind, at, state, task, check, waits, stakes, brings, hidden };
}

function exitViews(adventure: Adventure, room: Room, isKnown: (room: string) => boolean): ExitView[] {
  return exitsFrom(adventure, room.id).map((exit) => {
    const other = beyond(exit, room.id);
    const choice = exit.from === room.id && rivalsOf(adventure, exit).length > 0 ? ' The other way will shut.' : '';
    const ahead = isShut(adventure, exit)
      ? 'It shut when you chose the other way.'
      : `${hintOf(exit, room.id) ?? ''}${choice}`;
    const hint = has(adventure, 'opened', other) ? '' : ahead;
    return {
      id: exit.id,
      kind: exit.kind,
      ...endOf(adventure, exit, room),
      to: isKnown(other) ? roomNumber(adventure, other) : undefined,
      hint: `${trapWarning({ key: '', adventure, room }, exit)} ${hint}`.trim() || undefined,
      locked: isLocked(adventure, exit) || undefined,
      secret: exit.secret,
      hidden: !isExitKnown(adventure, exit) || undefined,
    };
  });
}

const outline = (adventure: Adventure, room: Room): RoomView => ({
  number: roomNumber(adventure, room.id),
  name: '',
  layout: room.layout,
  foes: [],
  features: [],
  exits: [],
});

const roomView = (scene: Scene, place: Place, isKnown: (room: string) => boolean): RoomView => ({
  ...outline(place.adventure, place.room),
  name: roomName(place.adventure, place.room),
  opened: has(place.adventure, 'opened', place.room.id) || undefined,
  searched: has(place.adventure, 'searched', place.room.id) || undefined,
  missed: has(place.adventure, 'missed', place.room.id) || undefined,
  dark: isDark(place.adventure, place.room),
  foes: foeViews(scene, place).map(([, view]) => view),
  features: featuresOf(place.adventure, place.room).map((feature) => featureView(scene, place, feature)),
  exits: exitViews(place.adventure, place.room, isKnown),
});

/** Everything, with what the players do not know marked `hidden`. */
export const gmRooms = (scene: Scene, key: string, adventure: Adventure): RoomView[] =>
  adventure.rooms.map((room) => roomView(scene, { key, adventure, room }, () => true));

const known = <Thing extends { hidden?: boolean }>(things: readonly Thing[]): Thing[] =>
  things.filter(({ hidden }) => !hidden);

const withoutSecrets = (room: RoomView): RoomView => ({
  ...room,
  foes: known(room.foes),
  features: known(room.features),
  exits: known(room.exits),
});

/** Every room as the heroes would find it, with no foes: what is printed to play on. */
export const emptyRooms = (scene: Scene, adventure: Adventure): RoomView[] =>
  gmRooms(scene, '', { ...adventure, run: undefined }).map((room) => ({ ...withoutSecrets(room), foes: [] }));

function playersRoom(scene: Scene, place: Place): RoomView[] {
  const { adventure, room } = place;
  const isOpened = (id: string): boolean => has(adventure, 'opened', id);
  if (isOpened(room.id)) return [withoutSecrets(roomView(scene, place, isOpened))];
  const foes = foeViews(scene, place).flatMap(([{ id }, view]) => (has(adventure, 'seen', id) ? view : []));
  return has(adventure, 'seen', room.id) ? [{ ...outline(adventure, room), foes: known(foes) }] : [];
}

/** A room's text and what has come of its features, in the order in which they happened. A fight's own go with it. */
function storyOf(scene: Scene, place: Place): string[] {
  const { adventure, room } = place;
  const order = adventure.run?.told ?? [];
  const told = featuresOf(adventure, room).flatMap((feature) => {
    const { id, kind, success, failure } = feature;
    const state = stateOf(adventure, feature);
    const text = state === 'done' ? success?.text : state === 'failed' && kind !== 'trap' ? failure?.text : undefined;
    const isOfFight = feature.when === 'fight' || (feature.when === 'last-foe' && state === 'failed');
    return text ? { at: order.indexOf(id), text, isOfFight } : [];
  });
  const isOver = (foe: RoomFoe): boolean => isDefeated(scene, place, foe.id) || isLurking(scene.book, adventure, foe);
  // The first text names the foes, so it is untrue for a party that comes back to those that are left.
  const isOutdated = room.afterFight && room.foes.some(({ id }) => has(adventure, 'gone', id));
  const passage =
    room.afterFight && room.foes.every(isOver) && room.foes.some(({ id }) => isDefeated(scene, place, id))
      ? { at: order.includes(room.id) ? order.indexOf(room.id) : order.length, text: room.afterFight }
      : { at: -2, text: isOutdated ? '' : room.readAloud };
  return [passage, ...told.filter(({ isOfFight }) => !isOfFight || passage.text === room.readAloud)]
    .sort((a, b) => a.at - b.at)
    .flatMap(({ text }) => text || []);
}

/** All that the players know of an adventure. Their phones, their map and their print-out show this and nothing else. */
export function playersView(scene: Scene, key: string, adventure: Adventure): DungeonView {
  const { name, readAloud, goal, rooms, run: { eye, ending } = {} } = adventure;
  const now = placeNow(scene);
  const room = now?.key === key ? now.room : undefined;
  const latest = scene.fight.chronicle?.at(-1);
  const walls = (each: Room): RoomView => ({
    ...outline(adventure, each),
    exits: exitViews(adventure, each, () => true).map((exit) => ({ ...exit, hint: undefined })),
  });
  return {
    name,
    opening: readAloud,
    goal,
    look: adventure.look,
    countdowns: countdownViews(scene, key, adventure),
    rooms: rooms.flatMap((each) => playersRoom(scene, { key, adventure, room: each })),
    here: room && {
      id: room.id,
      number: roomNumber(adventure, room.id),
      story: storyOf(scene, { key, adventure, room }),
      search: room.search ?? 0,
    },
    eye: eye ? { hero: eye, rooms: rooms.map(walls) } : undefined,
    withoutGm: room && adventure.run?.withoutGm ? withoutGmView(scene, { key, adventure, room }) : undefined,
    // An adventure that ended before format 4 is not in the chronicle.
    ending: ending && { ...ending, tale: latest?.adventure === key ? latest : taleOf(scene, key, adventure, ending) },
  };
}

/** The players' view of the adventure in play, on any phone. */
export function dungeonInPlay(scene: Scene): DungeonView | undefined {
  if (scene.host) return scene.fight.dungeon;
  const place = placeNow(scene);
  return place && playersView(scene, place.key, place.adventure);
}

export const roomHere = (view: DungeonView | undefined): RoomView | undefined =>
  view?.rooms.find(({ number }) => number === view.here?.number);
