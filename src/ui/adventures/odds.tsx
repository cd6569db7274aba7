import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Job } from '../../app/adventures/danger-worker';
import { dangerFault, dangers, keyFor, stopWeighing, weigh } from '../../app/adventures/dangers';
import type { Room } from '../../rules/crypt-master/model/adventure';
import type { Hero } from '../../rules/crypt-master/model/creature';
import { MOST_COMBATANTS } from '../../rules/crypt-master/model/vocabulary';
import { bandOf } from '../../rules/crypt-master/simulator/bands';
import type { Danger } from '../../rules/crypt-master/simulator/danger';
import { FOE_TACTICS } from '../../rules/crypt-master/tactics/foes';
import { HERO_TACTICS } from '../../rules/crypt-master/tactics/heroes';
import { clamp } from '../../rules/parts';
import { grouped, listed, percent } from '../../rules/wording';
import { book, scene } from '../phone';

/** Rooms that are only listed get a rougher estimate, to spare the battery. */
const LISTED_FIGHTS = 400;

/** Keeps the worker on these rooms for as long as they are on screen. Gives what is known of each so far. */
export function useDangers(
  party: readonly Hero[],
  rooms: readonly Room[],
  shown?: Room,
): (room: Room) => Danger | null | undefined {
  const jobs = new Map<Room, Job>();
  for (const room of rooms.filter(({ foes }) => foes.length > 0)) {
    const matchup = {
      book: book.value,
      party,
      dark: room.dark,
      foes: room.foes.map(({ id: _, at: __, ...foe }) => foe),
    };
    jobs.set(room, { key: keyFor(matchup), matchup, fights: room === shown ? Infinity : LISTED_FIGHTS });
  }
  const wanted = [...jobs.values()].sort((a, b) => Number(b.fights > a.fights) - Number(a.fights > b.fights));
  useEffect(() => weigh(wanted), [wanted.map(({ key, fights }) => `${key} ${fights}`).join()]);
  useEffect(() => stopWeighing, []);
  return (room) => dangers.value.get(jobs.get(room)?.key ?? '');
}

/** Fights that all went one way do not make a certainty. */
const estimate = (chance: number): string => percent(clamp(chance, 0.001, 0.999));

export function Odds({ danger, full }: { danger?: Danger | null; full?: boolean }): VNode {
  if (!danger) {
    const waiting = dangerFault.value
      ? 'The odds could not be worked out. Reload to try again.'
      : 'Playing this fight out…';
    return (
      <div class={full ? 'odds full' : 'odds'}>
        <small>{danger === null ? `Too many for one fight, which holds ${MOST_COMBATANTS}.` : waiting}</small>
      </div>
    );
  }
  const { wins, death, damage, rounds, fights, margin } = danger;
  const band = bandOf(danger);
  return (
    <div
      class={full ? 'odds full' : 'odds'}
      data-band={band}
      style={{ '--wins': wins, '--unharmed': Math.min(wins, 1 - death) }}
    >
      <p class="row">
        <b class="grow">Party wins {percent(wins)}</b> <span class="tag">{band}</span>
      </p>
      <span class="odds-bar" />
      <small>
        Someone dies {estimate(death)} · {damage.toFixed(1)} damage to the party
      </small>
      {full && (
        <small>
          {rounds.toFixed(1)} rounds · ±{Math.ceil(margin * 100)} points after {grouped(fights)} fights
        </small>
      )}
    </div>
  );
}

export function Assumptions({ party, sample }: { party: readonly Hero[]; sample: boolean }): VNode {
  const names = listed(party.map(({ name }) => name));
  const { guests } = scene.value.fight;
  return (
    <small>
      <b>The odds</b> come from playing each fight many times with{' '}
      {sample
        ? `a sample party of new heroes (${names}), as no living hero is on this phone or linked to it`
        : `${names}, with the hit points and mana that they have now`}
      . {guests.length > 0 && `Not counted, having no sheet here: ${listed(guests.map(({ name }) => name))}. `}
      {HERO_TACTICS} {FOE_TACTICS} Everyone is in sight and in reach, and an area spell catches one. Traps are not
      counted.
    </small>
  );
}
