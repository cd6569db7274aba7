import { useEffect } from 'preact/hooks';
import type { Job } from '../../../app/adventures/danger-worker';
import { dangerAt, keyFor, stopWeighing, weigh } from '../../../app/adventures/dangers';
import type { Adventure, Hero, Room } from '../../../rules/crypt-master/model';
import { prefersScreen } from '../../../rules/crypt-master/scene';
import { boardOfRoom } from '../../../rules/crypt-master/simulator/bout';
import type { Danger } from '../../../rules/crypt-master/simulator/danger';
import { book, scene } from '../../phone';

/** Rooms that are only listed get a rougher estimate, to spare the battery. */
const LISTED_FIGHTS = 400;

/** Keeps the worker on these rooms for as long as they are on screen. Gives what is known of each so far. */
export function useDangers(
  party: readonly Hero[],
  adventure: Adventure,
  rooms: readonly Room[],
  shown?: Room,
): (room: Room) => Danger | null | undefined {
  const jobs = new Map<Room, Job>();
  for (const room of rooms.filter(({ foes }) => foes.length > 0)) {
    const matchup = {
      book: book.value,
      party,
      dark: room.dark,
      board: prefersScreen(scene.value) ? boardOfRoom(adventure, room, room.foes) : undefined,
      foes: room.foes.map(({ id: _, at: __, ...foe }) => foe),
    };
    jobs.set(room, { key: keyFor(matchup), matchup, fights: room === shown ? Infinity : LISTED_FIGHTS });
  }
  const wanted = [...jobs.values()].sort((a, b) => Number(b.fights > a.fights) - Number(a.fights > b.fights));
  useEffect(() => weigh(wanted), [wanted.map(({ key, fights }) => `${key} ${fights}`).join()]);
  useEffect(() => stopWeighing, []);
  return (room) => dangerAt(jobs.get(room)?.key ?? '').value;
}
