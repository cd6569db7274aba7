// Features name other parts of their adventure by id. This is the one list of the ways that they do.

import { memoized } from '../../parts';
import { exitsOf } from '../map/exits';
import type { Adventure, Feature, Room, RoomFoe } from '../model/adventure';

/** The lists of ids in an outcome, each with its verb. */
export const OUTCOME_LINKS = {
  reveals: 'reveals',
  opens: 'opens',
  closes: 'rules out',
  yields: 'wins the surrender of',
  delays: 'costs a turn to',
} as const;
export const OUTCOME_LISTS = Object.keys(OUTCOME_LINKS) as (keyof typeof OUTCOME_LINKS)[];

export interface Link {
  from: string;
  verb: string;
  to: string;
}

export function linksOf({ id: from, guards, needs, success, failure }: Feature): Link[] {
  const links = (verb: string, ids: string | readonly string[] = []): Link[] =>
    [ids].flat().map((to) => ({ from, verb, to }));
  return [
    ...links('guards', guards),
    ...links('waits for', needs),
    ...[success, failure].flatMap((outcome = {}) => [
      ...OUTCOME_LISTS.flatMap((list) => links(OUTCOME_LINKS[list], outcome[list])),
      ...links('brings the ending', outcome.ending),
    ]),
  ];
}

export const linksIn = ({ rooms }: Adventure): Link[] => rooms.flatMap(({ features }) => features.flatMap(linksOf));

export const idsIn = (adventure: Adventure): string[] =>
  [
    ...adventure.rooms.flatMap((room) => [room, ...room.foes, ...room.features]),
    ...exitsOf(adventure),
    ...(adventure.endings ?? []),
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
