// Plays fights off the main thread. The page imports this file for its address.

import type { Difficulty } from '../../rules/crypt-master/simulator/balance';
import type { Matchup } from '../../rules/crypt-master/simulator/bout';
import { type Danger, estimates } from '../../rules/crypt-master/simulator/danger';
import { type Filled, fill } from '../../rules/crypt-master/simulator/fill';
import { serveAt } from './workers';

export const WORKER_URL = import.meta.url;

export interface Job {
  key: string;
  matchup: Matchup;
  /** Enough, unless it settles sooner. */
  fights: number;
}

export interface Progress {
  key: string;
  /** Missing if this fight cannot be played. */
  danger?: Danger;
}

export interface FillJob {
  matchup: Matchup;
  band: Difficulty;
  seed: number;
}

const runs = new Map<string, { more: Generator<Danger, void>; fights: number }>();
const played = ({ key }: Job): number => runs.get(key)?.fights ?? 0;

/** Always plays the job that has had the fewest fights. */
export function* playJobs(jobs: readonly Job[]): Generator<Progress, void> {
  for (;;) {
    const [job] = jobs.filter((each) => played(each) < each.fights).sort((a, b) => played(a) - played(b));
    if (!job) return;
    const { key, matchup } = job;
    const more = runs.get(key)?.more ?? estimates(matchup);
    const danger = more.next().value ?? undefined;
    runs.set(key, { more, fights: !danger || danger.settled ? Infinity : danger.fights });
    yield { key, danger };
  }
}

export function* fillRoom({ matchup, band, seed }: FillJob): Generator<Filled, void> {
  yield fill(matchup, band, seed);
}

serveAt<Job[] | FillJob, unknown>(WORKER_URL, (asked) => (Array.isArray(asked) ? playJobs(asked) : fillRoom(asked)));
