// A whole adventure, played by the rules that the Table uses. The party takes either way at a fork, fights in every room
// that is not secret, lights what it can, walks into half of the traps, and rests where it can.

import type { Die } from '../../dice/seeded-dice';
import type { Book } from '../book';
import { exitsOf, roomsFrom, waysThrough } from '../map/exits';
import type { Adventure, Feature, FightCommand, Hero, Room } from '../model';
import { living } from '../queries';
import { changeFight, heroOf, isLurking } from '../scene';
import { type Bout, boardOfRoom, partyScene, played, recovered, stage } from '../simulator/bout';
import type { Style } from '../tactics/heroes';

export interface Homecoming {
  won: boolean;
  someoneDied: boolean;
  /** Its fights, as far as the party got. */
  bouts: Bout[];
}

/** A feature that gives a rest or an item, in plain sight and with nothing to roll. */
const isGift = ({ hidden, task, check, needs, when, success }: Feature): boolean =>
  !(hidden ?? task ?? check ?? needs ?? success?.ending) &&
  when !== 'fight' &&
  Boolean(success?.rest ?? success?.treasure?.items.length);

/** Gives the function that plays it afresh each time. Wounds, mana, ailments and potions go from room to room. */
export function expedition(
  book: Book,
  start: readonly Hero[],
  adventure: Adventure,
  die: Die,
  onScreen?: boolean,
  style?: Style,
): () => Homecoming {
  const ways = waysThrough(adventure).map((way) =>
    roomsFrom(
      exitsOf(way).filter(({ secret }) => !secret),
      adventure.rooms[0]?.id ?? '',
    ),
  );
  const adventures = new Map([['', { ...adventure, rooms: adventure.rooms.map((room) => ({ ...room, foes: [] })) }]]);

  function afterFeatures(party: Hero[], room: Room, features: readonly Feature[]): Hero[] {
    let scene = changeFight({ ...partyScene(book, party), adventures }, { rooms: [{ adventure: '', id: room.id }] });
    const heroes = scene.fight.seats;
    for (const { id: feature, kind } of features) {
      const able = living(scene, heroes);
      const id = able[die(able.length) - 1];
      if (!id || (kind === 'trap' && die(2) === 1)) continue;
      const command: FightCommand =
        kind === 'trap'
          ? { on: 'fight', type: 'spring', feature, ids: [id] }
          : { on: 'fight', type: 'put-to', feature, id };
      scene = played(scene, command, die) ?? scene;
    }
    return heroes.map((id) => heroOf(scene, id));
  }

  const stops = adventure.rooms
    .filter(({ id }) => ways.some((way) => way.has(id)))
    .map((room) => {
      const foes = room.foes.filter((foe) => !isLurking(book, adventure, foe));
      const board = onScreen ? boardOfRoom(adventure, room, foes) : undefined;
      const dark = room.dark && !room.features.some(({ success }) => success?.lights);
      const hasTrick = room.features.some(({ hidden, success }) => hidden && success?.delays);
      const fight =
        foes.length > 0 ? stage({ book, party: start, foes, dark, board, style, hasTrick }, die) : undefined;
      return { room, fight, features: room.features.filter((each) => each.kind === 'trap' || isGift(each)) };
    });
  const standing = (party: readonly Hero[]): number => {
    const scene = partyScene(book, party);
    return living(scene, scene.fight.seats).length;
  };

  return () => {
    let party = [...start];
    let someoneDied = false;
    const bouts: Bout[] = [];
    const way = ways[die(ways.length) - 1];
    for (const { room, fight, features } of stops.filter((stop) => way?.has(stop.room.id))) {
      const bout = fight?.(party);
      if (bout) bouts.push(bout);
      if (bout && !bout.won) return { won: false, someoneDied: someoneDied || bout.someoneDied, bouts };
      if (bout) party = recovered(book, bout.party, die);
      if (features.length > 0) party = afterFeatures(party, room, features);
      const left = standing(party);
      if (left === 0) return { won: false, someoneDied: true, bouts };
      someoneDied ||= left < start.length;
    }
    return { won: true, someoneDied, bouts };
  };
}
