// Features and countdowns name other parts of their adventure by id. This is the one list of the ways that they do.

import { memoized } from '../../basics';
import { exitsOf } from '../map/exits';
import type { Adventure, Countdown, Feature, Outcome, Room, RoomFoe } from '../model';

/** Each field that holds an id, or a list of them. */
export const VERBS = {
  guards: 'guards',
  needs: 'waits for',
  after: 'starts after',
  until: 'stops after',
  reveals: 'reveals',
  opens: 'opens',
  closes: 'rules out',
  yields: 'wins the surrender of',
  delays: 'costs a turn to',
  ending: 'brings the ending',
} as const;

export interface Link {
  from: string;
  verb: string;
  to: string;
}

/** `change` gives each id's replacement, or nothing to drop it. */
export function relinked<Part extends Feature | Countdown | Outcome>(
  part: Part,
  change: (to: string, verb: string) => string | undefined,
): Part {
  const fields = Object.entries(part).map(([key, value]) => {
    if (value && ['success', 'failure', 'outcome'].includes(key)) return [key, relinked(value as Outcome, change)];
    if (!value || !(key in VERBS)) return [key, value];
    const kept = [value as string | string[]]
      .flat()
      .flatMap((to) => change(to, VERBS[key as keyof typeof VERBS]) ?? []);
    return [key, Array.isArray(value) && kept.length > 0 ? kept : kept[0]];
  });
  return Object.fromEntries(fields);
}

export function linksOf(part: Feature | Countdown): Link[] {
  const links: Link[] = [];
  relinked(part, (to, verb) => void links.push({ from: part.id, verb, to }));
  return links;
}

export const linksIn = ({ rooms, countdowns = [] }: Adventure): Link[] =>
  [...rooms.flatMap(({ features }) => features), ...countdowns].flatMap(linksOf);

export const idsIn = (adventure: Adventure): string[] =>
  [
    ...adventure.rooms.flatMap((room) => [room, ...room.foes, ...room.features]),
    ...exitsOf(adventure),
    ...(adventure.endings ?? []),
    ...(adventure.countdowns ?? []),
  ].map(({ id }) => id);

/** Every feature and foe, by its id. */
export const thingsIn = memoized(
  (rooms: readonly Room[]): ReadonlyMap<string, Feature | RoomFoe> =>
    new Map(rooms.flatMap(({ features, foes }) => [...features, ...foes]).map((thing) => [thing.id, thing])),
);

export const nameOfThing = (thing: Feature | RoomFoe): string =>
  'kindId' in thing ? (thing.name ?? thing.kind.name) : thing.name;

/** The exits that some feature's success opens. */
export const openedByFeatures = memoized(
  (rooms: readonly Room[]): ReadonlySet<string> =>
    new Set(rooms.flatMap(({ features }) => features.flatMap(({ success }) => success?.opens ?? []))),
);
